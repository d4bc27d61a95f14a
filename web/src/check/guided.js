// The guided check, for a program that the page cannot run: the student runs it on one input after
// another and types what it did. `#got` is always the answer for the game on the board, so an
// earlier answer is corrected by putting its input back there.

import { copyAndTell } from "../base/clipboard.js";
import { button, byId, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { showLink } from "../base/session.js";
import { showGame } from "../base/show.js";
import { state, watch } from "../base/state.js";
import { load, save } from "../base/storage.js";
import { say } from "../base/words.js";
import { Background, ignoreAbort, latestOnly } from "../core/background.js";
import { FIRST_GAMES } from "./solution.js";
import { updateCheck, watchCheck } from "./state.js";
import { putOnBoard, suspectCard } from "./suspect-card.js";

/** @import { Clue } from "../core/check-types.js" */

const LARGEST_ANSWER = 1_000_000_000;
/** @type {Clue["outcome"][]} */
const NON_ANSWERS = ["crash", "timeout", "nothing"];

const worker = new Background();
const nextDiagnosis = latestOnly();
/** The game that was on the board when `#got` was last typed in. */
let answeredGame = "";
let answeredRules = "";

const clues = () => state.check.clues ?? [];
const clueOnBoard = () => clues().find(({ game }) => game === state.game?.id);

/** @type {(id: string) => Omit<Clue, "game"> | null} */
function answerIn(id) {
  const text = fieldById(id).value.normalize("NFKC").trim();
  if (!/^-?\d+$/.test(text)) return null;
  return { outcome: "number", got: Math.max(-1, Math.min(LARGEST_ANSWER, Number(text))) };
}

/** @param {Clue[]} given */
async function diagnose(given) {
  const signal = nextDiagnosis();
  const suspectsBefore = state.check.diagnosis?.suspects ?? [];
  const rules = state.game?.summary.rules ?? state.solution.rules;
  answeredRules = rules;
  save("tab-answers", given.length > 0 ? { clues: given, rules } : null);
  const diagnosis =
    given.length > 0
      ? await worker.call("diagnose", [given, rules], signal).catch(ignoreAbort)
      : null;
  if (diagnosis === undefined) return;
  /** @param {{mistake: string}} suspect */
  const isShown = ({ mistake }) => mistake === state.comparison?.mistake;
  const isRuledOut = suspectsBefore.some(isShown) && !diagnosis?.suspects.some(isShown);
  updateCheck({ clues: given, diagnosis });
  if (isRuledOut) showGame(state.game, { second: state.second });
}

/**
 * @param {Omit<Clue, "game"> | null} answer Null takes the answer back.
 * @param {Clue[]} [earlier]
 */
function answerOnBoard(answer, earlier = clues()) {
  const game = state.game?.id ?? "";
  const given = game && answer ? [{ game, ...answer }] : [];
  const at = earlier.findIndex((clue) => clue.game === game);
  // One of several is being corrected while its field is empty, and must keep its number.
  if (!answer && earlier.length > 1) return;
  diagnose(
    at < 0 ? [...earlier, ...given] : [...earlier.slice(0, at), ...given, ...earlier.slice(at + 1)],
  );
}

/** @param {Omit<Clue, "game"> | null} answer */
function answerFollowUp(answer) {
  const next = state.check.diagnosis?.next;
  if (!answer || !next) return;
  fieldById("got-next").value = "";
  diagnose([...clues(), { game: next.game, ...answer }]);
}

/**
 * An example or a link is a new question, and the user's own text may only be getting a correction.
 * Several answers took work, so they stay for as long as the rule set does.
 */
function followGame() {
  const clue = clueOnBoard();
  const keepsAll =
    clues().length > 1 && answeredRules === (state.game?.summary.rules ?? answeredRules);
  if (keepsAll || clue?.game === answeredGame) {
    answeredGame = state.game?.id ?? "";
    fieldById("got").value = clue?.outcome === "number" ? String(clue.got) : "";
    return;
  }
  if (!state.isDraft) fieldById("got").value = "";
  answerOnBoard(answerIn("got"), []);
}

function restoreAnswers() {
  const { clues: kept, rules } = load("tab-answers");
  if (!Array.isArray(kept) || rules !== state.game?.summary.rules) return;
  answeredGame = state.game?.id ?? "";
  updateCheck({ clues: kept });
  byId("my-answer").toggleAttribute("open", kept.length > 1 || Boolean(clueOnBoard()));
  diagnose(kept);
}

/** A program can only be run on an input of the rule set that it was written for. */
function followRules() {
  const { rules } = state.solution;
  const isOther = state.game && state.game.summary.rules !== rules;
  if (isOther && byId("my-answer").hasAttribute("open")) showLink(FIRST_GAMES[rules]);
}

export function goToGuidedCheck() {
  byId("my-answer").setAttribute("open", "");
  byId("my-answer").scrollIntoView({ block: "start" });
  byId("got").focus({ preventScroll: true });
}

/** @returns {[words: string, tone: string]} */
function verdict() {
  const { diagnosis } = state.check;
  const isUnreadable = state.game && fieldById("got").value.trim() !== "" && !answerIn("got");
  if (isUnreadable) return [say("got.not-a-number"), "warning"];
  if (!diagnosis) return ["", ""];
  const { firstWrong, answers, suspects, isConfirmed, next } = diagnosis;
  if (firstWrong === null) {
    const code = answers.length === 1 ? "got.right" : next ? "got.right-so-far" : "got.all-right";
    return [say(code, answers.length), "good"];
  }
  const wrong = say(
    answers.length > 1 ? "got.wrong-on" : "got.wrong",
    answers[firstWrong],
    firstWrong + 1,
  );
  const fit = ["got.none", isConfirmed ? "got.confirmed" : "got.one"][suspects.length];
  return [`${wrong} ${say(fit ?? "got.several", suspects.length)}`, ""];
}

/** @type {(clue: Clue, index: number) => HTMLElement} */
function clueChip({ game, outcome, got }, index) {
  const isRight = outcome === "number" && got === state.check.diagnosis?.answers[index];
  const said = outcome === "number" ? got : say(`got.outcome.${outcome}`);
  const label = element(
    "span",
    { class: isRight ? "good" : "error" },
    `${isRight ? "✓" : "✗"} ${said}`,
  );
  const correct = () => {
    putOnBoard(game, {});
    fieldById("got").select();
  };
  const chip = button(
    element("span", {}, `${say("got.input", index + 1)} `, label),
    correct,
    "chip",
  );
  chip.ariaPressed = String(game === state.game?.id);
  return chip;
}

function render() {
  const { diagnosis } = state.check;
  const [words, tone] = verdict();
  setText("got-verdict", words);
  byId("got-verdict").className = tone;
  const clue = clueOnBoard();
  setText("got-outdated", clue && clue.game !== answeredGame ? say("got.outdated") : "");
  for (const [index, chip] of [...byId("got-outcomes").children].entries()) {
    chip.ariaPressed = String(clue?.outcome === NON_ANSWERS[index]);
  }

  const hasSeveral = clues().length > 1;
  byId("got-history").hidden = !hasSeveral;
  fill(byId("clues"), ...(hasSeveral ? clues().map(clueChip) : []));
  const failing = clues()[diagnosis?.firstWrong ?? 0]?.game;
  const cards = (diagnosis?.suspects ?? []).map((suspect) =>
    suspectCard(
      suspect,
      failing,
      say(`mistake.${suspect.mistake}.name`),
      say(`mistake.${suspect.mistake}.why`),
    ),
  );
  fill(byId("suspects"), ...cards);

  const hadFocus = byId("follow-up").contains(document.activeElement);
  byId("follow-up").hidden = !diagnosis?.next;
  if (diagnosis?.next) {
    const { firstWrong, suspects, screened, screenTotal, next } = diagnosis;
    const purpose = firstWrong === null ? "screen" : suspects.length > 1 ? "narrow" : "confirm";
    setText("follow-up-title", say(`got.next.${purpose}`, screened + 1, screenTotal));
    setText("follow-up-input", next.text);
  } else if (hadFocus) {
    // Not a button, since a second Enter would press it.
    byId("got-verdict").focus();
  }
}

/** @type {(id: string, choose: (answer: Omit<Clue, "game">) => void) => void} */
function offerNonAnswers(id, choose) {
  const chips = NON_ANSWERS.map((outcome) => button("", () => choose({ outcome, got: 0 }), "chip"));
  fill(byId(id), ...chips);
  watch(["language"], () => {
    for (const [index, chip] of chips.entries())
      chip.textContent = say(`got.outcome.${NON_ANSWERS[index]}`);
  });
}

export function startGuidedCheck() {
  byId("got").addEventListener("input", () => {
    answeredGame = state.game?.id ?? "";
    answerOnBoard(answerIn("got"));
    render();
  });
  offerNonAnswers("got-outcomes", (answer) => {
    answeredGame = state.game?.id ?? "";
    fieldById("got").value = "";
    answerOnBoard(answer);
  });
  offerNonAnswers("follow-up-outcomes", answerFollowUp);
  byId("follow-up").addEventListener("submit", (event) => {
    event.preventDefault();
    answerFollowUp(answerIn("got-next"));
  });
  onClick("start-over", () => {
    answerOnBoard(answerIn("got"), []);
    fieldById("got").select();
  });
  onClick("copy-board-input", () => copyAndTell(state.game?.cleanText() ?? ""));
  onClick("copy-follow-up", () => copyAndTell(state.check.diagnosis?.next?.text ?? ""));

  restoreAnswers();
  byId("my-answer").addEventListener("toggle", followRules);
  // The board's game may change in the same event.
  watch(["solution"], () => queueMicrotask(followRules));
  watch(["game"], () => {
    followGame();
    byId("got-on-board").toggleAttribute("disabled", !state.game);
    byId("got-no-game").hidden = state.game !== null;
  });
  watchCheck(["clues", "diagnosis"], ["game", "language"], render);
}
