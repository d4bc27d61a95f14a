// The transport buttons, the box for the second, and the speed.

import { byId, element, fieldById, fill, onClick, setPressed, setText } from "../base/dom.js";
import { lastSecond, POSITION, state, update, watch } from "../base/state.js";
import { say, setLabel } from "../base/words.js";
import { seek, step, togglePlay, toggleStepsByPhase } from "./playback.js";

const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 100_000];

export function startControls() {
  const tick = fieldById("tick");
  const speed = fieldById("speed");
  onClick("first", () => seek(0));
  onClick("back", () => step(-1));
  onClick("play", togglePlay);
  onClick("forward", () => step(1));
  onClick("last", () => seek(lastSecond()));
  onClick("by-phase", toggleStepsByPhase);
  tick.addEventListener("focus", () => update({ isPlaying: false, motion: 1 }));
  tick.addEventListener("input", () => {
    if (Number.isFinite(tick.valueAsNumber)) seek(Math.round(tick.valueAsNumber));
  });
  tick.addEventListener("change", () => {
    tick.value = String(state.second);
  });
  speed.addEventListener("change", () => update({ speed: Number(speed.value) }));

  watch(POSITION, () => {
    if (tick.valueAsNumber !== state.second) tick.value = String(state.second);
  });
  watch(["game", "comparison"], () => {
    tick.max = String(lastSecond());
    tick.style.setProperty("--digits", String(tick.max.length));
    setText("total", `/ ${tick.max}`);
    fieldById("controls").disabled = !state.game;
    fieldById("by-phase").disabled = state.comparison !== null;
  });
  watch(["stepsByPhase"], () => setPressed("by-phase", state.stepsByPhase));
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
