// Starts the "Find my bug" tab with what the one file has, and hands the rest to the workspace.

import { button, byId, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { state, update, watch } from "../base/state.js";
import { message, say, tell } from "../base/words.js";
import { calls } from "../core/core.js";
import { startElsewhere } from "./elsewhere.js";
import { goToGuidedCheck, startGuidedCheck } from "./guided.js";
import { detectLanguage, languageIdOf, OTHER } from "./languages.js";
import { loadWorkspace } from "./loader.js";
import { readFields, replaceSolution, startSolution } from "./solution.js";
import { NO_RESULT, updateCheck, watchCheck } from "./state.js";

/** @import { Workspace } from "./loader.js" */

/** Remarks after which the guided check is the way forward. */
const CANNOT_RUN = /^code\.(other-language|unavailable\.(?!outdated))/;
const cannotRun = () => CANNOT_RUN.test(state.check.remark?.code ?? "");
const RELOAD_MAY_HELP = /^code\.unavailable\.(?!file)/;

/** @param {(workspace: Workspace) => unknown} action */
async function inWorkspace(action) {
  readFields();
  const workspace = await loadWorkspace();
  if (!(workspace instanceof Error)) return action(workspace);
  updateCheck({ ...NO_RESULT, remark: message(`code.unavailable.${workspace.reason}`) });
}

function renderStatus() {
  const { progress, report, remark } = state.check;
  if (!progress && document.activeElement === byId("check-cancel")) byId("check").focus();
  byId("check-running").hidden = !progress;
  // Nobody has to wait for a fix before trying an idea of their own.
  const isBusy = Boolean(progress) && !/^stage\.(fix|prove)$/.test(progress?.message.code ?? "");
  for (const id of ["check", "run"]) byId(id).ariaDisabled = String(isBusy);
  byId("find").classList.toggle("answered", Boolean(progress || report || remark));
  if (!progress) return;
  setText("check-stage", tell(progress.message));
  if (progress.share === undefined) byId("check-progress").removeAttribute("value");
  else byId("check-progress").setAttribute("value", String(progress.share));
}

/** The workspace shows reports. */
function renderRemark() {
  const { report, remark } = state.check;
  byId("use-guided").hidden = report?.verdict !== "unsupported" && !cannotRun();
  if (report) return;
  delete byId("verdict").dataset.verdict;
  const offersReload = navigator.onLine && RELOAD_MAY_HELP.test(remark?.code ?? "");
  fill(
    byId("verdict"),
    remark && element("p", {}, tell(remark)),
    offersReload && button(say("page.reload"), () => location.reload()),
  );
}

const pastedLink = () => state.paste.cases[state.caseIndex]?.link;

const openGuidedCheck = () => byId("my-answer").setAttribute("open", "");

/** In the Watch tab a file is an input, unless it comes with other solutions or cannot be one. */
function startDrops() {
  /** @param {DragEvent} event */
  const takeSolutions = (event) => {
    // What was dropped can be reached only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const dropped = items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
    const isGroup =
      dropped.some((it) => "isDirectory" in it && it.isDirectory) ||
      dropped.some(({ name }) => /\.(zip|ipynb)$/i.test(name)) ||
      dropped.filter(({ name }) => calls.languageOfFile(name)).length > 1;
    if (dropped.length === 0 || (state.tab !== "find" && !isGroup)) return;
    event.preventDefault();
    update({ tab: "find" });
    inWorkspace((workspace) => workspace.openFiles(dropped));
  };
  addEventListener("drop", takeSolutions, { capture: true });
  onClick("open-code", () => byId("code-files").click());
  byId("code-files").addEventListener("change", () => {
    const files = [...(fieldById("code-files").files ?? [])];
    fieldById("code-files").value = "";
    inWorkspace((workspace) => workspace.openFiles(files));
  });
}

export function startCheck() {
  startSolution();
  startGuidedCheck();
  startElsewhere();
  startDrops();
  onClick("check", () => inWorkspace((workspace) => workspace.check()));
  onClick("run", () => inWorkspace((workspace) => workspace.runOnBoard()));
  onClick("try-example", () => inWorkspace((workspace) => workspace.tryExample()));
  onClick("use-guided", goToGuidedCheck);
  onClick("check-pasted", () => {
    const { code, codeLanguage } = pastedLink() ?? {};
    if (code) return update({ linkedCode: { code, codeLanguage } });
    replaceSolution({ source: state.text, language: "" });
    update({ tab: "find" });
    byId("check").focus();
  });

  watch(["tab"], () => state.tab === "find" && loadWorkspace());
  watch(["paste", "caseIndex", "language"], () => {
    const hasGame = state.paste.cases.some(({ game }) => game !== null);
    const hasCode = Boolean(pastedLink()?.code);
    byId("check-pasted").hidden = !hasCode && (hasGame || detectLanguage(state.text) === null);
    setText("check-pasted", say(hasCode ? "code.pasted-link" : "code.pasted"));
  });
  watchCheck(["progress", "report", "remark"], ["language"], renderStatus);
  watchCheck(["report", "remark"], ["language"], renderRemark);
  watchCheck(["codeNotes"], ["language"], () =>
    setText("code-note", state.check.codeNotes?.map(tell).join(" ") ?? ""),
  );
  watchCheck(["remark"], [], () => cannotRun() && openGuidedCheck());
  // On a phone the result stands above the code, out of sight of the button that was pressed.
  watchCheck(["about", "report", "remark"], [], () => {
    if (!state.check.about && !state.check.remark) return;
    requestAnimationFrame(() => byId("diagnosis").scrollIntoView({ block: "nearest" }));
  });
  byId("code-language").addEventListener("change", () => {
    if (languageIdOf(state.solution) === OTHER) openGuidedCheck();
  });
  if (location.protocol === "file:") {
    watch(["language"], () => setText("find-limits", say("code.unavailable.file")));
  }
}
