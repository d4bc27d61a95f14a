// The entry point of the workspace, which check/loader.js fetches.

import { catalogues, example } from "build:workspace";
import { byId, onClick } from "../../base/dom.js";
import { state } from "../../base/state.js";
import { addWords, message } from "../../base/words.js";
import { replaceSolution } from "../solution.js";
import * as controller from "./controller.js";
import { startEditor } from "./editor.js";
import { extractProgram } from "./extract.js";
import * as files from "./files.js";
import { startFinding } from "./finding.js";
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

/** Leaves the program alone in the editor. What was pasted stays under "Recent". */
function tidy() {
  if (state.solution.source.length > controller.MAX_SOURCE_CHARACTERS) return;
  const { source, notes } = extractProgram(state.solution.source);
  if (notes.length > 0)
    replaceSolution(
      { source },
      notes.map((code) => message(code)),
    );
}

export function check() {
  tidy();
  return controller.check();
}

export function runOnBoard() {
  tidy();
  return controller.runOnBoard();
}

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
  startReport();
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
