// Shows the core's report.

import { copyAndTell } from "../../base/clipboard.js";
import { button, byId, element, fill, revealBoard } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say, tell } from "../../base/words.js";
import { editSolution } from "../solution.js";
import { isOutdated, watchCheck } from "../state.js";
import { suspectCard } from "../suspect-card.js";
import { check, showRun } from "./controller.js";
import { block, lineButton, withCode } from "./parts.js";

/** @import { Diagnostic } from "../../../runner/host/contract.js" */
/** @import { Child } from "../../base/dom.js" */
/** @import { Failure, Report, Warning } from "../../core/check-types.js" */

/** Later errors mostly follow from the first. */
const MAX_SHOWN_DIAGNOSTICS = 4;

/** @type {(report: Report) => string} */
export function toneOf({ verdict, isRejected, warnings }) {
  if (verdict === "pass") return isRejected || warnings.length > 0 ? "warning" : "good";
  return verdict === "unsupported" ? "warning" : "error";
}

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

/** @type {(report: Report, failure: Failure) => Child[]} */
function describeFailure({ verdict }, { game, input, run, suspect, hints }) {
  const putBack = () => {
    showRun();
    revealBoard();
  };
  const back = button(say("verdict.show"), putBack, "link");
  back.id = "show-failure";
  return [
    verdict === "crash" && run.errorOutput.trim() !== "" && block(run.errorOutput),
    lineButton(run.line),
    ...hints.map((hint) => element("p", {}, ...withCode(hint))),
    suspect &&
      suspectCard(suspect, game, `${say("compare.fix")} ${say(`mistake.${suspect.mistake}.fix`)}`),
    verdict !== "unsupported" &&
      element(
        "p",
        { class: "row actions" },
        button(say("verdict.copy-input"), () => copyAndTell(input), "link"),
        back,
      ),
  ];
}

/** @type {(report: Report) => Child[]} */
function describeReport(report) {
  const { verdict, cases, headline, reason, diagnostics, advisedRules, failure, warnings } = report;
  const aside = reason ?? (verdict === "pass" && cases > 1 ? message("report.not-proof") : null);
  const guide = () => {
    byId("my-answer").setAttribute("open", "");
    byId("got").focus();
  };
  return [
    element("h2", { class: toneOf(report) }, tell(headline)),
    aside && element("p", {}, ...withCode(aside)),
    report.timing && element("p", { class: "muted" }, tell(report.timing)),
    ...diagnostics.slice(0, MAX_SHOWN_DIAGNOSTICS).flatMap(describeDiagnostic),
    advisedRules && adviseRules(advisedRules),
    ...(failure ? describeFailure(report, failure) : []),
    verdict === "unsupported" && button(say("verdict.guided"), guide, "link"),
    ...warnings.map(describeWarning),
  ];
}

export function startReport() {
  watchCheck(["report"], ["language"], () => {
    const { report } = state.check;
    if (!report) return;
    fill(byId("verdict"), ...describeReport(report));
    byId("verdict").dataset.verdict = report.verdict;
  });
  watchCheck(["report"], ["solution"], () => {
    byId("verdict-outdated").hidden = !state.check.report || !isOutdated();
  });
  watchCheck(["report", "traced"], ["game", "comparison", "language"], () => {
    const { run, traced } = state.check;
    const isOnBoard =
      state.game?.id === run?.game &&
      (!traced?.comparison || traced.comparison === state.comparison);
    document.getElementById("show-failure")?.toggleAttribute("hidden", isOnBoard);
  });
}
