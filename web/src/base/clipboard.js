// Copies text, also where the clipboard API is missing or refused.

import { byId, element } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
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
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 4000);
}

/**
 * Where copying fails, the text is offered for copying by hand.
 * @param {string} text
 */
export async function copyAndTell(text) {
  if (await copy(text)) return toast(say("copy.done"));
  const field = /** @type {HTMLTextAreaElement} */ (byId("by-hand-text"));
  field.value = text;
  byId("by-hand").showPopover();
  field.select();
}
