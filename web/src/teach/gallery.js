// The common mistakes, each pictured on a small example, which it opens.

import { button, byId, element, fill, revealBoard } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { viewOfMistake } from "../base/show.js";
import { state, WHOLE_BOARD, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { drawBoard } from "../board/draw.js";
import { currentPalette, FONT } from "../board/palette.js";
import { sharpPen } from "../board/screen.js";
import { Background } from "../core/background.js";
import { calls, Game } from "../core/core.js";

/** @import { GameId } from "../core/types.js" */

const BOARD_PIXELS = 72;
const ANSWER_PIXELS = 14;

const curator = new Background();

/** @type {Record<string, Promise<GameId>>} Each is found by a search, so it is kept. */
const examples = {};

/** @type {(rules: string, mistake: string) => Promise<GameId>} */
function exampleOf(rules, mistake) {
  examples[`${rules} ${mistake}`] ??= curator.call("exampleOf", [rules, mistake]);
  return examples[`${rules} ${mistake}`];
}

/**
 * The true game and the mistaken one, at the second at which they first differ, above their answers.
 * @type {(canvas: HTMLCanvasElement, example: GameId, mistake: string) => void}
 */
function drawPicture(canvas, example, mistake) {
  const game = /** @type {Game} */ (Game.open(example));
  const comparison = game.compare(mistake, 0);
  if (comparison) {
    const second = comparison.departure ?? game.answer;
    const mistaken = comparison.frameAt(second);
    const view = {
      size: game.summary.size,
      pixels: BOARD_PIXELS,
      camera: WHOLE_BOARD,
      motion: 1,
      isZeroBased: false,
      isThumbnail: true,
      differing: mistaken.differing,
    };
    const pen = sharpPen(canvas, 2 * BOARD_PIXELS, BOARD_PIXELS + ANSWER_PIXELS);
    const sides = [
      { frame: game.frameAt(second), answer: game.answer },
      { frame: mistaken, answer: comparison.answer },
    ];
    for (const { frame, answer } of sides) {
      drawBoard(pen, frame, view, currentPalette());
      Object.assign(pen, {
        fillStyle: currentPalette().muted,
        font: `12px ${FONT}`,
        textAlign: "center",
      });
      pen.fillText(`→ ${answer}`, BOARD_PIXELS / 2, BOARD_PIXELS + 10);
      pen.translate(BOARD_PIXELS, 0);
    }
    comparison.close();
  }
  game.close();
}

/** @type {(rules: string, mistake: string) => HTMLElement} */
function itemOf(rules, mistake) {
  const canvas = document.createElement("canvas");
  exampleOf(rules, mistake).then((example) => drawPicture(canvas, example, mistake));
  const item = button(say(`mistake.${mistake}.name`), async () => {
    showLink(await exampleOf(rules, mistake), viewOfMistake({ mistake, variant: 0 }));
    revealBoard();
  });
  item.prepend(canvas);
  item.dataset.example = mistake;
  return element("li", {}, item);
}

export function startGallery() {
  // Opening an example does not rebuild the gallery, so that browsing it keeps the focus.
  let listed = "";
  const render = () => {
    if (!byId("gallery").hasAttribute("open")) return;
    const rules = state.game?.summary.rules ?? "3190";
    const wanted = `${rules} ${state.language} ${state.theme}`;
    if (wanted !== listed)
      fill(byId("gallery-list"), ...calls.mistakeIds(rules).map((id) => itemOf(rules, id)));
    listed = wanted;
    for (const item of byId("gallery-list").querySelectorAll("button")) {
      item.ariaCurrent = item.dataset.example === state.comparison?.mistake ? "true" : null;
    }
  };
  byId("gallery").addEventListener("toggle", render);
  watch(["game", "comparison", "language", "theme"], render);
}
