// What Check and Run do. Each step writes `state.check`, and the views show it.

import { showGame, viewOfMistake } from "../../base/show.js";
import { state, update } from "../../base/state.js";
import { message } from "../../base/words.js";
import { languageIdOf, languageOf } from "../languages.js";
import * as runner from "../sandbox/client.js";
import { RunnerUnavailable } from "../sandbox/client.js";
import { NO_RESULT, updateCheck } from "../state.js";
import { putOnBoard } from "../suspect-card.js";
import { Programs } from "./program.js";
import { checkWorker } from "./worker.js";

/** @import { Solution, Traced } from "../../base/check-state.js" */
/** @import { CheckOptions, CheckResults, Fix, Report } from "../../core/check-types.js" */
/** @import { RoleChoice } from "../../core/trace-types.js" */
/** @import { GameId, Message } from "../../core/types.js" */
/** @import { Language } from "../languages.js" */
/** @import { Task } from "./program.js" */
/** @import { CheckWorker } from "./worker.js" */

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
/** @type {Programs | null} Kept, so that Run after Check compiles nothing. */
let programs = null;
/** @type {GameId | undefined} The input that broke the last version of the code. */
let lastFailure;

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
    const { report, traced, fix } = state.check;
    const remark = remarkOn(error, signal);
    if (!traced) updateCheck({ [report ? "traceRemark" : "remark"]: remark });
    if (fix?.state === "searching") {
      const outcome = signal.aborted ? message("fix.cancelled") : remark;
      updateCheck({ fix: { ...fix, state: "none", outcome } });
    }
  }
  if (running !== own) return;
  running = null;
  updateCheck({ progress: null });
}

/** @type {(results: CheckResults) => Traced | null} */
function tracedOf({ inspection, isUntraceable }) {
  if (!inspection) return isUntraceable ? UNTRACEABLE : null;
  const { finding, roles, isZeroBased, frames, answer, lastSecond, departure, stepSeconds } =
    inspection;
  const comparison = {
    title: message("finding.my-program"),
    answer,
    lastSecond,
    departure,
    stepSeconds,
    isColumnFirst: inspection.isColumnFirst,
    frameAt: (/** @type {number} */ second) => frames[Math.min(second, frames.length - 1)],
    close: () => {},
  };
  return { finding, roles, isZeroBased, comparison: frames.length > 0 ? comparison : null };
}

/** @param {CheckResults} results */
function show(results) {
  const { report, run } = results;
  const traced = tracedOf(results);
  if (run && report.failure && !traced) putOnBoard(run.game, { second: report.failure.expected });
  updateCheck({ report, run, traced });
  if (traced) showRun();
}

/** @param {Pick<CheckOptions, "onlyGame">} options For the editor's solution. */
function start({ onlyGame }) {
  const { solution } = state;
  // The last result's mistake may have been fixed since.
  if (state.comparison && state.game?.id === state.check.run?.game) {
    showGame(state.game, { second: state.second });
  }
  const language = languageOf(solution);
  const remark = obstacleTo(solution) ?? (onlyGame === "" ? message("remark.no-game") : null);
  return perform(async (task) => {
    updateCheck({ ...NO_RESULT, about: solution, remark });
    if (remark || !language) return;
    if (programs?.language !== language) {
      // Code in another language is no later version of the last.
      lastFailure = undefined;
      programs?.release();
      programs = new Programs(runner, language);
    }
    task.report(message("stage.compile", language.name));
    const own = programs;
    const first = await worker.call(
      "startCheck",
      [
        {
          ...solution,
          language: language.id,
          firstGame: lastFailure,
          onlyGame,
          traces: true,
          fixes: true,
        },
      ],
      task.signal,
    );
    await own.drive(worker, first, task, ({ results, fix }) => {
      if (fix) updateCheck({ fix });
      if (!results) return;
      if (results.run && !onlyGame) lastFailure = results.run.game;
      show(results);
    });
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

export const check = () => start({});

export const runOnBoard = () => start({ onlyGame: state.game?.id ?? "" });

/** @type {(role: RoleChoice["role"], name: string) => Promise<void>} */
export async function chooseVariable(role, name) {
  const results = await worker.call("chooseVariable", [role, name]);
  if (!results) return;
  updateCheck({ traced: tracedOf(results) });
  showRun();
}

/**
 * Checks a solution without tracing it or showing anything. Nothing may be an `obstacleTo` it.
 * @param {CheckWorker} core A worker of the caller's own.
 * @param {Solution} solution
 * @param {Task} task
 * @param {boolean} [fixes]
 */
export async function checkHeadless(core, solution, task, fixes = false) {
  const language = /** @type {Language} */ (languageOf(solution));
  const own = new Programs(runner, language);
  /** @type {Report | undefined} */
  let report;
  /** @type {Fix | undefined} */
  let fix;
  try {
    const options = { ...solution, language: language.id, fixes };
    await own.drive(core, await core.call("startCheck", [options], task.signal), task, (step) => {
      report = step.results?.report ?? report;
      fix = step.fix ?? fix;
    });
  } finally {
    own.release();
  }
  return { report: /** @type {Report} */ (report), fix };
}
