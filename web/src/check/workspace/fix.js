// Shows the fix: first the line and the reason, and the change itself only when it is asked for.

import { button, byId, element, fill } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { message, say } from "../../base/words.js";
import { replaceSolution } from "../solution.js";
import { hasFix, isOutdated, watchCheck } from "../state.js";
import { check } from "./controller.js";
import { lineButton, withCode } from "./parts.js";

/** @import { Solution } from "../../base/check-state.js" */
/** @import { Child } from "../../base/dom.js" */
/** @import { DiffLine, Fix } from "../../core/check-types.js" */

/** @type {Fix | null} The one whose diff is open. */
let revealed = null;
/** @type {{before: Solution, after: string}[]} The fixes applied in a row, the latest last. */
const applied = [];

const canUndo = () => applied.at(-1)?.after === state.solution.source;

/** @param {Solution} solution */
function checkInstead(solution) {
  replaceSolution(solution);
  check();
  byId(canUndo() ? "undo-fix" : "check").focus({ preventScroll: true });
}

/** @param {Fix} fix */
function apply({ source }) {
  if (!canUndo()) applied.length = 0;
  applied.push({ before: state.solution, after: source });
  checkInstead({ ...state.solution, source });
}

const undo = () => checkInstead(applied.pop()?.before ?? state.solution);

/** @param {DiffLine[][]} hunks Without the indentation that all their lines share, to fit a phone. */
function describeDiff(hunks) {
  const indents = hunks.flat().map(({ text }) => text.search(/\S/));
  const shared = Math.min(...indents.filter((indent) => indent >= 0));
  const tags = { " ": "span", "-": "del", "+": "ins" };
  /** @param {DiffLine} row */
  const describeRow = ({ mark, line, text }) =>
    element(
      tags[mark],
      { "data-line": mark === "+" ? "" : line, "data-mark": mark === "-" ? "−" : mark },
      `${text.slice(shared).trimEnd()}\n`,
    );
  return element(
    "pre",
    { id: "fix-diff", tabindex: 0, role: "group", "aria-label": say("fix.diff") },
    ...hunks.map((hunk) => element("code", {}, ...hunk.map(describeRow))),
  );
}

/** @param {Fix} fix */
function describeActions(fix) {
  const diff = describeDiff(fix.hunks);
  const show = button("", () => {
    revealed = revealed === fix ? null : fix;
    renderReveal();
    diff.scrollIntoView({ block: "nearest" });
  });
  function renderReveal() {
    diff.hidden = revealed !== fix;
    show.textContent = say(diff.hidden ? "fix.show" : "fix.hide");
    show.ariaExpanded = String(!diff.hidden);
  }
  renderReveal();
  show.id = "show-fix";
  // A fix is the whole of the checked source, and would undo what has been typed since.
  const change = button(say("fix.apply"), () => apply(fix), "primary");
  Object.assign(change, { id: "apply-fix", disabled: isOutdated() });
  return [element("p", { class: "row" }, show, change), diff];
}

/** @type {(fix: Fix) => Child[]} */
function describeFix(fix) {
  const outcome = fix.outcome && element("p", { class: "muted" }, ...withCode(fix.outcome));
  if (!hasFix()) return [outcome];
  const [first, ...others] = fix.changes;
  const whole = first.isInsertion ? "fix.after-line" : "fix.line";
  const title = say(fix.state === "found" ? whole : "fix.first-line", first.line);
  return [
    element("h3", {}, title),
    lineButton(first.line),
    element("p", {}, ...withCode(first.reason)),
    ...others.map(({ line, reason }) =>
      element("p", {}, element("strong", {}, say("fix.and-line", line)), " ", ...withCode(reason)),
    ),
    ...describeActions(fix),
    isOutdated()
      ? element("p", { class: "warning" }, ...withCode(message("fix.outdated")))
      : outcome,
  ];
}

function render() {
  const { fix } = state.check;
  const box = byId("fix");
  for (const [name, value] of Object.entries({ state: fix?.state, line: fix?.line })) {
    if (value) box.dataset[name] = String(value);
    else delete box.dataset[name];
  }
  fill(box, ...(fix ? describeFix(fix) : []));
  box.hidden = !box.hasChildNodes();
}

export function startFix() {
  watchCheck(["fix"], ["language", "solution"], render);
  watchCheck([], ["solution"], () => {
    byId("fix-applied").hidden = !canUndo();
  });
  byId("undo-fix").addEventListener("click", undo);
}
