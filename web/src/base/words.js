// Puts codes into the reader's language. The catalogues are in core/words/.

import { catalogues } from "build:data";
import { state } from "./state.js";

/** @import * as T from "../core/types.js" */

const PLACEHOLDER = /\{(\d)(?:\|([^|}]*)\|([^}]*))?\}(?=([가-힣])?)/g;
/** A line may break after ")", which would part "(1,8)" from its Korean particle. */
export const WORD_JOINER = "\u2060";

/** @type {(index: number) => number} A row or column, as the reader counts them. */
export const counted = (index) => index - (state.isZeroBased ? 1 : 0);

/** @typedef {{language: string, isZeroBased: boolean}} Wording */

/** @type {(cell: T.Cell, wording?: Wording) => string} */
export const cellText = ({ row, col }, { isZeroBased } = state) =>
  isZeroBased ? `(${row - 1},${col - 1})` : `(${row},${col})`;

/** @type {(cell: T.Cell) => T.Cell} Beside a program, sentences write a cell as it does. */
const inOwnOrder = (cell) =>
  state.comparison?.isColumnFirst ? { row: cell.col, col: cell.row } : cell;

/**
 * @param {Wording} wording
 * @param {T.Message} message
 * @returns {string}
 */
export function tellIn(wording, { code, args }) {
  const sentence = catalogues[wording.language][code];
  if (sentence === undefined) console.error(`No words for ${code}`);
  return (sentence ?? code).replace(PLACEHOLDER, (_, index, one, many, particle) => {
    const value = args[index];
    if (one !== undefined) return value === 1 ? one : many;
    if (typeof value === "object" && "code" in value) return tellIn(wording, value);
    const text = typeof value === "object" ? cellText(inOwnOrder(value), wording) : String(value);
    return particle && text.endsWith(")") ? text + WORD_JOINER : text;
  });
}

/** @type {(message: T.Message) => string} */
export const tell = (message) => tellIn(state, message);

/** @type {(code: string, ...args: T.Argument[]) => string} */
export const say = (code, ...args) => tell({ code, args });

/** @type {(code: string, ...args: T.Argument[]) => T.Message} For words that are shown later. */
export const message = (code, ...args) => ({ code, args });

/** @type {(severity: T.Note["severity"], code: string, ...args: T.Argument[]) => T.Note} */
export const notice = (severity, code, ...args) => ({
  severity,
  message: message(code, ...args),
  place: null,
});

/** @param {typeof catalogues} more The words of a part of the page that loads later. */
export function addWords(more) {
  for (const [language, words] of Object.entries(more)) Object.assign(catalogues[language], words);
}

/** Fills in the fixed words of index.html. */
export function translatePage() {
  document.documentElement.lang = state.language;
  document.title = say("page.title");
  /** @type {NodeListOf<HTMLElement>} */
  const nodes = document.querySelectorAll("[data-text], [data-label], [data-hint]");
  for (const node of nodes) {
    const { text, label, hint } = node.dataset;
    if (text) node.textContent = say(text);
    if (hint) node.setAttribute("placeholder", say(hint));
    if (label) setLabel(node, say(label));
  }
}

/**
 * @param {HTMLElement} node
 * @param {string} label
 */
export function setLabel(node, label) {
  node.setAttribute("aria-label", label);
  if (node.matches("button, summary")) node.title = label;
}
