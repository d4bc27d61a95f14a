// The only module that talks to check.wasm, and the owner of its handles. It runs in a worker.

import { instantiate } from "./instantiate.js";

/** @import { Compilation, RunResult } from "../../runner/host/contract.js" */
/** @import { CheckOptions, CheckStep, Extraction } from "./check-types.js" */
/** @import { RoleChoice, StepView } from "./trace-types.js" */

/** @type {any} Embind's exports, which the calls below give their types. */
let wasm;
/** @type {any} There is one at a time: opening the next ends it. */
let check;
let sentRevision = 0;
let sentFixState = "";

/** @param {Parameters<typeof instantiate>} module */
export async function startCheckCore(...module) {
  wasm = (await instantiate(...module)).exports;
}

/** @returns {CheckStep} */
function step() {
  const isNew = check.revision() !== sentRevision;
  sentRevision = check.revision();
  const fixState = check.fixState();
  const fix = fixState === sentFixState ? null : check.fix();
  sentFixState = fixState;
  return { work: check.work(), results: isNew ? check.results() : null, fix };
}

export const checkCalls = {
  /** Starts the worker ahead of its first task. */
  wake: () => {},

  /** @type {(text: string, language: string) => Extraction} An empty `language` is detected. */
  extractPrograms: (text, language) => wasm.extractPrograms(text, language),

  /** @type {(options: CheckOptions) => CheckStep} */
  startCheck: (options) => {
    check?.delete();
    check = wasm.openCheck(options);
    sentRevision = 0;
    sentFixState = "";
    return step();
  },

  /** @type {(index: number, run: RunResult) => boolean} Whether the later inputs are needless. */
  settles: (index, run) => check.settles(index, run),

  /** @type {(compilation: Compilation<unknown>, runs: RunResult[], wrapsUp: boolean) => CheckStep} */
  submit: (compilation, runs, wrapsUp) => {
    if (wrapsUp) check.wrapUp();
    check.submit(compilation, runs);
    return step();
  },

  /** @type {() => CheckStep} Ends the search for a fix. */
  giveUp: () => {
    check.giveUp();
    return step();
  },

  /** @type {() => unknown[]} For `./run diagnose --candidates`. */
  candidates: () => check.candidates(),

  /** @type {(role: RoleChoice["role"], name: string) => CheckStep["results"]} */
  chooseVariable: (role, name) => {
    check?.chooseVariable(role, name);
    return check?.results() ?? null;
  },

  /** @type {(second: number, step: number | null) => StepView | null} */
  viewAt: (second, step) => (step === null ? check?.secondAt(second) : check?.stepAt(step)) ?? null,
};
