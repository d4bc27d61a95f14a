// What a text box needs for its history: the "Recent" menu, and telling edits from replacements.

import { button, element, fill } from "./dom.js";
import { state, watch } from "./state.js";
import { say } from "./words.js";

/** @import { History } from "./history.js" */

const PREVIEW_CHARACTERS = 120;

/**
 * Makes a `<details class="menu">` close on Escape, on a click elsewhere and on one of its buttons.
 * @param {HTMLElement} menu
 */
export function closeLikeMenu(menu) {
  const close = () => {
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.removeAttribute("open");
  };
  addEventListener("click", (event) => {
    const path = event.composedPath();
    if (!path.includes(menu) || path.some((node) => node instanceof HTMLButtonElement)) close();
  });
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
}

/** @typedef {{text: string, tags?: import("./dom.js").Child[]}} Preview */

/** Lines that most solutions begin with, and those that hold no word. */
const BOILERPLATE = /^(import|from|using|package|#\s*include)\b|\b(stdin|require)\b|^[^\p{L}]*$/u;

/**
 * The first of a text's lines that the fewest other texts have. Among the versions of one
 * program, that is the line that was changed.
 * @param {string} text
 * @param {string[]} others
 */
export function telltaleLine(text, others) {
  /** @param {string} whole */
  const linesOf = (whole) => whole.split("\n").map((line) => line.trim());
  const sets = others.map((other) => new Set(linesOf(other)));
  let [best, fewest] = [text, Number.POSITIVE_INFINITY];
  for (const line of linesOf(text)) {
    const count = sets.filter((set) => set.has(line)).length;
    if (count < fewest && !BOILERPLATE.test(line)) [best, fewest] = [line, count];
  }
  return best;
}

/**
 * @param {Preview} preview
 * @param {string} whole
 * @param {number} savedAt
 */
function describe({ text, tags = [] }, whole, savedAt) {
  const when = new Date(savedAt).toLocaleString(state.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [
    ...tags,
    savedAt > 0 && when,
    say("recent.lines", whole.trim().split("\n").length),
  ];
  const oneLine = text
    .trim()
    .slice(0, PREVIEW_CHARACTERS)
    .replace(/\s*\n\s*/g, " / ");
  return [
    element("code", {}, oneLine),
    element(
      "span",
      { class: "muted" },
      ...facts
        .filter(Boolean)
        .flatMap((it) => [" · ", it])
        .slice(1),
    ),
  ];
}

/**
 * The menu reads the history each time it opens, so it also lists what other tabs have saved.
 * @template {Record<string, string | number>} Value
 * @param {string} id
 * @param {History<Value>} history
 * @param {() => string} shownText That one is left out.
 * @param {(value: Value) => unknown} choose
 * @param {(value: Value, others: string[]) => Preview} [previewOf] By default, how the text begins.
 */
export function recentMenu(id, history, shownText, choose, previewOf) {
  const summary = element("summary", { class: "chip" });
  const list = element("div", {});
  const menu = element("details", { id, class: "menu recent" }, summary, list);

  function renderList() {
    const entries = history.list().filter((entry) => history.textOf(entry) !== shownText());
    const rows = entries.map((entry) => {
      const row = button(null, () => choose(entry), "plain");
      const text = history.textOf(entry);
      const others = [shownText(), ...entries.map(history.textOf).filter((it) => it !== text)];
      row.append(...describe(previewOf?.(entry, others) ?? { text }, text, entry.savedAt));
      return row;
    });
    const forget = () => confirm(say("recent.forget-sure")) && history.forgetAllBut(shownText());
    fill(
      list,
      ...rows,
      rows.length > 0
        ? button(say("recent.forget"), forget, "link")
        : element("p", { class: "muted" }, say("recent.none")),
    );
  }

  menu.addEventListener("toggle", () => (menu.hasAttribute("open") ? renderList() : fill(list)));
  closeLikeMenu(menu);
  watch(["language"], () => fill(summary, say("recent.title")));
  return menu;
}

/**
 * Typing over the whole of a text replaces it, however alike the two are. So does pasting over
 * several lines or half of it, since a selection made by hand often misses an end.
 * @param {HTMLTextAreaElement} box
 * @returns {() => boolean} Whether the change under way is a replacement. Ask once for each change.
 */
export function watchSelection(box) {
  let replaces = false;
  /** @param {Event} event */
  const note = (event) => {
    const selected = box.value.slice(box.selectionStart, box.selectionEnd);
    // A phone's keyboard pastes as if it typed.
    const { inputType, data } = /** @type {InputEvent} */ (event);
    const isPaste =
      event.type === "paste" ||
      inputType === "insertFromPaste" ||
      (inputType === "insertText" && data?.includes("\n"));
    const isLarge = selected.trim().includes("\n") || 2 * selected.length >= box.value.length;
    replaces = isPaste ? isLarge : selected === box.value;
  };
  for (const type of ["beforeinput", "paste"]) box.addEventListener(type, note, true);
  return () => {
    const answer = replaces;
    replaces = false;
    return answer;
  };
}
