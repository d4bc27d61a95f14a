// What the program printed: all of it at first, and while stepping as much as it had by then.

import { byId, download, onClick, setPressed, setText } from "../../base/dom.js";
import { state, watch } from "../../base/state.js";
import { say } from "../../base/words.js";
import { isRunOnBoard, watchCheck } from "../state.js";
import { shortened } from "./parts.js";

/** Laying out more would stall each step, so the whole is then offered as a file. */
const MAX_SHOWN_CHARACTERS = 100_000;
const LINES_IN_VIEW = 3;

/** Whether the student has moved the player since the run was shown. */
let isStepping = false;

function render() {
  const { run, stepView, progress } = state.check;
  const { output = "", errorOutput = "" } = (isRunOnBoard() && run) || {};
  const printed = (isStepping ? stepView?.outputLength : undefined) ?? output.length;
  const isPartial = printed < output.length;
  // The panel stays through the next check, so that the layout does not jump.
  byId("values").hidden = !run && (!progress || byId("values").hidden);
  setText("output-title", say(isPartial ? "output.so-far" : "output.title"));
  byId("whole-output").hidden = !isPartial;
  byId("save-output").hidden = isPartial || output.length <= MAX_SHOWN_CHARACTERS;
  const isLong = (output + errorOutput).split("\n", LINES_IN_VIEW + 2).length > LINES_IN_VIEW + 1;
  byId("enlarge-output").hidden = !isLong;
  const empty = isPartial ? "output.not-yet" : "output.nothing";
  byId("output").dataset.placeholder = say(isRunOnBoard() ? empty : "output.not-run");
  setText("output", shortened(output.slice(0, printed), MAX_SHOWN_CHARACTERS));
  setText("error-output", shortened(errorOutput, MAX_SHOWN_CHARACTERS));
}

function showWhole() {
  isStepping = false;
  render();
}

export function startOutput() {
  watch(["second", "step"], () => {
    isStepping = true;
  });
  // A new result moves the player too, in the same event.
  watchCheck(["run", "traced"], [], () => queueMicrotask(showWhole));
  watchCheck(["run", "stepView", "progress"], ["game", "language"], render);
  watchCheck(["run"], [], () => state.check.run && byId("my-answer").removeAttribute("open"));
  onClick("whole-output", () => {
    showWhole();
    byId("output").focus();
  });
  onClick("enlarge-output", () =>
    setPressed("enlarge-output", byId("enlarge-output").ariaPressed !== "true"),
  );
  onClick("save-output", () => download(state.check.run?.output ?? "", "output.txt", "text/plain"));
}
