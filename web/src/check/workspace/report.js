// Shows the core's report.

import { copyAndTell } from "../../base/clipboard.js";
import { button, byId, element, fill, onClick, revealBoard } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say, tell } from "../../base/words.js";
import { editSolution, noteOutcome } from "../solution.js";
import { hasFix, isOutdated, toneOf, watchCheck } from "../state.js";
import { suspectCard } from "../suspect-card.js";
import { check, showRun } from "./controller.js";
import { block, lineButton, outcomeOf, reasonOf, withCode } from "./parts.js";
import { question } from "./question.js";

/** @import { Diagnostic } from "../../../runner/host/contract.js" */
/** @import { Child } from "../../base/dom.js" */
/** @import { Failure, Report, Warning } from "../../core/check-types.js" */

/** Later errors mostly follow from the first. */
const MAX_SHOWN_DIAGNOSTICS = 4;

/** @type {(diagnostic: Diagnostic) => Child[]} */
const describeDiagnostic = ({ message, line }) => [
  message.code === "verbatim" ? block(tell(message)) : element("p", {}, ...withCode(message)),
  lineButton(line),
];

/** @type {(warning: Warning) => HTMLElement} */
const describeWarning = ({ code, message, line, input }) =>
  element(
    "div",
    { class: "notice", "data-warning": code },
    element("p", {}, ...withCode(message)),
    lineButton(line),
    input &&
      element("details", {}, element("summary", {}, say("verdict.warning-input")), block(input)),
  );

/** @param {string} rules */
function adviseRules(rules) {
  const name = say(`rules.${rules}`);
  const recheck = () => {
    editSolution({ rules });
    check();
  };
  return element(
    "p",
    {},
    `${say("report.advised-rules", name)} `,
    button(say("verdict.recheck", name), recheck, "link"),
  );
}

/**
 * General advice is a guess, so it waits until the search for a fix has come back with nothing.
 * @type {(failure: Failure) => Child[]}
 */
function describeFailure({ game, run, suspect, hints }) {
  const advises = (state.check.fix?.state ?? "none") === "none";
  const card =
    suspect &&
    suspectCard(
      suspect,
      game,
      say("verdict.behaves-like", message(`mistake.${suspect.mistake}.name`)),
      advises ? say("verdict.if-so", message(`mistake.${suspect.mistake}.fix`)) : "",
    );
  return [
    !hasFix() && lineButton(run.line),
    ...(advises ? hints : []).map((hint) => element("p", {}, ...withCode(hint))),
    card,
  ];
}

/** @type {(report: Report) => Child[]} */
function describeReport(report) {
  const { verdict, cases, headline, diagnostics, advisedRules, failure, warnings } = report;
  const aside =
    reasonOf(report) ?? (verdict === "pass" && cases > 1 ? message("report.not-proof") : null);
  return [
    element("h2", { class: toneOf(outcomeOf(report)) }, tell(headline)),
    aside &&
      element("p", aside.code === "verbatim" ? { class: "error-line" } : {}, ...withCode(aside)),
    report.timing && element("p", { class: "muted" }, tell(report.timing)),
    ...diagnostics.slice(0, MAX_SHOWN_DIAGNOSTICS).flatMap(describeDiagnostic),
    advisedRules && adviseRules(advisedRules),
    ...(failure ? describeFailure(failure) : []),
    ...warnings.map(describeWarning),
  ];
}

function renderActions() {
  const { report, run, traced } = state.check;
  const hasFailure = Boolean(report?.failure) && report?.verdict !== "unsupported";
  const isOnBoard =
    state.game?.id === run?.game && (!traced?.comparison || traced.comparison === state.comparison);
  byId("verdict-actions").hidden = !report;
  byId("copy-failure").hidden = !hasFailure;
  byId("show-failure").hidden = !hasFailure || isOnBoard;
}

export function startReport() {
  /** @type {unknown[]} */
  let rendered = [];
  watchCheck(["report", "fix"], ["language"], () => {
    const { report, fix } = state.check;
    // The search's progress changes `fix` often, and must not take the focus or an open input away.
    const key = [report, fix?.state, state.language];
    if (key.every((value, index) => value === rendered[index])) return;
    rendered = key;
    if (!report) return;
    fill(byId("verdict"), ...describeReport(report));
    byId("verdict").dataset.verdict = report.verdict;
  });
  watchCheck(["report"], [], () => {
    const { report } = state.check;
    // One right answer says little of a program, but one wrong answer does.
    if (!report || isOutdated() || (report.isOneRun && report.verdict === "pass")) return;
    noteOutcome(outcomeOf(report));
  });
  watchCheck(["report"], ["solution"], () => {
    byId("verdict-outdated").hidden = !state.check.report || !isOutdated();
  });
  watchCheck(["report", "traced"], ["game", "comparison"], renderActions);
  onClick("copy-question", () => copyAndTell(question()));
  onClick("copy-failure", () => copyAndTell(state.check.report?.failure?.input ?? ""));
  onClick("show-failure", () => {
    showRun();
    revealBoard();
  });
}
