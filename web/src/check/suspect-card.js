// A mistake that may be the student's, as a button that plays it.

import { button, element, revealBoard } from "../base/dom.js";
import { say } from "../base/words.js";
import { announce } from "../player/playback.js";

/** @import { Suspect } from "../core/types.js" */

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
