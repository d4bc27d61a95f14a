// The true game and a mistaken one, side by side.

import { button, byId, element, fill, onClick, revealBoard, setText } from "../base/dom.js";
import { AT_DEPARTURE, showGame } from "../base/session.js";
import { frames, POSITION, state, WORDING, watch } from "../base/state.js";
import { say, tell } from "../base/words.js";
import { announce, seek } from "./playback.js";

/** @import { Suspect } from "../core/types.js" */

/** @type {(suspect: Pick<Suspect, "mistake" | "variant">) => import("../core/types.js").LinkView} */
export const viewOfMistake = ({ mistake, variant }) => ({ mistake, variant, second: AT_DEPARTURE });

/**
 * A card that explains a mistake, and calls `show` to play it.
 * @param {Suspect} suspect
 * @param {() => unknown} show
 */
export function suspectCard({ mistake, departure }, show) {
  const card = button(
    element("strong", {}, say(`mistake.${mistake}.name`)),
    async () => {
      await show();
      announce();
      revealBoard();
    },
    "card",
  );
  card.dataset.mistake = mistake;
  card.append(
    element("span", {}, say(`mistake.${mistake}.why`)),
    element("span", { class: "link" }, say("compare.open", departure ?? 0)),
  );
  return card;
}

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
    setText("mistaken-title", `${say("compare.mistaken")} → ${answer ?? say("compare.no-answer")}`);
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
