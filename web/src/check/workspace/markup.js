// Puts users' text into Markdown and CSV so that it stays text.

/** @param {string} text */
const longestBackticksIn = (text) =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** @type {(text: string, language?: string) => string} A block that nothing in it can close. */
export function fenced(text, language = "") {
  const fence = "`".repeat(Math.max(3, longestBackticksIn(text) + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** @param {string} text */
export const markdownText = (text) =>
  text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|~&$@#!]|:(?=\/\/)|(?<=www)\./g, "\\$&");

/** @param {string[][]} rows The first holds the titles. */
export function markdownTable([titles, ...rows]) {
  const lines = [titles, titles.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map(markdownText).join(" | ")} |\n`).join("");
}

/** A spreadsheet would take these for a formula, or for a number or a date. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^\d[\d.,:/%e-]*$/i;

/** @param {string | number} cell A leading apostrophe is the spreadsheets' own mark of text. */
export const spreadsheetCell = (cell) =>
  typeof cell === "string" && NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : String(cell);

/** @param {(string | number)[][]} rows */
export function csv(rows) {
  /** @param {string} text */
  const field = (text) => (/[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((cells) => `${cells.map(spreadsheetCell).map(field).join(",")}\r\n`).join("");
}
