// Shows where the program leaves the true game, and lets the student say which variable is what.

import { button, byId, element, fill, revealBoard } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { say, tell } from "../../base/words.js";
import { seek } from "../../player/playback.js";
import { watchCheck } from "../state.js";
import { chooseVariable, showRun } from "./controller.js";
import { lineButton, withCode } from "./parts.js";

/** @import { Finding, RoleChoice } from "../../core/trace-types.js" */

/** @param {Finding} finding */
function jumpTo({ second, step }) {
  if (state.comparison !== state.check.traced?.comparison) showRun();
  // The marked line may have run in an earlier second than the one in which it shows.
  const lineSecond = step === null ? undefined : state.comparison?.stepSeconds?.[step];
  if (state.stepsByLine && lineSecond !== undefined) seek(lineSecond, null, step);
  else seek(second ?? 0);
  revealBoard();
}

function renderFinding() {
  const { traced, traceRemark, report } = state.check;
  const node = byId("finding");
  const finding = traced?.finding;
  for (const name of /** @type {const} */ (["kind", "second", "line"])) {
    const value = finding?.[name] ?? null;
    if (value === null) delete node.dataset[name];
    else node.dataset[name] = String(value);
  }
  if (!finding)
    return fill(node, traceRemark && element("p", { class: "muted" }, tell(traceRemark)));
  const { kind, sentences, line, second } = finding;
  const words = sentences.flatMap((sentence) => [...withCode(sentence), " "]);
  const jump =
    second !== null &&
    traced.comparison &&
    button(say("finding.jump", second), () => jumpTo(finding), "link");
  if (jump) jump.id = "show-finding";
  fill(
    node,
    kind !== "none" &&
      kind !== "unknown" &&
      element("h2", {}, line ? say("finding.title-line", line) : say("finding.title")),
    element("p", {}, ...words, jump),
    line !== report?.failure?.run.line && lineButton(line),
  );
}

/** @type {(choice: RoleChoice) => HTMLElement} */
function roleMenu({ role, name, candidates }) {
  const menu = /** @type {HTMLSelectElement} */ (
    element(
      "select",
      { id: `role-${role}`, class: "chip", change: () => chooseVariable(role, menu.value) },
      element("option", { value: "" }, say("roles.automatic")),
      ...candidates.map((value) => element("option", { value }, value)),
    )
  );
  menu.value = name ?? "";
  return element("label", {}, say(`roles.${role}`), menu);
}

function renderRoles() {
  const { roles = [], finding } = state.check.traced ?? {};
  const offered = roles.filter(({ candidates }) => candidates.length > 0);
  const focused = byId("roles").contains(document.activeElement) ? document.activeElement?.id : "";
  byId("roles").hidden = offered.length === 0;
  // It stays open while the student chooses, and is closed again for the next run.
  if (!finding || finding.kind === "unknown") byId("roles").toggleAttribute("open", !!finding);
  fill(
    byId("roles"),
    element("summary", {}, say("roles.title")),
    element("div", { class: "row" }, ...offered.map(roleMenu)),
  );
  if (focused) byId(focused)?.focus();
}

export function startFinding() {
  watchCheck(["traced", "traceRemark"], ["language"], renderFinding);
  watchCheck(["traced"], ["language"], renderRoles);
  watchCheck(["traced"], ["language", "second", "comparison"], () => {
    const { finding, comparison } = state.check.traced ?? {};
    const isThere = state.comparison === comparison && state.second === finding?.second;
    document.getElementById("show-finding")?.toggleAttribute("hidden", isThere);
  });
}
