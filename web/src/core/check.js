// The only module that talks to check.wasm, and the owner of its handles. It runs in a worker.

import { instantiate } from "./instantiate.js";

/** @import { Compilation, Diagnostic, RunResult } from "../../runner/host/contract.js" */
/** @import { HuntStep, Report } from "./check-types.js" */
/** @import { FollowingSummary, RoleChoice, StepView } from "./trace-types.js" */
/** @import { Frame, GameId } from "./types.js" */

/** @type {any} Embind's exports, which the calls below give their types. */
let wasm;
/** @type {any} There is one of each at a time: opening the next ends it. */
let hunt;
/** @type {any} */
let tracer;
/** @type {any} */
let following;

/** @param {Parameters<typeof instantiate>} module */
export async function startCheckCore(...module) {
  wasm = (await instantiate(...module)).exports;
}

export const checkCalls = {
  /** Starts the worker ahead of its first task. */
  wake: () => {},

  /** @type {(rules: string, firstGame: GameId | "") => HuntStep} */
  startHunt: (rules, firstGame) => {
    hunt?.delete();
    hunt = wasm.openHunt(rules, wasm.defaultSeed, wasm.defaultCases, firstGame);
    return hunt.step();
  },

  /** @type {(index: number, result: RunResult) => boolean} */
  settlesBatch: (index, result) => hunt.settles(index, result),

  /** @type {(results: RunResult[]) => HuntStep} */
  submitBatch: (results) => {
    hunt.submit(results);
    return hunt.step();
  },

  /** @type {(compilerWarnings: Diagnostic[]) => Report} */
  reportHunt: (compilerWarnings) => hunt.report(compilerWarnings),

  /** @type {(compilation: Compilation<unknown>) => Report} */
  reportCompilation: (compilation) => wasm.reportCompilation(compilation),

  /** @type {(game: GameId, result: RunResult) => Report} */
  reportRun: (game, result) => wasm.reportRun(game, result),

  /** @type {(rules: string, source: string) => string[]} Gives the inputs to learn from. */
  startTracer: (rules, source) => {
    following?.delete();
    following = null;
    tracer?.delete();
    tracer = wasm.openTracer(rules, source);
    return tracer.probes();
  },

  /** @type {(index: number, traced: RunResult) => void} */
  learn: (index, traced) => tracer.learn(index, traced),

  /** @type {(role: RoleChoice["role"], name: string) => void} */
  chooseVariable: (role, name) => tracer.choose(role, name),

  /** @type {(game: GameId, traced: RunResult) => number} */
  clarityOf: (game, traced) => tracer.clarity(game, traced),

  /** @type {(game: GameId, plain: RunResult, traced: RunResult) => FollowingSummary & {frames: Frame[], roles: RoleChoice[]}} */
  follow: (game, plain, traced) => {
    following?.delete();
    following = tracer.follow(game, plain, traced);
    return { ...following.summary(), frames: following.frames(), roles: tracer.variables() };
  },

  /** @type {(second: number, step: number | null) => StepView | null} */
  viewAt: (second, step) =>
    (step === null ? following?.secondAt(second) : following?.stepAt(step)) ?? null,
};
