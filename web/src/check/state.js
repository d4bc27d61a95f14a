// Reads and writes the parts of the page's `state.check`.

import { state, update, watch } from "../base/state.js";

/** @import { Check } from "../base/check-state.js" */
/** @import { State } from "../base/state.js" */

/** @param {Check} patch */
export const updateCheck = (patch) => update({ check: { ...state.check, ...patch } });

/**
 * Like `watch`, but deaf to the other parts: progress changes hundreds of times in a check.
 * @param {(keyof Check)[]} parts
 * @param {(keyof State)[]} keys
 * @param {() => void} render
 */
export function watchCheck(parts, keys, render) {
  /** @type {unknown[] | undefined} */
  let rendered;
  watch(["check", ...keys], () => {
    const values = [...parts.map((part) => state.check[part]), ...keys.map((key) => state[key])];
    if (rendered?.every((value, index) => value === values[index])) return;
    rendered = values;
    render();
  });
}

/** @type {Check} What a new check or run starts from. */
export const NO_RESULT = {
  report: null,
  remark: null,
  run: null,
  traced: null,
  traceRemark: null,
  stepView: null,
  fix: null,
};

export function isOutdated() {
  const { about } = state.check;
  const { source, language, rules } = state.solution;
  return about?.source !== source || about.language !== language || about.rules !== rules;
}

/** Whether a fix has been run and has passed, wholly or in part. */
export const hasFix = () => ["found", "partial"].includes(state.check.fix?.state ?? "");

export const isRunOnBoard = () =>
  Boolean(state.check.run) && state.check.run?.game === state.game?.id;

/** @type {(outcome: string) => string} The class that colours a verdict's word. */
export function toneOf(outcome) {
  if (outcome === "pass") return "good";
  return ["warned", "rejected", "unsupported"].includes(outcome) ? "warning" : "error";
}
