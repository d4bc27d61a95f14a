// A finished check, in words.

import { copyAndTell } from "../base/clipboard.js";
import { button, byId, element, revealBoard } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { viewOfMistake } from "../base/show.js";
import { say, tell } from "../base/words.js";
import { selectIn } from "../input/input-box.js";
import { suspectCard } from "./suspect-card.js";

/** @import { Failure, Report } from "../core/types.js" */

const MAX_SHOWN_CHARACTERS = 3000;

/** @param {Failure} failure */
export const showFailure = ({ game, suspect, expected }) =>
  showLink(game, suspect ? viewOfMistake(suspect) : { second: expected });

/** @param {Failure} failure One that is raised while running has a stack, and is a crash. */
export const isSyntaxError = ({ errorOutput }) =>
  /^(Syntax|Indentation|Tab)Error\b/m.test(errorOutput) &&
  !/^(Traceback| {4}at )/m.test(errorOutput);

/** @param {number} line */
function selectCodeLine(line) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("code"));
  const lines = box.value.split("\n");
  const begin = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  selectIn(box, { line, begin, end: begin + (lines[line - 1]?.length ?? 0) });
}

/** @param {string} text */
const block = (text) => element("pre", { tabindex: 0 }, text.slice(0, MAX_SHOWN_CHARACTERS));

/** @type {(tone: string, words: string, rest?: string) => HTMLElement} */
const headline = (tone, words, rest) =>
  element("p", {}, element("strong", { class: tone }, words), rest && ` ${rest}`);

/** @type {(report: Report, failure: Failure, rules: string) => import("../base/dom.js").Child[]} */
function describeFailure({ verdict, cases }, failure, rules) {
  const { expected, got, errorOutput, suspect, hints, input } = failure;
  /** @type {import("./hunt.js").Ending} */
  const { line, limit } = JSON.parse(failure.detail || "{}");
  const lineLink = line
    ? button(say("verdict.line", line), () => selectCodeLine(line), "link")
    : null;
  if (isSyntaxError(failure)) {
    return [headline("error", say("verdict.syntax")), block(errorOutput), lineLink];
  }
  const code = verdict === "timeout" && limit === "output" ? "flood" : verdict;
  const isUnexplained = verdict === "wrong" && !suspect && hints.length === 0;
  const putOnBoard = async () => {
    await showFailure(failure);
    revealBoard();
  };
  return [
    headline("error", say(`verdict.${code}`)),
    cases === 1 && !suspect && element("p", {}, say("verdict.rules", say(`rules.${rules}`))),
    verdict === "wrong" &&
      element("p", {}, say("verdict.answers", expected, got || say("compare.no-answer"))),
    verdict === "crash" && errorOutput && block(errorOutput),
    lineLink,
    ...hints.map((hint) => element("p", {}, tell(hint))),
    suspect && suspectCard(suspect, () => showFailure(failure)),
    isUnexplained && element("p", {}, say("verdict.unnamed")),
    element(
      "p",
      { class: "row" },
      say(verdict === "timeout" ? "verdict.input" : "verdict.smallest-input"),
      button(say("verdict.show"), putOnBoard, "link"),
      button(say("copy.button"), () => copyAndTell(input), "link"),
    ),
    block(input),
  ];
}

/**
 * @param {Report} report
 * @param {string} rules
 */
export function describeReport(report, rules) {
  const { cases, failure, warnings } = report;
  const passed =
    warnings.length > 0
      ? headline("warning", say("verdict.pass-warned", cases))
      : headline("good", say("verdict.pass", cases), say("verdict.no-proof"));
  return [
    ...(failure ? describeFailure(report, failure, rules) : [passed]),
    ...warnings.map((warning) => element("p", { class: "warning" }, tell(warning))),
  ];
}
