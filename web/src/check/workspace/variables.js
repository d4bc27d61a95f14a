// The program's output, and its line and variables at the player's position.

import { byId, element, fill, setText } from "../../base/dom.js";
import { state, update } from "../../base/state.js";
import { say } from "../../base/words.js";
import { ignoreAbort } from "../../core/background.js";
import { updateCheck, watchCheck } from "../state.js";
import { worker } from "./controller.js";
import { shortened, sourceLine } from "./parts.js";

const MAX_VALUE_CHARACTERS = 400;

const isRunOnBoard = () => Boolean(state.check.run) && state.check.run?.game === state.game?.id;

let isFetching = false;

/** The player may move on while the worker answers. Then only its latest position is asked for. */
async function fetchView() {
  if (isFetching) return;
  const { second, step, check } = state;
  if (!check.traced?.roles.length || !isRunOnBoard()) return updateCheck({ stepView: null });
  isFetching = true;
  const stepView = (await worker.call("viewAt", [second, step]).catch(ignoreAbort)) ?? null;
  isFetching = false;
  if (check.traced === state.check.traced) {
    updateCheck({ stepView });
    if (step !== null) update({ stepFrame: stepView?.frame ?? null });
  }
  if (second !== state.second || step !== state.step || check.traced !== state.check.traced)
    fetchView();
}

function renderOutput() {
  const output = isRunOnBoard() ? (state.check.run?.output ?? "") : "";
  setText("output", shortened(output));
  byId("output").dataset.placeholder = say(isRunOnBoard() ? "output.nothing" : "output.not-run");
}

function renderVariables() {
  const view = state.check.stepView;
  const moment = state.second === 0 ? "variables.start" : "variables.second";
  const isLine = view && state.step !== null;
  fill(
    byId("variables-title"),
    isLine
      ? say("variables.line", view.line)
      : say(view ? moment : "variables.title", state.second),
    isLine && element("code", {}, sourceLine(view.line)),
  );
  const variables = view?.variables ?? [];
  const rows = [true, false].flatMap((changed) =>
    variables
      .filter(({ isChanged }) => isChanged === changed)
      .map(({ name, text }) =>
        element(
          "div",
          changed ? { class: "changed" } : {},
          element("dt", {}, name),
          element(
            "dd",
            {},
            text.length > MAX_VALUE_CHARACTERS ? `${text.slice(0, MAX_VALUE_CHARACTERS)}…` : text,
          ),
        ),
      ),
  );
  fill(byId("variables"), ...rows);
}

export function startVariables() {
  watchCheck(["traced"], ["game", "second", "step"], fetchView);
  watchCheck(["run"], ["game", "language"], renderOutput);
  watchCheck(["stepView"], ["language"], renderVariables);
}
