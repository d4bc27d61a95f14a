// What to do after a pass: the other rule set, or wrong programs to find the bugs of.

import { example } from "build:workspace";
import { button, byId, element, fill } from "../../base/dom.js";
import { showLink } from "../../base/session.js";
import { state } from "../../base/state.js";
import { message, say } from "../../base/words.js";
import { borrowSolution, editSolution, FIRST_GAMES } from "../solution.js";
import { NO_RESULT, updateCheck, watchCheck } from "../state.js";
import { EXERCISES, exerciseFrom } from "./exercises.js";
import { outcomeOf } from "./parts.js";

/** @param {number} index */
function practise(index) {
  const solution = { source: exerciseFrom(example, index), language: "", rules: "3190" };
  borrowSolution(solution, [message("next.exercise-note", index + 1, EXERCISES.length)]);
  showLink(FIRST_GAMES[solution.rules]);
  updateCheck({ ...NO_RESULT, about: solution, remark: message("next.exercise-task") });
  byId("code").focus({ preventScroll: true });
}

/** @param {string} rules */
function tryRules(rules) {
  editSolution({ rules });
  showLink(FIRST_GAMES[rules]);
  updateCheck({ ...NO_RESULT, remark: message(`next.task.${rules}`) });
  byId("check").focus({ preventScroll: true });
}

function render() {
  const { report, about } = state.check;
  const hasPassed = report && !report.isOneRun && outcomeOf(report) === "pass";
  byId("next-steps").hidden = !hasPassed;
  if (!hasPassed) return fill(byId("next-steps"));
  const other = about?.rules === "3190" ? "codetree" : "3190";
  const exercises = EXERCISES.map((_, index) =>
    button(say("next.exercise", index + 1), () => practise(index), "chip"),
  );
  fill(
    byId("next-steps"),
    element(
      "p",
      { class: "row" },
      element("strong", {}, say("next.title")),
      button(say("next.rules", message(`rules.${other}`)), () => tryRules(other), "chip"),
    ),
    element("p", { class: "row" }, say("next.practise"), ...exercises),
  );
}

export const startNextSteps = () => watchCheck(["report"], ["language"], render);
