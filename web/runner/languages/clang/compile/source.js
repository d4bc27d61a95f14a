// Reading and editing C and C++ as text. No edit adds or removes a line, so the compiler's line
// numbers stay the student's.

/** @typedef {{line: number, column: number}} Place From 1. Clang counts columns in UTF-8 bytes. */

const COMMENT = String.raw`//(?:\\\r?\n|.)*|/\*[\s\S]*?\*/`;
const LITERAL = String.raw`R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const NUMBER = String.raw`\d(?:'?\w|\.)*`;
const TOKEN = new RegExp(`${COMMENT}|${LITERAL}|${NUMBER}|[\\p{L}_$][\\p{L}\\w$]*`, "gu");

/**
 * Replaces each comment, literal, number and word.
 * @param {string} source
 * @param {(token: string, offset: number) => string} replace
 */
export function replaceTokens(source, replace) {
  return source.replace(TOKEN, (token, _delimiter, offset) => replace(token, offset));
}

/** The source with spaces for its comments, so that a search finds only code. @param {string} source */
export function withoutComments(source) {
  return replaceTokens(source, (token) => (token[0] === "/" ? token.replace(/./g, " ") : token));
}

/** @param {string} source @param {number} offset */
export function lineAt(source, offset) {
  return source.slice(0, offset).split("\n").length;
}

/** @param {string} source @param {RegExp} pattern @returns {number | null} Of the first match. */
export function lineOf(source, pattern) {
  const offset = source.search(pattern);
  return offset < 0 ? null : lineAt(source, offset);
}

/** @param {string} line @param {number} column Clang's. @returns {number} An index into `line`. */
export function indexOfColumn(line, column) {
  return new TextDecoder().decode(new TextEncoder().encode(line).subarray(0, column - 1)).length;
}

/** @param {string} source @param {Place} place */
export function offsetOf(source, { line, column }) {
  const lines = source.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  return start + indexOfColumn(lines[line - 1] ?? "", column);
}

/** @returns {string} The word that starts there, or "". @param {string} source @param {number} offset */
export function wordAt(source, offset) {
  return /^\w*/.exec(source.slice(offset))?.[0] ?? "";
}

/** @param {string} source @returns {{name: string, line: number}[]} */
export function includesOf(source) {
  const code = withoutComments(source);
  return [...code.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)/gm)].map((match) => ({
    name: match[1],
    line: lineAt(code, match.index),
  }));
}
