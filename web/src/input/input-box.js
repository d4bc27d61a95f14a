// The text box, the list of its cases, and the choice of rule set.

import { copyAndTell } from "../base/clipboard.js";
import { button, byId, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { chooseCase, editDraft, recoverDraft, replaceDraft } from "../base/session.js";
import { isTextInBox, MAX_BOX_CHARACTERS, state, watch } from "../base/state.js";
import { say } from "../base/words.js";

/** @import { Case, Place } from "../core/types.js" */

const textBox = () => /** @type {HTMLTextAreaElement} */ (byId("input"));

/**
 * @param {HTMLTextAreaElement} box
 * @param {Pick<Place, "line" | "begin" | "end">} place
 */
export function selectIn(box, { line, begin, end }) {
  box.focus();
  box.setSelectionRange(begin, end);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTop = (line - 1) * lineHeight - box.clientHeight / 2;
}

/** @param {Place} place */
export const selectInInput = (place) => selectIn(textBox(), place);

/** @param {string} text A text box counts every line break as one character. */
export const withPlainBreaks = (text) => text.replace(/\r\n?/g, "\n");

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
 * Inserts text in the browser's place, without its passing through the box.
 * @param {Event} event
 * @param {string} inserted
 */
function insertAtOnce(event, inserted) {
  const box = textBox();
  const upToCaret = box.value.slice(0, box.selectionStart) + withPlainBreaks(inserted);
  event.preventDefault();
  editDraft({ text: upToCaret + box.value.slice(box.selectionEnd) });
  box.setSelectionRange(upToCaret.length, upToCaret.length);
}

export function startInputBox() {
  const box = textBox();
  const rules = fieldById("rules");
  box.addEventListener("input", () => editDraft({ text: box.value }));
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (box.value.length + pasted.length > MAX_BOX_CHARACTERS) insertAtOnce(event, pasted);
  });
  // What a phone's keyboard pastes, Chromium inserts line by line, in quadratic time.
  box.addEventListener("beforeinput", (event) => {
    const { inputType, data, cancelable } = event;
    if (inputType === "insertText" && cancelable && data?.includes("\n")) insertAtOnce(event, data);
  });
  rules.addEventListener("change", () => editDraft({ rules: rules.value }));
  onClick("recover", recoverDraft);
  onClick("copy-clean", () => copyAndTell(state.game?.cleanText() ?? ""));
  onClick("clear", () => {
    replaceDraft("");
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
