// Drawing a case: each change is made by the core and written back into the text.

import { toast } from "../base/clipboard.js";
import { byId, fieldById, onClick, setPressed } from "../base/dom.js";
import { editDraft, MAX_CHARACTERS_READ_AT_ONCE, replaceDraft } from "../base/session.js";
import { state, update, watch } from "../base/state.js";
import { counted, say } from "../base/words.js";
import { cellAt } from "../board/strokes.js";
import { Background } from "../core/background.js";
import { calls } from "../core/core.js";
import { announce } from "../player/playback.js";

/** @import { Cell, GameId, Heading, Summary } from "../core/types.js" */

const MAX_UNDO_STEPS = 200;
const EMPTY_BOARD = "8\n0\n0\n";

const rewriter = new Background();
/** @type {{text: string, caseIndex: number, second: number}[]} */
let history = [];
/** The text as the editor left it. Once it is changed another way, the history no longer fits. */
let ownText = "";

/** @param {{text: string, caseIndex: number, second: number}} version */
async function show({ text, caseIndex, second }) {
  ownText = text;
  await editDraft({ text, caseIndex }, { second });
  announce();
}

/**
 * @param {GameId | null} edited
 * @param {number} second Where to stand afterwards.
 * @param {string} refusal What to say if the core would not make the change.
 * @param {(before: Summary, after: Summary) => string | false} remark On what the board does not show.
 */
async function apply(edited, second, refusal, remark) {
  const { text, rules, caseIndex, game, isReading } = state;
  if (!game || isReading) return;
  if (edited === null) return toast(say(refusal));
  /** @type {Parameters<typeof calls.rewriteCase>} */
  const args = [text, rules, caseIndex, edited];
  const isShort = text.length <= MAX_CHARACTERS_READ_AT_ONCE;
  const rewritten = isShort ? calls.rewriteCase(...args) : await rewriter.call("rewriteCase", args);
  if (state.text !== text) return;
  if (rewritten === null) return toast(say("edit.cannot-write"));
  history = [...history.slice(1 - MAX_UNDO_STEPS), { text, caseIndex, second: state.second }];
  await show({ text: rewritten, caseIndex, second });
  const words = state.game && remark(game.summary, state.game.summary);
  if (words) toast(words);
}

/** @param {Cell} cell */
function toggleApple(cell) {
  const { game, second } = state;
  /** @type {(summary: Summary, code: string) => string | false} An eaten apple is not drawn. */
  const ifEaten = ({ apples, appleSeconds }, code) => {
    const eatenAt = appleSeconds.find((_, index) => {
      const { row, col } = cellAt(apples, index);
      return row === cell.row && col === cell.col;
    });
    return eatenAt !== undefined && eatenAt >= 0 && eatenAt <= second && say(code, cell, eatenAt);
  };
  return apply(
    game?.withAppleToggled(cell) ?? null,
    second,
    "edit.no-apple-there",
    (before, after) => ifEaten(before, "edit.eaten-removed") || ifEaten(after, "edit.eaten-added"),
  );
}

/** @param {number} size */
const resize = (size) =>
  apply(state.game?.withSize(size) ?? null, state.second, "edit.bad-size", (before, after) => {
    const lost = before.appleSeconds.length - after.appleSeconds.length;
    return lost > 0 && say("edit.apples-dropped", lost);
  });

/** @param {Heading} heading */
export function steer(heading) {
  const { game } = state;
  if (!game) return;
  const second = game.steeringSecond(state.second, heading);
  if (second === null) return toast(say("edit.no-reversing"));
  const refusal =
    second === 0
      ? "edit.starts-right"
      : second === state.second
        ? "edit.no-reversing"
        : "edit.came-from-there";
  const { steersByTurns, orderTimes } = game.summary;
  const hasLaterOrders = steersByTurns
    ? orderTimes.some((time) => time > second)
    : orderTimes.reduce((sum, steps) => sum + steps, 0) > second + 1;
  const remark = () => hasLaterOrders && say("edit.orders-dropped", second);
  return apply(game.withSteering(second, heading), second + 1, refusal, remark);
}

export function undo() {
  const version = history.pop();
  if (version) show(version);
}

export function toggleEditing() {
  const isEditing = !state.isEditing && !state.embed;
  if (isEditing && !state.game && !state.isReading) replaceDraft({ text: EMPTY_BOARD });
  update({ isEditing, isPlaying: false, motion: 1 });
}

export function startEditor() {
  const size = fieldById("edit-size");
  onClick("edit", toggleEditing);
  onClick("undo", undo);
  byId("stage").addEventListener("cellclick", (event) =>
    toggleApple(/** @type {CustomEvent<Cell>} */ (event).detail),
  );
  for (const heading of /** @type {Heading[]} */ (["left", "up", "down", "right"])) {
    onClick(`steer-${heading}`, () => steer(heading));
  }
  size.addEventListener("change", () => resize(size.valueAsNumber || 0));
  // In a number field the arrows change the number, so Enter hands them back to the snake.
  size.addEventListener("keydown", ({ key }) => key === "Enter" && byId("editor").focus());
  byId("apple-form").addEventListener("submit", (event) => {
    event.preventDefault();
    byId("edit-apple").focus();
    /** @param {string} id */
    const indexIn = (id) => fieldById(id).valueAsNumber - counted(0);
    toggleApple({ row: indexIn("edit-row"), col: indexIn("edit-col") });
  });

  watch(["isEditing"], () => {
    setPressed("edit", state.isEditing);
    byId("editor").hidden = !state.isEditing;
    byId("stage").classList.toggle("editing", state.isEditing);
  });
  watch(["text", "game", "paste"], () => {
    if (state.text !== ownText) history = [];
    byId("undo").ariaDisabled = String(history.length === 0);
    size.value = String(state.game?.summary.size ?? "");
  });
}
