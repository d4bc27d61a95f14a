// The transport buttons, the box for the second, the size of a step, and the speed.

import { byId, element, fieldById, fill, onClick, setPressed, setText } from "../base/dom.js";
import { lastSecond, POSITION, state, update, watch, watchReadably } from "../base/state.js";
import { say, setLabel } from "../base/words.js";
import { seek, step, stepBy, toggleFineSteps, togglePlay } from "./playback.js";

const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 100_000];

export function startControls() {
  const tick = fieldById("tick");
  const speed = fieldById("speed");
  onClick("first", () => seek(0));
  onClick("back", () => step(-1));
  onClick("play", togglePlay);
  onClick("forward", () => step(1));
  onClick("last", () => seek(lastSecond()));
  onClick("by-second", () => stepBy("second"));
  onClick("by-phase", toggleFineSteps);
  onClick("by-line", () => stepBy("line"));
  byId("more").addEventListener("toggle", () => byId("more").scrollIntoView({ block: "nearest" }));
  tick.addEventListener("focus", () => update({ isPlaying: false, motion: 1 }));
  tick.addEventListener("input", () => {
    if (Number.isFinite(tick.valueAsNumber)) seek(Math.round(tick.valueAsNumber));
  });
  tick.addEventListener("change", () => {
    tick.value = String(state.second);
  });
  speed.addEventListener("change", () => update({ speed: Number(speed.value) }));

  watchReadably(POSITION, () => {
    if (tick.valueAsNumber !== state.second) tick.value = String(state.second);
  });
  watch(["game", "comparison"], () => {
    tick.max = String(lastSecond());
    tick.style.setProperty("--digits", String(tick.max.length));
    setText("total", `/ ${tick.max}`);
    for (const id of ["controls", "step-size", "more-tools"]) fieldById(id).disabled = !state.game;
  });
  watch(["comparison", "tab", "stepsByPhase"], () => {
    const hasLines = Boolean(state.comparison?.stepSeconds);
    // The phases' code is in the Watch tab, so the other offers them only to turn them off.
    const hasPhases = !state.comparison && (state.tab === "watch" || state.stepsByPhase);
    byId("by-line").hidden = !hasLines;
    byId("by-phase").hidden = !hasPhases;
    byId("step-size").hidden = !hasLines && !hasPhases;
    byId("edit").hidden = hasLines;
  });
  watch(["stepsByPhase", "stepsByLine"], () => {
    setPressed("by-second", !state.stepsByPhase && !state.stepsByLine);
    setPressed("by-phase", state.stepsByPhase);
    setPressed("by-line", state.stepsByLine);
  });
  watch(["isPlaying", "language"], () => {
    byId("play").classList.toggle("playing", state.isPlaying);
    setLabel(byId("play"), say(state.isPlaying ? "player.pause" : "player.play"));
  });
  watch(["language"], () => {
    const labelOf = (/** @type {number} */ value) => (value ? `×${value}` : say("player.auto"));
    fill(speed, ...[0, ...SPEEDS].map((value) => element("option", { value }, labelOf(value))));
    speed.value = String(state.speed);
  });
}
