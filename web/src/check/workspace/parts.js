// Pieces that the verdict and the finding share.

import { button, element } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { say, tell } from "../../base/words.js";
import { selectLine } from "./editor.js";

/** @import { Child } from "../../base/dom.js" */
/** @import { Message } from "../../core/types.js" */

const MAX_SHOWN_CHARACTERS = 3000;

/** @param {string} text Of a long one the two ends are kept, where an answer or an error stands. */
export function shortened(text) {
  if (text.length <= MAX_SHOWN_CHARACTERS) return text;
  const half = MAX_SHOWN_CHARACTERS / 2;
  return `${text.slice(0, half)}\n${say("output.cut", text.length - 2 * half)}\n${text.slice(-half)}`;
}

/** @param {string} text */
export const block = (text) => element("pre", { tabindex: 0 }, shortened(text).trimEnd());

/** @type {(message: Message) => Child[]} What stands between backticks is set as code. */
export const withCode = (message) =>
  tell(message)
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));

/** @param {number} line Of the code that was run. */
export const sourceLine = (line) => state.check.about?.source.split("\n")[line - 1]?.trim() ?? "";

/** @param {number | null | undefined} line Quotes the line, and selects it in the editor. */
export function lineButton(line) {
  if (!line) return null;
  const number = element("span", { class: "line-number" }, String(line));
  const quote = button(number, () => selectLine(line), "quoted-line");
  quote.append(element("code", {}, sourceLine(line)));
  quote.ariaLabel = quote.title = say("verdict.line", line);
  return quote;
}
