// The group as a table that has the whole tab, or as a strip above the solution that is open.

import { copyAndTell } from "../../base/clipboard.js";
import { button, byId, element, fill, setText } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say, tell } from "../../base/words.js";
import { toneOf, watchCheck } from "../state.js";
import { checkRest, closeGroup, isWaiting, openRow, stopChecking, updateGroup } from "./group.js";
import { csv, markdownTable, spreadsheetCell } from "./markup.js";

/** @import { Group, Row } from "../../base/check-state.js" */
/** @import { Child } from "../../base/dom.js" */

const COLUMNS = ["file", "verdict", "fix", "mistake", "input"];
/** Those who need help most come first. */
const OUTCOMES =
  "wrong crash timeout output-limit memory-limit compile-error rejected warned unsupported pass".split(
    " ",
  );
const MISTAKES_IN_TOTALS = 3;

/** @type {(row: Row, group: Group) => string} */
const nameOf = ({ name, alias = 0 }, { hidesNames }) =>
  hidesNames ? say("group.alias", alias) : name;

/** @type {(rows: Row[], key: "outcome" | "mistake", value?: string) => number} */
const countOf = (rows, key, value) =>
  value ? rows.filter(({ result }) => result?.[key] === value).length : 0;

/** @param {Group} group */
function sorted({ rows, order, hidesNames }) {
  /** @type {(row: Row) => number} */
  const severity = ({ result }) => (result ? OUTCOMES.indexOf(result.outcome) : OUTCOMES.length);
  /** @type {(row: Row) => string} */
  const mistake = ({ result }) => result?.mistake ?? "";
  /** @type {Record<Group["order"], (a: Row, b: Row) => number>} */
  const comparisons = {
    file: () => 0,
    verdict: (a, b) => severity(a) - severity(b),
    mistake: (a, b) =>
      countOf(rows, "mistake", mistake(b)) - countOf(rows, "mistake", mistake(a)) ||
      mistake(a).localeCompare(mistake(b)) ||
      severity(a) - severity(b),
  };
  return [...rows].sort(
    (a, b) => comparisons[order](a, b) || (hidesNames ? (a.alias ?? 0) - (b.alias ?? 0) : 0),
  );
}

/** @type {(row: Row, group: Group) => string} What stands in a row that has no result. */
function remarkOf(row, { hidesNames, isChecking }) {
  const isUnderWay = !row.remark || row.remark.code.startsWith("stage.");
  if (isUnderWay && !isChecking) return say("group.unchecked");
  // A file that could not be read is named in the reason.
  if (hidesNames && !row.solution.source) return say("group.unreadable");
  return tell(row.remark ?? message("group.waiting"));
}

/** @type {(row: Row, group: Group) => string[]} A text for each column. */
function textsOf(row, group) {
  const { result, fix, isEdited } = row;
  if (!result) return [nameOf(row, group), remarkOf(row, group), "", "", ""];
  const outcome = message(`outcome.${result.outcome}`);
  // A message may quote a path with its owner's name in it.
  const detail = result.detail && !group.hidesNames ? tell(result.detail) : "";
  return [
    nameOf(row, group),
    isEdited ? say("group.edited", outcome) : tell(outcome),
    fix && (fix.state !== "none" || result.input)
      ? say(`group.fix.${fix.state}`, fix.line ?? 0)
      : "",
    result.mistake ? say(`mistake.${result.mistake}.name`) : detail.split("\n")[0],
    result.input.trim().replaceAll("\n", " / "),
  ];
}

/** @type {(group: Group) => string[][]} As it is shown: in that order, and with those names. */
const tableOf = (group) => [
  COLUMNS.map((column) => say(`group.${column}`)),
  ...sorted(group).map((row) => textsOf(row, group)),
];

/** @param {Group} group A spreadsheet pastes the HTML, and so gets columns. */
function copyCsv(group) {
  const rows = tableOf(group).map((cells) =>
    element("tr", {}, ...cells.map((cell) => element("td", {}, spreadsheetCell(cell)))),
  );
  return copyAndTell(csv(tableOf(group)), element("table", {}, ...rows).outerHTML);
}

/** @type {(row: Row, group: Group) => HTMLElement} */
function rowOf(row, group) {
  const index = group.rows.indexOf(row);
  const { solution, result } = row;
  const [name, verdict, fix, mistake, input] = textsOf(row, group);
  const opener = solution.source ? button(name, () => {}, "link") : element("span", {}, name);
  Object.assign(opener, { id: `group-row-${index}`, title: name });
  const isOtherProblem = group.rows.some((it) => it.solution.rules !== solution.rules);
  const tag = isOtherProblem && solution.rules !== "3190" && say(`rules.${solution.rules}`);
  const fixedLine = solution.source.split("\n")[(row.fix?.line ?? 0) - 1]?.trim();
  return element(
    "tr",
    {
      ...(solution.source && { click: () => openRow(index) }),
      ...(result && { "data-verdict": result.verdict }),
      "aria-current": index === group.openRow,
    },
    element("th", { scope: "row" }, opener, tag && element("small", { class: "muted" }, ` ${tag}`)),
    ...(result
      ? [
          element("td", { class: toneOf(result.outcome), title: verdict }, verdict),
          element(
            "td",
            {},
            fix,
            fix && fixedLine && element("code", { class: "muted" }, ` ${fixedLine}`),
          ),
          element("td", { class: result.mistake ? "" : "muted", title: mistake }, mistake),
          element("td", { title: input }, element("code", {}, input)),
        ]
      : [element("td", { colspan: 4, class: "muted", title: verdict }, verdict)]),
  );
}

/** @type {(id: string, code: string, action: () => unknown, isPressed?: boolean) => HTMLElement} */
function tool(id, code, action, isPressed) {
  const chip = button(say(code), action, "chip");
  chip.id = `group-${id}`;
  if (isPressed !== undefined) chip.ariaPressed = String(isPressed);
  return chip;
}

/** @type {(column: string, group: Group) => HTMLElement} */
function titleOf(column, { order }) {
  const title = say(`group.${column}`);
  if (column !== "file" && column !== "verdict" && column !== "mistake")
    return element("th", { scope: "col" }, title);
  const sorter = button(title, () => updateGroup({ order: column }), "link");
  sorter.id = `group-by-${column}`;
  return element(
    "th",
    { scope: "col", "aria-sort": order === column ? "ascending" : "none" },
    sorter,
  );
}

/** @param {Row[]} rows */
function totalsOf(rows) {
  /** @type {(key: "outcome" | "mistake", values: string[]) => [string, number][]} */
  const counted = (key, values) =>
    values.flatMap((it) => (countOf(rows, key, it) ? [[it, countOf(rows, key, it)]] : []));
  const outcomes = counted("outcome", OUTCOMES).map(([outcome, count]) =>
    element(
      "strong",
      { class: toneOf(outcome) },
      `${say(`outcome.${outcome}`)} `,
      element("span", {}, String(count)),
    ),
  );
  const others = rows.filter(({ result }) => !result).length;
  const mistakes = counted("mistake", [...new Set(rows.map(({ result }) => result?.mistake ?? ""))])
    .filter(([, count]) => count > 1)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MISTAKES_IN_TOTALS)
    .map(([mistake, count]) => `${say(`mistake.${mistake}.name`)} (${count})`);
  return element(
    "p",
    { id: "group-totals", class: "row" },
    ...outcomes,
    others > 0 && element("span", { class: "muted" }, `${say("group.unchecked")} ${others}`),
    mistakes.length > 0 &&
      element("span", { class: "muted" }, say("group.shared", mistakes.join(", "))),
  );
}

/** @type {(group: Group) => Child[]} */
function headerOf(group) {
  const { rows, hidesNames, isChecking } = group;
  if (!group.showsTable)
    return [tool("back", "group.back", () => updateGroup({ showsTable: true }))];
  const close = () => {
    closeGroup();
    byId("open-code").focus();
  };
  return [
    element(
      "div",
      { class: "row" },
      element("h2", {}, say("group.title", rows.length)),
      isChecking
        ? tool("go", "group.stop", stopChecking)
        : rows.some(isWaiting) && tool("go", "group.resume", checkRest),
      element("span", { class: "push-right" }),
      tool("names", "group.hide-names", () => updateGroup({ hidesNames: !hidesNames }), hidesNames),
      tool("present", "player.present", () => byId("present").click()),
      tool("csv", "group.csv", () => copyCsv(group)),
      tool("markdown", "table.markdown", () => copyAndTell(markdownTable(tableOf(group)))),
      tool("close", "group.close", close),
    ),
    totalsOf(rows),
  ];
}

/** @type {Group | null | undefined} */
let rendered;

function render() {
  const { group } = state.check;
  const node = byId("group");
  const focused = node.contains(document.activeElement) ? document.activeElement?.id : "";
  const { scrollTop = 0, scrollLeft = 0 } = node.querySelector(".rows") ?? {};
  const before = rendered;
  rendered = group;
  const open = group?.rows[group.openRow ?? -1];
  setText("whose", open ? nameOf(open, group) : "");
  node.hidden = !group;
  node.className = group?.showsTable ? "table" : "strip";
  if (!group) return fill(node);
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...COLUMNS.map((column) => titleOf(column, group)))),
    element("tbody", {}, ...sorted(group).map((row) => rowOf(row, group))),
  );
  const scroller = element("div", { class: "rows" }, table);
  // The notes name files.
  const notes = group.showsTable && !group.hidesNames && group.notes.map(tell).join(" ");
  fill(node, ...headerOf(group), scroller, notes && element("p", { class: "muted" }, notes));
  scroller.scrollTo(scrollLeft, scrollTop);
  if (before?.showsTable !== group.showsTable || before.openRow !== group.openRow)
    node
      .querySelector("[aria-current=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (focused)
    (byId(focused) ?? byId(`group-row-${group.openRow ?? 0}`)).focus({ preventScroll: true });
}

export function startGroupView() {
  // A press must end on the element that it began on, so the rows are left alone until it has.
  let isPressed = false;
  const release = () =>
    setTimeout(() => {
      isPressed = false;
      if (rendered !== state.check.group) render();
    });
  byId("group").addEventListener("pointerdown", () => {
    isPressed = true;
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release);
  watchCheck(["group"], ["language"], () => isPressed || render());
}
