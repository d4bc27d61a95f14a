// Copies text, also where the clipboard API is missing or refused, and shows passing remarks.

import { byId, element } from "./dom.js";
import { watch } from "./state.js";
import { say } from "./words.js";

/** @type {(text: string, html: string) => ClipboardItem} */
const richItem = (text, html) =>
  new ClipboardItem({
    "text/plain": new Blob([text], { type: "text/plain" }),
    "text/html": new Blob([html], { type: "text/html" }),
  });

/**
 * @param {string} text
 * @param {string} [html] What an editor of rich text pastes in its place.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text, html) {
  try {
    if (html) await navigator.clipboard.write([richItem(text, html)]);
    else await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = /** @type {HTMLTextAreaElement} */ (
      element("textarea", { class: "unseen" }, text)
    );
    document.body.append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied;
  }
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/** @param {string} text A remark that needs no answer, shown for a few seconds. */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), 4000);
}

export const startToasts = () => watch(["game", "language"], () => toast(""));

/**
 * Where copying fails, the text is offered for copying by hand.
 * @param {string} text
 * @param {string} [html]
 */
export async function copyAndTell(text, html) {
  if (await copy(text, html)) return toast(say("copy.done"));
  const field = /** @type {HTMLTextAreaElement} */ (byId("by-hand-text"));
  field.value = text;
  byId("by-hand").showPopover();
  field.select();
}
