// A study group's solutions: each is checked in turn, and gets a row that opens its diagnosis.

import { button, byId, element, fill } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say, tell } from "../../base/words.js";
import { latestOnly } from "../../core/background.js";
import { replaceSolution } from "../solution.js";
import { updateCheck, watchCheck } from "../state.js";
import { check, checkHeadless, obstacleTo, remarkOn } from "./controller.js";
import { toneOf } from "./report.js";
import { checkWorker } from "./worker.js";

/** @import { Row } from "../../base/check-state.js" */
/** @import { Report } from "../../core/check-types.js" */

/** Its own, so that a finished row can be opened while the others are being checked. */
const worker = checkWorker();
const nextGroup = latestOnly();

/** @type {(index: number, change: Partial<Row>) => void} */
const updateRow = (index, change) =>
  updateCheck({
    rows: state.check.rows?.map((row, at) => (at === index ? { ...row, ...change } : row)),
  });

/** @param {Row[]} rows One with a remark could not be read. */
export async function checkGroup(rows) {
  const signal = nextGroup();
  updateCheck({ rows });
  for (const [index, { solution, remark }] of rows.entries()) {
    const obstacle = remark ?? obstacleTo(solution);
    if (obstacle) {
      updateRow(index, { remark: obstacle });
      continue;
    }
    const task = {
      signal,
      report: (/** @type {Row["remark"]} */ remark) =>
        signal.aborted || updateRow(index, { remark }),
    };
    const result = await checkHeadless(worker, solution, task).catch((error) => ({
      remark: remarkOn(error, signal),
    }));
    if (signal.aborted) return;
    updateRow(index, result);
  }
  worker.release();
}

/** @type {(report: Report) => string} */
function shortVerdict({ verdict, isRejected, diagnostics }) {
  if (verdict === "crash" && diagnostics.length > 0) return say("group.compile-error");
  return say(verdict === "pass" && isRejected ? "group.rejected" : `group.${verdict}`);
}

/** @type {(row: Row) => HTMLElement[]} */
function resultCells({ report, remark }) {
  if (!report)
    return [
      element("td", { colspan: 3, class: "muted" }, tell(remark ?? message("group.waiting"))),
    ];
  const { suspect, input = "" } = report.failure ?? {};
  const oneLine = input.trim().replaceAll("\n", " / ");
  return [
    element("td", { class: toneOf(report), title: tell(report.headline) }, shortVerdict(report)),
    element("td", {}, suspect && say(`mistake.${suspect.mistake}.name`)),
    element("td", { title: oneLine }, element("code", {}, oneLine)),
  ];
}

/** @type {(row: Row, index: number) => HTMLElement} */
function rowOf(row, index) {
  const { name, solution, report } = row;
  const open = () => {
    replaceSolution(solution);
    check();
  };
  const opener = solution.source ? button(name, () => {}, "link") : element("span", {}, name);
  opener.id = `group-row-${index}`;
  const attributes = {
    ...(solution.source && { click: open }),
    ...(report && { "data-verdict": report.verdict }),
    "aria-current": solution.source === state.solution.source,
  };
  return element("tr", attributes, element("th", { scope: "row" }, opener), ...resultCells(row));
}

function render() {
  const { rows = [] } = state.check;
  const group = byId("group");
  const focused = group.contains(document.activeElement) ? document.activeElement?.id : "";
  const close = () => {
    nextGroup();
    updateCheck({ rows: [] });
    byId("open-code").focus();
  };
  const closer = button("×", close, "icon plain");
  closer.id = "group-close";
  closer.ariaLabel = closer.title = say("group.close");
  const titles = ["file", "verdict", "mistake", "input"].map((it) =>
    element("th", { scope: "col" }, say(`group.${it}`)),
  );
  const { scrollTop } = group;
  group.hidden = rows.length === 0;
  fill(
    group,
    closer,
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...titles)),
      element("tbody", {}, ...rows.map(rowOf)),
    ),
  );
  group.scrollTop = scrollTop;
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export const startGroup = () => watchCheck(["rows"], ["solution", "language"], render);
