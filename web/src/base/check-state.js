// The shapes of the state's `solution` and `check`, which check/ writes and shows.

/**
 * @typedef {object} Solution
 * @property {string} source
 * @property {string} language A language's id, or "" to detect it.
 * @property {string} rules
 */

/** @typedef {object} Check */

export {};
