// A finished check, in words.

import { copyAndTell } from "../app/clipboard.js";
import { button, byId, element } from "../app/dom.js";
import { showLink } from "../app/session.js";
import { say, tell } from "../app/words.js";
import { selectIn } from "../input/input-box.js";
import { suspectCard, viewOfMistake } from "./compare.js";

/** @import { Failure, Report } from "../core/types.js" */

const MAX_SHOWN_CHARACTERS = 3000;

/** @param {Failure} failure */
export const showFailure = ({ game, suspect, expected }) =>
  showLink(game, suspect ? viewOfMistake(suspect) : { second: expected });

/** @param {number} line */
function selectCodeLine(line) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("code"));
  const lines = box.value.split("\n");
  const begin = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  selectIn(box, { line, begin, end: begin + (lines[line - 1]?.length ?? 0) });
}

/** @param {string} text */
const block = (text) => element("pre", { tabindex: 0 }, text.slice(0, MAX_SHOWN_CHARACTERS));

/** @type {(verdict: Report["verdict"], failure: Failure) => import("../app/dom.js").Child[]} */
function describeFailure(verdict, failure) {
  const { expected, got, errorOutput, suspect, hints, input } = failure;
  /** @type {import("./hunt.js").Ending} */
  const { line, limit } = JSON.parse(failure.detail || "{}");
  const code = verdict === "timeout" && limit === "output" ? "flood" : verdict;
  return [
    element("p", {}, element("strong", { class: "error" }, say(`verdict.${code}`))),
    verdict === "wrong" &&
      element("p", {}, say("verdict.answers", expected, got || say("compare.no-answer"))),
    verdict === "crash" && errorOutput && block(errorOutput),
    line ? button(say("verdict.line", line), () => selectCodeLine(line), "link") : null,
    ...hints.map((hint) => element("p", {}, tell(hint))),
    suspect && suspectCard(suspect, () => showFailure(failure)),
    !suspect && verdict === "wrong" && element("p", {}, say("verdict.unnamed")),
    element(
      "p",
      {},
      `${say(verdict === "timeout" ? "verdict.input" : "verdict.smallest-input")} `,
      button(say("copy.button"), () => copyAndTell(input), "link"),
    ),
    block(input),
  ];
}

/** @param {Report} report */
export function describeReport({ verdict, cases, failure, warnings }) {
  const passed = element(
    "p",
    {},
    element("strong", { class: "good" }, say("verdict.pass", cases)),
    ` ${say("verdict.no-proof")}`,
  );
  return [
    ...(failure ? describeFailure(verdict, failure) : [passed]),
    ...warnings.map((warning) => element("p", { class: "warning" }, tell(warning))),
  ];
}
