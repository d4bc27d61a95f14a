// The list of common mistakes, each of which opens its smallest example.

import { button, byId, element, fill, revealBoard } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { viewOfMistake } from "../base/show.js";
import { state, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { Background } from "../core/background.js";
import { calls } from "../core/core.js";

const curator = new Background();

function renderGallery() {
  const rules = state.game?.summary.rules ?? "3190";
  if (!(/** @type {HTMLDetailsElement} */ (byId("gallery")).open)) return;
  const items = calls.mistakeIds(rules).map((mistake) => {
    const item = button(
      say(`mistake.${mistake}.name`),
      async () => {
        const example = await curator.call("exampleOf", [rules, mistake]);
        showLink(example, viewOfMistake({ mistake, variant: 0 }));
        revealBoard();
      },
      "link",
    );
    item.dataset.example = mistake;
    return element("li", {}, item);
  });
  fill(byId("gallery-list"), ...items);
}

export function startGallery() {
  byId("gallery").addEventListener("toggle", renderGallery);
  // Only a change of rule set rebuilds the gallery, so that browsing it keeps the focus.
  let listed = "";
  watch(["game", "language"], () => {
    const wanted = `${state.game?.summary.rules} ${state.language}`;
    if (wanted !== listed) renderGallery();
    listed = wanted;
  });
}
