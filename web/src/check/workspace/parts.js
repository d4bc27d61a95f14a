// Pieces that the verdict and the finding share.

import { button, element } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say, tell } from "../../base/words.js";
import { selectLine } from "./editor.js";

/** @import { Child } from "../../base/dom.js" */
/** @import { Report } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */

const MAX_SHOWN_CHARACTERS = 3000;

/** Of a long text the two ends are kept, where an answer or an error stands. */
export function shortened(text = "", limit = MAX_SHOWN_CHARACTERS) {
  if (text.length <= limit) return text;
  const half = limit / 2;
  return `${text.slice(0, half)}\n${say("output.cut", text.length - limit)}\n${text.slice(-half)}`;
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
  quote.append(" ", element("code", {}, sourceLine(line)));
  quote.title = say("verdict.line", line);
  quote.ariaLabel = `${line} ${sourceLine(line)} (${quote.title})`;
  return quote;
}

/** An uncaught error as Python, Node and Java print it. */
const ERROR_LINE =
  /^(?:Exception in thread "\w+" |Uncaught )?([\w.$]*(?:Error|Exception|StopIteration)\b.{0,300})/gm;

/**
 * Why the program failed. An exit status says little, so the error's own line takes its place.
 * @type {(report: Report) => Message | null}
 */
export function reasonOf({ reason, failure }) {
  if (reason?.code !== "cli.ending.exit") return reason;
  const error = [...(failure?.run.errorOutput ?? "").matchAll(ERROR_LINE)].at(-1);
  return error ? message("verbatim", error[1]) : reason;
}

/** @type {(report: Report) => string} The verdict in a word or two: "outcome." and this is its code. */
export function outcomeOf({ verdict, headline, isRejected, warnings }) {
  if (verdict === "pass") return isRejected ? "rejected" : warnings.length > 0 ? "warned" : "pass";
  const finer = ["compile-error", "output-limit", "memory-limit"];
  return finer.find((it) => headline.code === `headline.${it}`) ?? verdict;
}
