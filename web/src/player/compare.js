// The true game and a mistaken one, side by side.

import { byId, element, fill, onClick, setText } from "../base/dom.js";
import { showGame } from "../base/show.js";
import { frames, POSITION, state, WORDING, watch } from "../base/state.js";
import { say, tell } from "../base/words.js";
import { seek } from "./playback.js";

export function startCompare() {
  onClick("close-comparison", () => {
    showGame(state.game, { second: state.second });
    byId("play").focus();
  });
  onClick("departure", () => seek(state.comparison?.departure ?? 0));

  watch(["comparison", ...WORDING], () => {
    const { game, comparison } = state;
    byId("player").classList.toggle("comparing", comparison !== null);
    if (!game || !comparison) return;
    const { mistake, answer, departure } = comparison;
    setText("true-title", `${say("compare.true")} → ${game.answer}`);
    setText("mistaken-title", `${tell(comparison.title)} → ${answer ?? say("compare.no-answer")}`);
    byId("comparison").hidden = !mistake;
    if (!mistake) return;
    setText("mistake-name", say(`mistake.${mistake}.name`));
    setText(
      "departure",
      departure === null ? say("compare.same") : say("compare.departs", departure),
    );
    fill(
      byId("mistake-text"),
      element("p", {}, say(`mistake.${mistake}.why`)),
      element(
        "p",
        {},
        element("strong", {}, `${say("compare.fix")} `),
        say(`mistake.${mistake}.fix`),
      ),
    );
  });
  watch([...POSITION, ...WORDING], () => {
    const { mistaken } = frames();
    if (!mistaken) return;
    const hasStopped = mistaken.ending?.kind === "done" && state.game?.summary.steersByTurns;
    setText(
      "mistaken-caption",
      hasStopped ? say("compare.stopped", mistaken.second) : tell(mistaken.sentence),
    );
  });
}
