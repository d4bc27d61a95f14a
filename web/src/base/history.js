// The user's texts of one kind, inputs or solutions: the latest, and a short list of earlier ones.
//
// All tabs share the storage, and each remembers the version that it shows. Saving follows one rule:
// an edit takes the place of the very version that it was made from, and anything else that is in
// the way moves to the list. If two tabs open "a", and one types "ab" and the other "ac", then "ac"
// is the latest and "ab" is in the list. When the first goes on to "abc", that is the latest, "ac"
// is in the list, and "ab" is gone.
//
// Another tab may edit or delete what this one shows, so each also keeps its own version for a reload.

import { has, load, save } from "./storage.js";

export const MAX_EARLIER_TEXTS = 20;
export const MAX_EARLIER_CHARACTERS = 2_000_000;

/**
 * `stamp` names a text through all its edits. `savedAt` is in milliseconds, or 0 if unknown.
 * @template Value
 * @typedef {Value & {stamp: string, savedAt: number}} Entry
 */

const newStamp = () => Math.random().toString(36).slice(2);

/**
 * Whether a change removes half of the text or more at one stroke, which no keystroke does.
 * @param {string} before
 * @param {string} after
 */
function removesMost(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= Math.max(2, before.length / 2);
}

/** @template {Record<string, string | number>} Value */
export class History {
  #key;
  #field;
  #blank;
  /** @type {Entry<Value> | undefined} */
  #shown;
  /** @type {Entry<Value>[]} Earlier texts that storage had no room for. They go with the page. */
  #unstored = [];

  /**
   * @param {"draft" | "code"} key
   * @param {keyof Value} field The one that holds the text.
   * @param {Value} blank Stands in for any field that is missing from a stored value.
   */
  constructor(key, field, blank) {
    this.#key = key;
    this.#field = field;
    this.#blank = { ...blank, stamp: "", savedAt: 0 };
  }

  /** The version that this tab shows, or showed before it was reloaded. */
  get #own() {
    this.#shown ??= this.#read(load(`tab-${this.#key}`));
    return this.#shown;
  }

  set #own(entry) {
    this.#shown = entry;
    if (!save(`tab-${this.#key}`, entry)) save(`tab-${this.#key}`, null);
  }

  /** The stamp of the text that this tab last opened or saved. */
  get stamp() {
    return this.#own.stamp;
  }

  /** @type {(value: Value) => string} */
  textOf = (value) => String(value[this.#field]);

  /** Every text that is kept, once, this tab's own first and then the newest. */
  list() {
    return this.#notIn([], [this.#own, ...this.#others()]);
  }

  /** Whether anything is kept beside the latest text. Cheap, however much that is. */
  hasEarlier() {
    return this.#unstored.length > 0 || has(`recent-${this.#key}`) || has(`earlier-${this.#key}`);
  }

  /**
   * Makes a kept text this tab's own. It is saved only if the other tabs have lost it.
   * @param {string} [stamp] If left out, the text before a reload, or else the latest.
   * @returns {Entry<Value> | null} Null if there is no such text. It may be an empty one.
   */
  open(stamp) {
    const stored = this.#stored();
    const found = [
      this.#own,
      ...(stamp === undefined ? [stored[0]] : [...stored, ...this.#unstored]),
    ].find(
      (entry) => (stamp ?? entry.stamp) === entry.stamp && (entry.savedAt || this.textOf(entry)),
    );
    if (!found) return null;
    const isLost = found === this.#own && this.#notIn(stored, [found]).length > 0;
    this.#unstored = this.#notIn(stored, [this.#own, ...this.#unstored]);
    this.#own = found;
    if (isLost) this.replace(found);
    return found;
  }

  /**
   * Saves a change to this tab's text. One that removes most of it counts as a replacement.
   * @param {Value} value
   * @returns {boolean} Whether it, and the text that it displaced, will outlive the page.
   */
  edit(value) {
    const own = this.#own;
    const before = this.textOf(own);
    if (removesMost(before, this.textOf(value))) return this.replace(value);
    const isUndisturbed = this.textOf(this.#latest()) === before;
    if (isUndisturbed) return this.#save(value, own.stamp);
    const others = this.#notIn([own], this.#others());
    const isEditedElsewhere = others.some(({ stamp }) => stamp === own.stamp);
    return this.#save(value, isEditedElsewhere ? "" : own.stamp, others);
  }

  /**
   * Saves another text in place of this tab's, which is kept.
   * @param {Value} value
   * @returns {boolean} Whether it, and the text that it displaced, will outlive the page.
   */
  replace(value) {
    const all = this.list();
    const same = all.find((entry) => this.textOf(entry) === this.textOf(value));
    return this.#save(value, same?.stamp ?? "", all);
  }

  /** @param {string} shownText It stays if it is this tab's own; all others are deleted. */
  forgetAllBut(shownText) {
    const kept = this.textOf(this.#own) === shownText ? this.#own : this.#blank;
    this.#save(kept, kept.stamp, []);
  }

  /**
   * @param {Value} value
   * @param {string} stamp "" for a new text.
   * @param {Entry<Value>[]} [earlier] The new list, if it changes.
   */
  #save(value, stamp, earlier) {
    const own = this.#read({ ...value, stamp: stamp || newStamp(), savedAt: Date.now() });
    this.#own = own;
    const isSaved = save(this.#key, own);
    if (!earlier) return isSaved;

    const wanted = this.#notIn([own], earlier).slice(0, MAX_EARLIER_TEXTS);
    // Where room is short, the longest go first: they came from files, and short ones were typed.
    const byLength = [...wanted].sort((a, b) => this.textOf(b).length - this.textOf(a).length);
    this.#unstored = [];
    save(`earlier-${this.#key}`, null);
    while (!this.#store(this.#notIn(this.#unstored, wanted)) && byLength.length > 0) {
      this.#unstored.push(...byLength.splice(0, 1));
    }
    return isSaved && !this.#unstored.includes(wanted[0]);
  }

  /** @param {Entry<Value>[]} entries */
  #store(entries) {
    const size = entries.reduce((sum, entry) => sum + this.textOf(entry).length, 0);
    return size <= MAX_EARLIER_CHARACTERS && save(`recent-${this.#key}`, size ? { entries } : null);
  }

  #latest() {
    return this.#read(load(this.#key));
  }

  /** The first release kept a single earlier text, under a key of its own. */
  #stored() {
    const { entries } = load(`recent-${this.#key}`);
    const earlier = [...(Array.isArray(entries) ? entries : []), load(`earlier-${this.#key}`)];
    return [this.#latest(), ...earlier.map((entry) => this.#read(entry))];
  }

  #others() {
    return [...this.#stored(), ...this.#unstored];
  }

  /**
   * @param {any} stored
   * @returns {Entry<Value>}
   */
  #read(stored) {
    const fields = Object.entries(this.#blank).map(([name, blank]) => [
      name,
      typeof stored?.[name] === typeof blank ? stored[name] : blank,
    ]);
    return Object.fromEntries(fields);
  }

  /**
   * The entries whose text is not empty, not among the `known` and not that of one before them.
   * @param {Entry<Value>[]} known
   * @param {Entry<Value>[]} entries
   */
  #notIn(known, entries) {
    const seen = ["", ...known.map(this.textOf)];
    return entries.filter(
      (entry) => !seen.includes(this.textOf(entry)) && seen.push(this.textOf(entry)),
    );
  }
}
