// A range of seconds as a table, to paste into a blog as Markdown or HTML.

import { copyAndTell } from "../base/clipboard.js";
import { byId, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { state, WORDING, watch } from "../base/state.js";
import { say, tell, WORD_JOINER } from "../base/words.js";

const USUAL_LAST_SECOND = 30;

/** @type {string[][]} The titles, then a row for each second. */
let rows = [];

/** @param {import("../core/types.js").Message[]} cell */
const textOf = (cell) => cell.map(tell).join(" ").replaceAll(WORD_JOINER, "");

function render() {
  const { game } = state;
  if (!byId("steps").hasAttribute("open")) return;
  const from = Math.trunc(fieldById("steps-from").valueAsNumber);
  const to = Math.min(Math.trunc(fieldById("steps-to").valueAsNumber), game?.answer ?? 0);
  const table = game && from >= 0 && from <= to ? game.stepRows(from, to) : null;
  rows = table ? [table.titles, ...table.rows].map((row) => row.map(textOf)) : [];
  /** @type {(tag: string) => (row: string[]) => HTMLElement} */
  const rowOf = (tag) => (row) => element("tr", {}, ...row.map((text) => element(tag, {}, text)));
  fill(
    byId("steps-table"),
    element("thead", {}, ...rows.slice(0, 1).map(rowOf("th"))),
    element("tbody", {}, ...rows.slice(1).map(rowOf("td"))),
  );
  byId("steps-result").hidden = !table;
  const isCut = table && table.rows.length <= to - from;
  const isReversed = from > fieldById("steps-to").valueAsNumber;
  const refusal =
    game && !table ? say(isReversed ? "export.bad-range" : "table.bad-range", game.answer) : "";
  setText("steps-status", isCut ? say("table.cut", table.rows.length) : refusal);
}

function markdown() {
  const [titles, ...seconds] = rows;
  return [titles, titles.map(() => "---"), ...seconds]
    .map((row) => `| ${row.join(" | ")} |\n`)
    .join("");
}

/** A blog's visual editor takes it as a table, and its HTML editor as markup. */
function copyHtml() {
  const html = `<table>${byId("steps-table").innerHTML.replaceAll("<tr>", "\n<tr>")}\n</table>\n`;
  return copyAndTell(html, html);
}

export function startSteps() {
  byId("steps").addEventListener("toggle", render);
  byId("steps").addEventListener("input", render);
  onClick("copy-markdown", () => copyAndTell(markdown()));
  onClick("copy-html", copyHtml);
  watch(["game"], () => {
    const [from, to] = [fieldById("steps-from"), fieldById("steps-to")];
    from.max = to.max = String(state.game?.answer ?? 0);
    from.value = "0";
    to.value = String(Math.min(state.game?.answer ?? 0, USUAL_LAST_SECOND));
  });
  watch(["game", ...WORDING], render);
}
