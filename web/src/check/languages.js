// The table of languages. core/source/detect.cpp tells which one a solution is in.

import { calls } from "../core/core.js";

/**
 * @typedef {object} Language
 * @property {string} id As stored, and as the editor names its grammar.
 * @property {string} name
 * @property {"python" | "javascript" | "clang" | "java"} folder In runner/languages/.
 * @property {string} file What to call the source in a terminal.
 */

/** @type {Language[]} */
export const LANGUAGES = [
  { id: "c", name: "C", folder: "clang", file: "solution.c" },
  { id: "cpp", name: "C++", folder: "clang", file: "solution.cpp" },
  { id: "java", name: "Java", folder: "java", file: "Main.java" },
  { id: "javascript", name: "JavaScript", folder: "javascript", file: "solution.js" },
  { id: "python", name: "Python", folder: "python", file: "solution.py" },
];

/** In place of a language's id: one that the page cannot run. */
export const OTHER = "other";

/** Many views ask about the editor's text on each keystroke. @type {[string, string | null]} */
let last = ["", null];

/** @type {(source: string) => string | null} A language's id, OTHER, or null if it is no code. */
export function detectLanguage(source) {
  if (source !== last[0]) last = [source, calls.detectLanguage(source)];
  return last[1];
}

/** @param {{source: string, language: string}} solution */
export const languageIdOf = ({ source, language }) => language || detectLanguage(source);

/** @param {{source: string, language: string}} solution Undefined unless the page can run it. */
export function languageOf(solution) {
  const wanted = languageIdOf(solution);
  return LANGUAGES.find(({ id }) => id === wanted);
}
