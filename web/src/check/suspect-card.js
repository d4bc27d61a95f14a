// A mistake that may be the student's, as a button that plays it.

import { button, element, revealBoard } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { showGame, viewOfMistake } from "../base/show.js";
import { state } from "../base/state.js";
import { say } from "../base/words.js";
import { announce } from "../player/playback.js";

/** @import { GameId, LinkView, Suspect } from "../core/types.js" */

/**
 * Leaves the input box alone if it already holds the game.
 * @type {(game: GameId, view: LinkView) => unknown}
 */
export const putOnBoard = (game, view) =>
  state.game?.id === game ? showGame(state.game, view) : showLink(game, view);

/**
 * @param {Suspect} suspect
 * @param {GameId} game
 * @param {string} title
 * @param {string} text
 */
export function suspectCard(suspect, game, title, text) {
  const card = button(
    element("strong", {}, title),
    () => {
      putOnBoard(game, viewOfMistake(suspect));
      announce();
      revealBoard();
    },
    "card",
  );
  card.dataset.mistake = suspect.mistake;
  card.title = say("got.open");
  card.append(element("span", {}, text));
  return card;
}
