// Moving through time: by hand, and by the clock.

import { clamp, prefersReducedMotion, setText } from "../base/dom.js";
import { lastStepIn } from "../base/show.js";
import { frames, lastSecond, state, update } from "../base/state.js";
import { tell } from "../base/words.js";

const SLOWEST_DEFAULT_SPEED = 3;
const DEFAULT_DURATION_SECONDS = 20;
const FASTEST_GLIDING_SPEED = 30;
const DEFAULT_PHASES_PER_SECOND = 1;
const DEFAULT_LINES_PER_SECOND = 3;
const LOOP_PAUSE_SECONDS = 2;

/** @type {(length: number) => number} Seconds of game in a second. */
export const speedOf = (length) =>
  state.speed || Math.max(SLOWEST_DEFAULT_SPEED, length / DEFAULT_DURATION_SECONDS);

/** Tells a screen reader what is on the board now. */
export function announce() {
  const { frame, mistaken } = frames();
  if (!frame) return;
  const title = state.comparison?.title;
  const other = title && mistaken ? ` ${tell(title)}: ${tell(mistaken.sentence)}` : "";
  setText("announcer", tell(frame.sentence) + other);
}

/** @type {(second: number) => number | null} While stepping by phase, the second's last one. */
const lastPhaseOf = (second) =>
  state.game && state.stepsByPhase && second > 0 ? state.game.phaseCountAt(second) - 1 : null;

/** @type {(second: number) => number | null} While stepping by line, the second's last one. */
const lastLineOf = (second) => (state.stepsByLine ? lastStepIn(state.comparison, second) : null);

/**
 * Goes to the end of a second, or to a phase or a program's step inside it.
 * @param {number} wanted
 * @param {number | null} [phase]
 * @param {number | null} [step]
 */
export function seek(wanted, phase = null, step = null) {
  const second = clamp(wanted, 0, lastSecond());
  update({
    second,
    phase: phase ?? lastPhaseOf(second),
    step: step ?? lastLineOf(second),
    motion: 1,
    isPlaying: false,
  });
  announce();
}

/**
 * @param {Int32Array} stepSeconds
 * @param {1 | -1} direction
 */
function neighbouringLine(stepSeconds, direction) {
  const step = (state.step ?? lastLineOf(state.second) ?? -1) + direction;
  return step in stepSeconds ? { second: stepSeconds[step], phase: null, step } : null;
}

/**
 * @param {1 | -1} direction
 * @returns {{second: number, phase: number | null, step?: number} | null} Null at either end.
 */
function neighbour(direction) {
  const { game, comparison, second, phase, stepsByPhase, stepsByLine } = state;
  if (!game) return null;
  if (stepsByLine && comparison?.stepSeconds)
    return neighbouringLine(comparison.stepSeconds, direction);
  const last = lastPhaseOf(second);
  if (last !== null) {
    const next = (phase ?? last) + direction;
    if (next >= 0 && next <= last) return { second, phase: next };
  }
  const next = second + direction;
  if (next < 0 || next > lastSecond()) return null;
  return { second: next, phase: stepsByPhase && direction > 0 ? 0 : lastPhaseOf(next) };
}

/** @param {1 | -1} direction */
export function step(direction) {
  const next = neighbour(direction) ?? state;
  seek(next.second, next.phase, next.step);
}

/** @param {"second" | "phase" | "line"} unit */
export function stepBy(unit) {
  const { comparison } = state;
  update({
    stepsByPhase: unit === "phase" && !comparison,
    stepsByLine: unit === "line" && Boolean(comparison?.stepSeconds),
  });
  seek(state.second);
}

/** Between whole seconds and the finer step that there is: a program's lines, or else phases. */
export function toggleFineSteps() {
  if (state.stepsByPhase || state.stepsByLine) stepBy("second");
  else stepBy(state.comparison ? "line" : "phase");
}

export const togglePlay = () =>
  state.isPlaying ? seek(state.second, state.phase, state.step) : play();

let request = 0;

export function play() {
  if (!state.game) return;
  if (!neighbour(1)) update({ second: 0, phase: null, step: state.stepsByLine ? 0 : null });
  update({ isPlaying: true, motion: 1 });
  const mayGlide = !prefersReducedMotion();
  let position = state.second;
  let waited = 0;

  /** @type {(elapsed: number) => boolean} Whether there is more to play. */
  const playSeconds = (elapsed) => {
    const speed = speedOf(lastSecond());
    position = Math.min(lastSecond(), position + elapsed * speed);
    const glides = mayGlide && speed <= FASTEST_GLIDING_SPEED;
    const second = glides ? Math.ceil(position) : Math.floor(position);
    update({ second, phase: null, step: null, motion: glides ? 1 - (second - position) : 1 });
    return position < lastSecond();
  };

  /** @type {(elapsed: number) => boolean} */
  const playFineSteps = (elapsed) => {
    waited += elapsed;
    const usual = state.stepsByLine ? DEFAULT_LINES_PER_SECOND : DEFAULT_PHASES_PER_SECOND;
    if (waited * (state.speed || usual) < 1) return true;
    waited = 0;
    update(neighbour(1) ?? {});
    return neighbour(1) !== null;
  };

  /** @type {number | undefined} */
  let before;
  let rested = 0;
  /** @param {number} now */
  const advance = (now) => {
    if (!state.isPlaying) return;
    // A tab that was hidden carries on where it was.
    const elapsed = Math.min(0.25, (now - (before ?? now)) / 1000);
    before = now;
    const hasMore =
      rested === 0 &&
      (state.stepsByPhase || state.stepsByLine ? playFineSteps : playSeconds)(elapsed);
    if (!hasMore && !state.embed?.loop) return seek(state.second, state.phase, state.step);
    if (!hasMore) rested += elapsed;
    if (rested > LOOP_PAUSE_SECONDS) return play();
    request = requestAnimationFrame(advance);
  };
  cancelAnimationFrame(request);
  request = requestAnimationFrame(advance);
}
