// The text box, the list of its cases, and the choice of rule set.

import { copyAndTell } from "../app/clipboard.js";
import { button, byId, element, fieldById, fill, onClick, setText } from "../app/dom.js";
import { chooseCase, editDraft, recoverDraft, replaceDraft } from "../app/session.js";
import { isTextInBox, MAX_BOX_CHARACTERS, state, watch } from "../app/state.js";
import { say } from "../app/words.js";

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

export function startInputBox() {
  const box = textBox();
  const rules = fieldById("rules");
  // Phone keyboards insert a pasted text line by line, with an event for each.
  let isInBurst = false;
  box.addEventListener("input", () => {
    if (isInBurst) return;
    isInBurst = true;
    editDraft({ text: box.value });
    const shown = box.value;
    setTimeout(() => {
      isInBurst = false;
      if (box.value !== shown) editDraft({ text: box.value });
    });
  });
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const [before, after] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    if (before.length + pasted.length + after.length <= MAX_BOX_CHARACTERS) return;
    event.preventDefault();
    editDraft({ text: before + withPlainBreaks(pasted) + after });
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
