// What the page keeps in the browser. docs/drafts.md lists the keys; an embed touches none.

import { state } from "./state.js";

/** @typedef {"settings" | "tab-group" | "tab-answers" | `${"" | "earlier-" | "recent-" | "tab-"}${"draft" | "code"}`} Key */

/** @param {Key} key */
const nameOf = (key) => `snakescope.v1.${key}`;

/** @param {Key} key One that starts with "tab-" is this tab's alone, and goes when it is closed. */
const areaOf = (key) => (key.startsWith("tab-") ? sessionStorage : localStorage);

/**
 * @param {Key} key
 * @returns {Record<string, unknown>} Empty if nothing readable is stored.
 */
export function load(key) {
  if (state.embed) return {};
  try {
    return Object(JSON.parse(areaOf(key).getItem(nameOf(key)) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Key} key Cheap, however much is stored. */
export function has(key) {
  try {
    return !state.embed && nameOf(key) in areaOf(key);
  } catch {
    return false;
  }
}

/**
 * @param {Key} key
 * @param {Record<string, unknown> | null} value Null removes it.
 * @returns {boolean} False where storage is full or switched off.
 */
export function save(key, value) {
  if (state.embed) return false;
  try {
    if (value) areaOf(key).setItem(nameOf(key), JSON.stringify(value));
    else areaOf(key).removeItem(nameOf(key));
    return true;
  } catch {
    return false;
  }
}
