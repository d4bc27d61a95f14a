// What Check and Run do. Each step writes `state.check`, and the views show it.

import { showGame, viewOfMistake } from "../../base/show.js";
import { state, update } from "../../base/state.js";
import { message } from "../../base/words.js";
import { languageIdOf, languageOf } from "../languages.js";
import { RunnerUnavailable } from "../sandbox/client.js";
import { NO_RESULT, updateCheck } from "../state.js";
import { putOnBoard } from "../suspect-card.js";
import { hunt } from "./hunt.js";
import { PLAIN, Program, TRACED } from "./program.js";
import { inputOf, Tracer } from "./tracer.js";
import { checkWorker } from "./worker.js";

/** @import { RunResult } from "../../../runner/host/contract.js" */
/** @import { Solution, Traced } from "../../base/check-state.js" */
/** @import { Failure, Report } from "../../core/check-types.js" */
/** @import { RoleChoice } from "../../core/trace-types.js" */
/** @import { GameId, Message } from "../../core/types.js" */
/** @import { Task } from "./program.js" */

/** Far more than any solution. */
export const MAX_SOURCE_CHARACTERS = 200_000;

/** @type {Traced} */
const UNTRACEABLE = {
  finding: {
    kind: "unknown",
    second: null,
    line: null,
    step: null,
    sentences: [message("finding.untraceable")],
  },
  roles: [],
  comparison: null,
};

export const worker = checkWorker();

/** @type {AbortController | null} */
let running = null;
/** @type {Program | null} Kept with its tracer, so that Run after Check compiles nothing. */
let program = null;
/** @type {Tracer | null} */
let tracer = null;
/** @type {{rules: string, game: GameId, plain: RunResult} | null} */
let followed = null;
/** @type {{rules: string, game: GameId} | null} */
let lastFailure = null;

/** @type {(solution: Solution) => Message | null} Why it cannot be run at all. */
export function obstacleTo(solution) {
  const { source } = solution;
  if (source.trim() === "") return message("remark.empty");
  if (source.length > MAX_SOURCE_CHARACTERS)
    return message("remark.too-long", MAX_SOURCE_CHARACTERS);
  if (languageIdOf(solution) === null) return message("remark.unknown-language");
  return languageOf(solution) ? null : message("code.other-language");
}

/** @type {(error: unknown, signal: AbortSignal) => Message} */
export function remarkOn(error, signal) {
  if (signal.aborted) return message("page.cancelled");
  if (error instanceof RunnerUnavailable) return message(`code.unavailable.${error.reason}`);
  return message("page.failed", String(error));
}

export const cancel = () => running?.abort();

/**
 * Does one piece of work at a time: a new one takes over from the one under way.
 * @param {(task: Task) => Promise<void>} work
 */
async function perform(work) {
  // Aborting ends the worker, and the tracer with it.
  if (running) tracer = null;
  cancel();
  const own = new AbortController();
  running = own;
  const { signal } = own;
  /** @type {Task["report"]} */
  const report = (message, share) =>
    signal.aborted || updateCheck({ progress: { message, share } });
  try {
    await work({ signal, report });
  } catch (error) {
    if (running !== own) return;
    tracer = null;
    updateCheck({ [state.check.report ? "traceRemark" : "remark"]: remarkOn(error, signal) });
  }
  if (running !== own) return;
  running = null;
  updateCheck({ progress: null });
}

/** @param {(program: Program, task: Task) => Promise<void>} work On the editor's solution. */
function start(work) {
  const { solution } = state;
  // The last result's mistake may have been mended since.
  if (state.comparison && state.game?.id === state.check.run?.game) {
    showGame(state.game, { second: state.second });
  }
  const language = languageOf(solution);
  const remark = obstacleTo(solution);
  return perform(async (task) => {
    updateCheck({ ...NO_RESULT, about: solution, remark });
    if (remark || !language) return;
    if (program?.source !== solution.source || program.language !== language) {
      // Code in another language is no mended version of the last.
      if (program?.language !== language) lastFailure = null;
      program?.release();
      program = new Program(solution.source, language);
      tracer = null;
    }
    await work(program, task);
  });
}

/** Puts the last run back on the board, at the second where it goes wrong. */
export function showRun() {
  const { run, traced, report } = state.check;
  if (!run) return;
  const suspect = report?.failure?.suspect;
  const second = traced?.finding.second ?? report?.failure?.expected ?? 0;
  if (!traced?.comparison)
    return putOnBoard(run.game, suspect ? viewOfMistake(suspect) : { second });
  putOnBoard(run.game, {});
  // The boards count cells as the program does, for as long as it is shown.
  const { isZeroBased } = state;
  traced.comparison.close = () => update({ isZeroBased });
  showGame(
    state.game,
    { second },
    { comparison: traced.comparison, isZeroBased: traced.isZeroBased ?? isZeroBased },
  );
}

/** @type {(program: Program, rules: string, task: Task) => Promise<Tracer | null>} */
async function tracerFor(program, rules, task) {
  if ((await program.compile(TRACED, task)).status !== "ok") return null;
  if (tracer?.rules !== rules) tracer = await Tracer.start(worker, program, rules, task);
  return tracer;
}

/** @type {(program: Program, run: NonNullable<typeof followed>, task: Task) => Promise<void>} */
async function follow(program, run, task) {
  followed = run;
  const tracer = await tracerFor(program, run.rules, task);
  updateCheck({ traced: (await tracer?.follow(run.game, run.plain, task)) ?? UNTRACEABLE });
  showRun();
}

/** @type {(report: Report, game: GameId, plain: RunResult) => void} */
const showReport = (report, game, { output }) => updateCheck({ report, run: { game, output } });

/**
 * The same verdict on another failing input. What the hunt found out about the program stays.
 * @type {(program: Program, report: Report, game: GameId, task: Task) => Promise<Report>}
 */
async function retoldOn(program, report, game, task) {
  const plain = await program.run(inputOf(game), PLAIN, task);
  const { verdict, headline, reason, failure } = await worker.call(
    "reportRun",
    [game, plain],
    task.signal,
  );
  if (verdict !== report.verdict || !failure || !report.failure) return report;
  const { suspect, hints } = report.failure;
  return { ...report, headline, reason, failure: { ...failure, suspect, hints } };
}

/** @type {(report: Report, rules: string) => Failure} Needs a failure. */
function showFailure(report, rules) {
  const failure = /** @type {Failure} */ (report.failure);
  lastFailure = { rules, game: failure.game };
  putOnBoard(failure.game, { second: failure.expected });
  showReport(report, failure.game, failure.run);
  return failure;
}

/** @type {(program: Program, report: Report, rules: string, task: Task) => Promise<void>} */
async function explain(program, report, rules, task) {
  if (!report.failure || report.verdict === "unsupported") return updateCheck({ report });
  let failure = showFailure(report, rules);
  const tracer = await tracerFor(program, rules, task);
  const clearest = await tracer?.clearestOf([failure.game, ...failure.others], task);
  if (clearest && clearest !== failure.game) {
    failure = showFailure(await retoldOn(program, report, clearest, task), rules);
  }
  await follow(program, { rules, game: failure.game, plain: failure.run }, task);
}

/** @param {Report} [known] The solution's report, if it has been hunted already. */
export const check = (known) =>
  start(async (program, task) => {
    const { rules } = state.solution;
    const firstGame = lastFailure?.rules === rules ? lastFailure.game : undefined;
    // What follows runs the program, so even one with a known report is compiled.
    if (known?.failure) await program.compile(PLAIN, task);
    await explain(
      program,
      known ?? (await hunt(worker, program, { rules, firstGame }, task)),
      rules,
      task,
    );
  });

export const runOnBoard = () =>
  start(async (program, task) => {
    if (!state.game) return updateCheck({ remark: message("remark.no-game") });
    const [game, input, { rules }] = [state.game.id, state.game.cleanText(), state.game.summary];
    const compilation = await program.compile(PLAIN, task);
    if (compilation.status !== "ok") {
      return updateCheck({
        report: await worker.call("reportCompilation", [compilation], task.signal),
      });
    }
    task.report(message("stage.run"));
    const plain = await program.run(input, PLAIN, task);
    showReport(await worker.call("reportRun", [game, plain], task.signal), game, plain);
    if (plain.status === "unsupported") return;
    await follow(program, { rules, game, plain }, task);
  });

/** @type {(role: RoleChoice["role"], name: string) => Promise<void>} */
export const chooseVariable = (role, name) =>
  perform(async (task) => {
    if (!program || !followed) return;
    await (await tracerFor(program, followed.rules, task))?.choose(role, name, task);
    await follow(program, followed, task);
  });
