// The entry point of the workspace, which check/loader.js fetches.

import { catalogues, example } from "build:workspace";
import { byId, onClick } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { addWords, message } from "../../base/words.js";
import { replaceSolution } from "../solution.js";
import { NO_RESULT, updateCheck } from "../state.js";
import * as controller from "./controller.js";
import { startEditor } from "./editor.js";
import { startChoices, switchRules, tidy } from "./extract.js";
import * as files from "./files.js";
import { startFinding } from "./finding.js";
import { startFix } from "./fix.js";
import { startGroup, updateGroup } from "./group.js";
import { startGroupView } from "./group-view.js";
import { startNextSteps } from "./next-steps.js";
import { startOutput } from "./output.js";
import { startPreloading } from "./preload.js";
import { startReport } from "./report.js";
import { startVariables } from "./variables.js";

/** @type {typeof files.openFiles} A file is its own solution, however like the open row's it is. */
export function openFiles(chosen) {
  updateGroup({ openRow: null, showsTable: false });
  return files.openFiles(chosen);
}

/** The last result goes at once, as tidying takes a moment. The check takes its run off the board. */
function prepare() {
  const progress = { message: message("stage.read") };
  updateCheck({ ...NO_RESULT, run: state.check.run, progress });
  return tidy();
}

export async function check() {
  await prepare();
  await controller.check();
  // The samples may tell the rule set where the source did not.
  if (switchRules(state.check.report?.advisedRules ?? null)) await controller.check();
}

export const runOnBoard = () => prepare().then(controller.runOnBoard);

export function tryExample() {
  replaceSolution({ source: example, language: "", rules: "3190" });
  return controller.check();
}

/** @param {KeyboardEvent} event */
function checkByKey(event) {
  if (state.tab !== "find" || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  if (state.check.group?.showsTable) return;
  event.preventDefault();
  event.stopPropagation();
  byId(event.shiftKey ? "run" : "check").click();
}

export function start() {
  addWords(catalogues);
  startEditor();
  startChoices();
  startReport();
  startFix();
  startFinding();
  startVariables();
  startOutput();
  startNextSteps();
  startGroup();
  startGroupView();
  startPreloading();
  onClick("check-cancel", controller.cancel);
  addEventListener("keydown", checkByKey, { capture: true });
  byId("code").addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") tidy();
  });
}
