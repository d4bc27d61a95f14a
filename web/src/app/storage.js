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

/**
 * @param {Key} key
 * @param {Record<string, unknown>} value
 * @returns {boolean} Whether it will outlive the page.
 */
export function save(key, value) {
  if (state.embed) return false;
  try {
    localStorage.setItem(nameOf(key), JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
