// From the number that a student's program printed to the mistakes that give it.

import { copyAndTell } from "../base/clipboard.js";
import { byId, fieldById, fill, onClick, setText } from "../base/dom.js";
import { showGame, viewOfMistake } from "../base/show.js";
import { state, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { Background, ignoreAbort, latestOnly } from "../core/background.js";
import { suspectCard } from "./suspect-card.js";

/** @import { Clue, Diagnosis } from "../core/types.js" */

const LARGEST_ANSWER = 1_000_000_000;

const detective = new Background();
const nextDiagnosis = latestOnly();

/** @type {Clue[]} The answer for the game on the board, then those for the follow-up inputs. */
let clues = [];
/** @type {Diagnosis | null} */
let diagnosis = null;
/** The game that was on the board when the number was typed. */
let answeredGame = "";

/** @param {string} id */
function numberIn(id) {
  const text = fieldById(id).value.normalize("NFKC").trim();
  return /^-?\d+$/.test(text) ? Math.max(-1, Math.min(LARGEST_ANSWER, Number(text))) : null;
}

/** @param {Clue[]} next */
async function consider(next) {
  const signal = nextDiagnosis();
  clues = next;
  diagnosis = null;
  if (clues.length < 2) render();
  if (clues.length === 0 || clues[0].got === state.game?.answer) return;
  diagnosis = (await detective.call("diagnose", [clues], signal).catch(ignoreAbort)) ?? null;
  render();
}

function startOver() {
  const got = numberIn("got");
  consider(state.game && got !== null ? [{ game: state.game.id, got }] : []);
}

/** An example or a link is a new question. The user's own text may only be getting a correction. */
function followGame() {
  if (!state.isDraft && state.game?.id !== answeredGame) fieldById("got").value = "";
  startOver();
}

/** @returns {[code: string, tone: string]} */
function verdict() {
  if (clues.length === 0) {
    const isUnreadable = state.game && fieldById("got").value.trim() !== "";
    return isUnreadable ? ["got.not-a-number", "warning"] : ["", ""];
  }
  if (clues[0].got === state.game?.answer) return ["got.right", "good"];
  if (!diagnosis) return ["got.wrong", ""];
  const count = diagnosis.suspects.length;
  return [count === 0 ? "got.none" : count === 1 ? "got.one" : "got.several", ""];
}

function render() {
  const [code, tone] = verdict();
  const suspects = diagnosis?.suspects ?? [];
  setText("got-verdict", code && say(code, state.game?.answer ?? 0, suspects.length));
  byId("got-verdict").className = tone;
  setText("got-outdated", clues[0] && clues[0].game !== answeredGame ? say("got.outdated") : "");
  const cards = suspects.map((suspect) =>
    suspectCard(suspect, () => showGame(state.game, viewOfMistake(suspect))),
  );
  fill(byId("suspects"), ...cards);

  const hadFocus = byId("follow-up").contains(document.activeElement);
  byId("follow-up").hidden = !diagnosis?.next;
  byId("start-over").hidden = clues.length < 2;
  setText("follow-up-input", diagnosis?.next?.text ?? "");
  if (hadFocus && !diagnosis?.next) (cards[0] ?? byId("start-over")).focus();
}

export function startMyAnswer() {
  byId("got").addEventListener("input", () => {
    answeredGame = state.game?.id ?? "";
    startOver();
  });
  onClick("start-over", () => {
    startOver();
    byId("got").focus();
  });
  onClick("copy-follow-up", () => copyAndTell(diagnosis?.next?.text ?? ""));
  byId("follow-up").addEventListener("submit", (event) => {
    event.preventDefault();
    const got = numberIn("got-next");
    if (got === null || !diagnosis?.next) return;
    fieldById("got-next").value = "";
    consider([...clues, { game: diagnosis.next.game, got }]);
  });

  watch(["game"], followGame);
  watch(["language"], render);
}
