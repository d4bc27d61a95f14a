// Rewrites what GCC accepts and Clang refuses, at the places that Clang's errors name.

import MagicString from "magic-string";
import { clashesOnJudge, clashIn } from "./name-clashes.js";
import { offsetOf, replaceTokens } from "./source.js";

/** @import { CompileError } from "./errors.js" */

/** @typedef {{from: number, to: number, text: string}} Edit */
/** @typedef {(error: CompileError, code: string) => Edit[]} Repair */

/** Ends the name of a global that had to be renamed. Nothing that the student reads shows it. */
export const RENAMED_SUFFIX = "__own";

/** @param {number} offset @param {string} text @returns {Edit} */
const insertion = (offset, text) => ({ from: offset, to: offset, text });

/** `rotate` becomes `::rotate`; a global `time` and all its uses become `time__own`. @type {Repair} */
function avoidClash(error, code) {
  const clash = clashIn(error, code);
  if (!clash || clashesOnJudge(clash.name, code)) return [];
  if (clash.use !== null) return [insertion(clash.use, " ::")];
  /** @type {Edit[]} */
  const edits = [];
  replaceTokens(code, (token, offset) => {
    const isOwn =
      token === clash.name && !/(std\s*::\s*|#\s*include\s*<)$/.test(code.slice(0, offset));
    if (isOwn) edits.push(insertion(offset + token.length, RENAMED_SUFFIX));
    return token;
  });
  return edits;
}

/** `int a[n][n] = {0};` loses its initializer, and is cleared after the declaration. @type {Repair} */
function clearVariableArray(error, code) {
  if (!error.isOwn || !error.text.startsWith("variable-sized object")) return [];
  // The error is at the size, somewhere after the name.
  const from = code.slice(0, offsetOf(code, error)).search(/\w+\s*(\[[^\]]*\]\s*)*\[[^\]]*$/);
  if (from < 0) return [];
  const zeros = /^((\w+)\s*\[[^;=]*\]\s*)(=?\s*\{(?:[\s{},0]|false|NULL)*\})[^;]*;/.exec(
    code.slice(from),
  );
  if (!zeros) return [];
  const [statement, declarator, name, initializer] = zeros;
  const at = from + declarator.length;
  return [
    { from: at, to: at + initializer.length, text: initializer.replace(/./g, " ") },
    insertion(from + statement.length, ` __builtin_memset(${name}, 0, sizeof ${name});`),
  ];
}

/** `main() {` becomes `int main() {`. @type {Repair} */
function typeMain(error, code) {
  if (!error.isOwn || !error.text.startsWith("a type specifier is required")) return [];
  const offset = offsetOf(code, error);
  return /^main\b/.test(code.slice(offset)) ? [insertion(offset, "int ")] : [];
}

/** GCC's `sort` and `min_element` take an `operator<` that lacks `const`. @type {Repair} */
function makeLessConst(error, code) {
  if (!error.file.endsWith("__algorithm/comp.h")) return [];
  return error.notes.flatMap((note) => {
    if (!note.isOwn || !/not viable.*const/.test(note.text)) return [];
    const from = offsetOf(code, note);
    const head = /^(operator\s*<\s*\()([^)]*)\)(\s*const\b)?/.exec(code.slice(from));
    if (!head) return [];
    const parameters = head[2]
      .split(",")
      .map((p) => (/\bconst\b|^[^&]*$/.test(p) ? p : `const ${p}`));
    const qualifier = head[3] ?? (parameters.length === 1 ? " const" : "");
    return [{ from, to: from + head[0].length, text: `${head[1]}${parameters})${qualifier}` }];
  });
}

const REPAIRS = [avoidClash, clearVariableArray, typeMain, makeLessConst];

/** @param {string} source @param {CompileError[]} errors @returns {string} The same if nothing helps. */
export function repair(source, errors) {
  const edits = errors.flatMap((error) => REPAIRS.flatMap((attempt) => attempt(error, source)));
  const repaired = new MagicString(source);
  // Several errors may ask for one edit.
  for (const { from, to, text } of new Map(
    edits.map((edit) => [JSON.stringify(edit), edit]),
  ).values()) {
    if (from === to) repaired.appendLeft(from, text);
    else repaired.update(from, to, text);
  }
  return repaired.toString();
}
