// The text box, the list of its cases, and the choice of rule set.

import { copyAndTell } from "../base/clipboard.js";
import { button, byId, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { closeLikeMenu, recentMenu, watchSelection } from "../base/recent.js";
import {
  chooseCase,
  drafts,
  editDraft,
  MAX_CHARACTERS_READ_AT_ONCE,
  prepareReader,
  recoverDraft,
  replaceDraft,
  updateRecovery,
} from "../base/session.js";
import { isTextInBox, MAX_BOX_CHARACTERS, state, update, watch } from "../base/state.js";
import { withPlainBreaks } from "../base/text-file.js";
import { say } from "../base/words.js";
import { calls } from "../core/core.js";

/** @import { Case, Place } from "../core/types.js" */

const textBox = () => /** @type {HTMLTextAreaElement} */ (byId("input"));

/** @param {Place} place */
export function selectInInput({ line, begin, end }) {
  const box = textBox();
  box.focus();
  box.setSelectionRange(begin, end);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = (line - 1) * lineHeight - box.clientHeight / 2;
}

/** @type {(entry: Case, index: number) => HTMLElement} */
function caseItem({ answer, stated }, index) {
  const agrees = stated === answer;
  const label = element(
    "span",
    {},
    `${say("cases.name", index + 1)} `,
    element(
      "strong",
      { class: answer === null ? "error" : "" },
      answer === null ? say("cases.error") : `→ ${answer}`,
    ),
    answer !== null &&
      stated !== null &&
      element(
        "span",
        { class: agrees ? "good" : "warning" },
        ` ${say(agrees ? "cases.agrees" : "cases.differs", stated)}`,
      ),
  );
  return button(label, () => chooseCase(index), "chip");
}

/**
 * A sample or someone's link only stands in the box. A game that is pasted there takes its place,
 * and so does any text of a game's length that is not aimed at a selection.
 * @param {string} pasted
 */
function takesOver(pasted) {
  const { selectionStart, selectionEnd } = textBox();
  if (state.isDraft) return false;
  if (pasted.length > MAX_CHARACTERS_READ_AT_ONCE) return true;
  if (selectionStart === selectionEnd && pasted.trim().split("\n").length >= 3) return true;
  return calls.readPaste(pasted, "").cases.some(({ game }) => game !== null);
}

function startTyping() {
  const box = textBox();
  const wasAllSelected = watchSelection(box);
  /** @param {string} text */
  const enter = (text) =>
    wasAllSelected() ? replaceDraft({ text, rules: state.rules }) : editDraft({ text });
  /**
   * Inserts text in the browser's place, without its passing through the box.
   * @param {Event} event
   * @param {string} inserted
   */
  const insertAtOnce = (event, inserted) => {
    const upToCaret = box.value.slice(0, box.selectionStart) + withPlainBreaks(inserted);
    event.preventDefault();
    enter(upToCaret + box.value.slice(box.selectionEnd));
    box.setSelectionRange(upToCaret.length, upToCaret.length);
  };
  box.addEventListener("focus", prepareReader, { once: true });
  box.addEventListener("input", () => enter(box.value));
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (takesOver(pasted)) box.select();
    if (box.value.length + pasted.length > MAX_BOX_CHARACTERS) insertAtOnce(event, pasted);
  });
  // What a phone's keyboard pastes, Chromium inserts line by line, in quadratic time.
  box.addEventListener("beforeinput", (event) => {
    const { inputType, data, cancelable } = event;
    if (inputType !== "insertText" || !cancelable || !data || data.length < 2) return;
    const replaces = takesOver(data);
    if (replaces) box.select();
    if (replaces || data.includes("\n")) insertAtOnce(event, data);
  });
}

export function startInputBox() {
  const box = textBox();
  const rules = fieldById("rules");
  startTyping();
  byId("input-options").before(recentMenu("input-recent", drafts, () => state.text, replaceDraft));
  byId("input-recent").addEventListener("toggle", updateRecovery);
  addEventListener("storage", updateRecovery);
  closeLikeMenu(byId("input-options"));
  rules.addEventListener("change", () => editDraft({ rules: rules.value }));
  onClick("rules-forced", () => {
    editDraft({ rules: "" });
    byId("input-options").querySelector("summary")?.focus();
  });
  onClick("recover", recoverDraft);
  onClick("copy-clean", () => copyAndTell(state.game?.cleanText() ?? ""));
  onClick("clear", () => {
    update({ isEditing: false });
    replaceDraft({ text: "" });
    box.focus();
  });

  watch(["text", "language"], () => {
    const shown = isTextInBox() ? state.text : "";
    if (box.value !== shown) box.value = shown;
    box.placeholder = say(isTextInBox() ? "input.hint" : "input.hint-replace");
    setText("summary", isTextInBox() ? "" : say("input.summary", state.text.length));
  });
  watch(["rules", "game", "canRecover", "isDraft", "language"], () => {
    rules.value = state.rules;
    byId("rules-forced").hidden = !rules.value;
    setText("rules-forced", rules.value && say("input.rules-forced", say(`rules.${rules.value}`)));
    fieldById("copy-clean").disabled = !state.game;
    byId("recover").hidden = !state.canRecover;
    setText("recover", say(state.isDraft ? "input.recover-earlier" : "input.recover"));
  });
  watch(["paste", "language"], () => {
    const { cases } = state.paste;
    byId("cases").hidden = cases.length < 2;
    fill(byId("cases"), ...(cases.length < 2 ? [] : cases.map(caseItem)));
  });
  watch(["paste", "language", "caseIndex"], () => {
    for (const [index, item] of [...byId("cases").children].entries()) {
      item.ariaPressed = String(index === state.caseIndex);
    }
  });
}
