// What the page keeps in the browser. docs/player.md lists the keys; an embed touches none.

import { state } from "./state.js";

/** @typedef {"draft" | "earlier-draft" | "settings" | "code"} Key */

/** @type {Map<Key, Record<string, unknown>>} Stands in where storage is full or switched off. */
const unsaved = new Map();

/** @param {Key} key */
const nameOf = (key) => `snakescope.v1.${key}`;

/**
 * @param {Key} key
 * @returns {Record<string, unknown>} Empty if nothing readable is stored.
 */
export function load(key) {
  if (state.embed) return {};
  try {
    return unsaved.get(key) ?? Object(JSON.parse(localStorage.getItem(nameOf(key)) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Key} key Cheap, however much is stored. */
export function has(key) {
  try {
    return !state.embed && (unsaved.has(key) || nameOf(key) in localStorage);
  } catch {
    return false;
  }
}

/**
 * @param {Key} key
 * @param {Record<string, unknown> | null} value Null removes it.
 * @returns {boolean} Whether it will outlive the page.
 */
export function save(key, value) {
  if (state.embed) return false;
  try {
    unsaved.delete(key);
    if (value) localStorage.setItem(nameOf(key), JSON.stringify(value));
    else localStorage.removeItem(nameOf(key));
    return true;
  } catch {
    if (value) unsaved.set(key, value);
    return false;
  }
}
