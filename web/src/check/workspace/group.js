// A study group's solutions: each is checked in turn, and gets a row that opens its diagnosis.
// group-view.js shows them.

import { state, watch } from "../../base/state.js";
import { load, save } from "../../base/storage.js";
import { message } from "../../base/words.js";
import { latestOnly } from "../../core/background.js";
import { borrowSolution } from "../solution.js";
import { updateCheck, watchCheck } from "../state.js";
import { cancel, check, checkHeadless, obstacleTo, remarkOn } from "./controller.js";
import { outcomeOf, reasonOf } from "./parts.js";
import { checkWorker } from "./worker.js";

/** @import { Group, Row, RowResult } from "../../base/check-state.js" */
/** @import { Report } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */

/** A row shows an input on one line, and one of a long game would fill the storage. */
const MAX_KEPT_INPUT = 2000;

/** Its own, so that a finished row can be opened while the others are being checked. */
const worker = checkWorker();
const nextGroup = latestOnly();

/** @param {Partial<Group>} change */
export function updateGroup(change) {
  const { group } = state.check;
  if (group) updateCheck({ group: { ...group, ...change } });
}

/** @type {(index: number, change: Partial<Row>) => void} */
const updateRow = (index, change) =>
  updateGroup({
    rows: state.check.group?.rows.map((row, at) => (at === index ? { ...row, ...change } : row)),
  });

/** @type {(report: Report) => RowResult} */
function resultOf(report) {
  const failure = report.verdict === "unsupported" ? null : report.failure;
  const input = failure?.input ?? "";
  return {
    verdict: report.verdict,
    outcome: outcomeOf(report),
    mistake: failure?.suspect?.mistake ?? "",
    detail: reasonOf(report) ?? [...report.diagnostics, ...report.warnings][0]?.message,
    input: input.length > MAX_KEPT_INPUT ? `${input.slice(0, MAX_KEPT_INPUT)}…` : input,
  };
}

/** @param {Row} row Whether it is still to be checked, or is being checked. */
export const isWaiting = ({ result, remark }) =>
  !result && (!remark || /^(stage|code\.unavailable)\./.test(remark.code));

/** @param {Row} row */
const lacksFix = ({ result, fix }) =>
  Boolean(result) && !fix && !["pass", "unsupported"].includes(result?.outcome ?? "");

/** Every row gets its verdict before any waits for a fix. */
export async function checkRest() {
  const signal = nextGroup();
  const rows = () => state.check.group?.rows ?? [];
  updateGroup({ isChecking: true });
  for (const fixes of [false, true]) {
    for (const index of rows().keys()) {
      const { solution } = rows()[index];
      if (!(fixes ? lacksFix : isWaiting)(rows()[index])) continue;
      /** @param {Partial<Row>} change The row may have been opened and fixed meanwhile. */
      const note = (change) =>
        signal.aborted || rows()[index].solution !== solution || updateRow(index, change);
      const task = { signal, report: (/** @type {Message} */ remark) => fixes || note({ remark }) };
      await checkHeadless(worker, solution, task, fixes).then(
        ({ report, fix }) =>
          note({
            result: resultOf(report),
            remark: undefined,
            fix: fix && { state: fix.state, line: fix.line },
          }),
        (error) => fixes || note({ remark: remarkOn(error, signal) }),
      );
      if (signal.aborted) return;
    }
  }
  stopChecking();
}

export function stopChecking() {
  nextGroup();
  worker.release();
  updateGroup({ isChecking: false });
}

/**
 * @param {Row[]} given One with a remark could not be read.
 * @param {Message[]} [notes]
 */
export function checkGroup(given, notes = []) {
  cancel();
  // Numbers in the order of the names would give the names away.
  const draws = given.map(Math.random);
  const rows = given.map(({ name, solution, remark }, index) => ({
    name,
    solution,
    remark: remark ?? obstacleTo(solution) ?? undefined,
    alias: draws.filter((draw) => draw <= draws[index]).length,
  }));
  const hidesNames = state.check.group?.hidesNames ?? false;
  updateCheck({
    group: {
      rows,
      notes,
      showsTable: true,
      openRow: null,
      order: "file",
      hidesNames,
      isChecking: false,
    },
  });
  return checkRest();
}

export function closeGroup() {
  stopChecking();
  updateCheck({ group: null });
}

/** @param {number} index */
export function openRow(index) {
  const row = state.check.group?.rows[index];
  if (!row) return;
  updateGroup({ openRow: index, showsTable: false });
  borrowSolution(row.solution);
  check();
}

/**
 * Whether one text is a later version of another, be it typed or pasted: most of its lines stay.
 * @type {(later: string, earlier: string) => boolean}
 */
export function isVersionOf(later, earlier) {
  /** @param {string} text */
  const linesOf = (text) => new Set(text.match(/\w.*\S/g));
  const [now, before] = [linesOf(later), linesOf(earlier)];
  const kept = [...before].filter((line) => now.has(line)).length;
  return 2 * kept >= before.size - 1;
}

/** Other code in the editor is no longer the open row's, and has to be seen. */
function followEditor() {
  const { group } = state.check;
  if (!group) return;
  const row = group.rows[group.openRow ?? -1];
  const isItsCode = row && isVersionOf(state.solution.source, row.solution.source);
  if (group.showsTable || (row && !isItsCode))
    updateGroup({ showsTable: false, openRow: isItsCode ? group.openRow : null });
}

/** The open row takes the result of each full check of its code. */
function followCheck() {
  const { group, about, report, fix } = state.check;
  const row = group?.rows[group.openRow ?? -1];
  if (!row || !about || !report || report.isOneRun) return;
  const isEdited = about.source !== row.solution.source;
  const hasSought = fix && fix.state !== "searching" && fix.outcome?.code !== "fix.cancelled";
  updateRow(group.rows.indexOf(row), {
    solution: about,
    result: resultOf(report),
    remark: undefined,
    fix: hasSought ? { state: fix.state, line: fix.line } : isEdited ? undefined : row.fix,
    isEdited: row.isEdited || isEdited,
  });
}

/** The table outlives a reload but not its tab, as it holds other people's code. */
function keepThroughReload() {
  const kept = /** @type {Partial<Group>} */ (load("tab-group"));
  if (Array.isArray(kept.rows)) {
    const restored = { ...kept, showsTable: !state.linkedCode, openRow: null, isChecking: false };
    updateCheck({ group: /** @type {Group} */ (restored) });
  }
  let saved = "";
  watchCheck(["group"], [], () => {
    const { group = null } = state.check;
    // Progress changes a row hundreds of times, and is not worth saving.
    const gist = JSON.stringify([
      group?.order,
      group?.hidesNames,
      group?.rows.map((row) => [row.alias, row.solution.source.length, row.result, row.fix]),
    ]);
    if (gist === saved) return;
    saved = gist;
    if (save("tab-group", group) || !group) return;
    save("tab-group", null);
    if (group.notes.every(({ code }) => code !== "group.not-saved"))
      updateGroup({ notes: [...group.notes, message("group.not-saved")] });
  });
}

export function startGroup() {
  let { source } = state.solution;
  watch(["solution"], () => {
    if (source !== state.solution.source) followEditor();
    ({ source } = state.solution);
  });
  watchCheck(["report", "fix"], [], followCheck);
  keepThroughReload();
}
