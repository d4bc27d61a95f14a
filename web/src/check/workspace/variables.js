// The program's line and variables at the player's position.

import { button, byId, element, fill } from "../../base/dom.js";
import { state, update } from "../../base/state.js";
import { say, tell } from "../../base/words.js";
import { ignoreAbort } from "../../core/background.js";
import { seek } from "../../player/playback.js";
import { isRunOnBoard, updateCheck, watchCheck } from "../state.js";
import { showRun, worker } from "./controller.js";
import { sourceLine } from "./parts.js";

/** @import { VariableView } from "../../core/trace-types.js" */

const MAX_VALUE_CHARACTERS = 400;
const SHORT_VALUE_CHARACTERS = 60;
/** Where a line must not break: in a cell such as (3, 1). */
const INSIDE_A_PAIR = /([([]-?\d+), (?=-?\d+[)\]])/g;

let isFetching = false;

/** The player may move on while the worker answers. Then only its latest position is asked for. */
async function fetchView() {
  if (isFetching) return;
  const { second, step, check } = state;
  if (!check.traced?.roles.length || !isRunOnBoard()) return updateCheck({ stepView: null });
  isFetching = true;
  const stepView = (await worker.call("viewAt", [second, step]).catch(ignoreAbort)) ?? null;
  isFetching = false;
  if (check.traced === state.check.traced) {
    updateCheck({ stepView });
    if (step !== null) update({ stepFrame: stepView?.frame ?? null });
  }
  if (second !== state.second || step !== state.step || check.traced !== state.check.traced)
    fetchView();
}

/** @param {VariableView["lastChange"]} change */
function goTo({ second, step }) {
  if (state.comparison !== state.check.traced?.comparison) showRun();
  update({ stepsByLine: true });
  seek(second, null, step);
}

/** @param {string[]} cells */
function commonest(cells) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * Rows and columns carry the program's own indexes, and the commonest value is faint.
 * @param {NonNullable<VariableView["grid"]>} grid
 */
function gridTable({ rows, changed }) {
  const usual = commonest(rows.flat());
  /** @type {(text: string, row: number, col: number) => HTMLElement} */
  const cell = (text, row, col) => {
    const isChanged = changed.some((at) => at[0] === row && at[1] === col);
    return element(
      "td",
      { class: isChanged ? "just-changed" : text === usual ? "usual" : "" },
      text,
    );
  };
  /** @type {(scope: string, index: number) => HTMLElement} */
  const heading = (scope, index) => element("th", { scope }, String(index));
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  return element(
    "table",
    {},
    element("tr", {}, element("td", {}), ...widest.map((_, col) => heading("col", col))),
    ...rows.map((cells, row) =>
      element("tr", {}, heading("row", row), ...cells.map((text, col) => cell(text, row, col))),
    ),
  );
}

/** @type {(variable: VariableView, isMarked: boolean) => HTMLElement} */
function describe({ name, text, isChanged, lastChange, grid }, isMarked) {
  const origin = state.check.traced?.comparison && button(name, () => goTo(lastChange));
  if (origin) Object.assign(origin, { name, title: say("variables.origin", name) });
  const value =
    text.length > MAX_VALUE_CHARACTERS ? `${text.slice(0, MAX_VALUE_CHARACTERS)}…` : text;
  return element(
    "div",
    { class: `${isChanged ? "changed" : ""} ${isMarked ? "on-line" : ""}` },
    element("dt", {}, origin || name),
    element("dd", {}, grid ? gridTable(grid) : value.replace(INSIDE_A_PAIR, "$1,\u00a0")),
  );
}

/** The words of the lines that are marked in the editor, and of the finding about them. */
function markedWords() {
  const { stepView, traced, fix } = state.check;
  const texts =
    state.step === null
      ? [
          ...[traced?.finding.line, fix?.line].map((line) => sourceLine(line ?? 0)),
          ...(traced?.finding.sentences
            .map(tell)
            .join()
            .match(/`[^`]+`/g) ?? []),
        ]
      : [sourceLine(stepView?.line ?? 0)];
  return new Set(texts.join().match(/[\p{L}\w$]+/gu));
}

function renderVariables() {
  const view = state.check.stepView;
  const moment = state.second === 0 ? "variables.start" : "variables.second";
  const isLine = view && state.step !== null;
  fill(
    byId("variables-title"),
    isLine
      ? say("variables.line", view.line)
      : say(view ? moment : "variables.title", state.second),
    isLine && element("code", {}, sourceLine(view.line)),
  );
  const list = byId("variables");
  const focused = list.querySelector("button:focus")?.getAttribute("name");
  const words = markedWords();
  /** @param {string} name A second variable of one name ends in "#2". */
  const isMarked = (name) => words.has(name.split("#")[0]);
  /** @param {VariableView} variable Among equals, the tall ones go last. */
  const rankOf = ({ name, text, isChanged, grid }) =>
    (isMarked(name) ? 0 : isChanged ? 2 : 4) +
    (grid || text.length > SHORT_VALUE_CHARACTERS ? 1 : 0);
  const variables = [...(view?.variables ?? [])].sort((a, b) => rankOf(a) - rankOf(b));
  fill(list, ...variables.map((it) => describe(it, isMarked(it.name))));
  if (focused)
    ([...list.querySelectorAll("button")].find(({ name }) => name === focused) ?? list).focus();
}

export function startVariables() {
  watchCheck(["traced"], ["game", "second", "step"], fetchView);
  watchCheck(["stepView"], ["language"], renderVariables);
}
