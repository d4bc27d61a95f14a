// Numbers, characters and strings as they are written.
import { constantValue } from "./conversions.js";
import { STRING } from "./library-types.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { CHAR, DOUBLE, FLOAT, INT, LONG } from "./types.js";

/** @import { Node } from "./parse.js" */

/** @type {Record<string, string>} */
const ESCAPES = {
  b: "\b",
  t: "\t",
  n: "\n",
  f: "\f",
  r: "\r",
  s: " ",
  "\n": "",
  '"': '"',
  "'": "'",
  "\\": "\\",
};

/** @param {string} text @param {Node} node */
function unescaped(text, node) {
  return text.replace(
    /\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|([\s\S]))/g,
    (_, hex, octal, letter) => {
      if (letter) return ESCAPES[letter] ?? fail(node, "java.error.literal", `\\${letter}`);
      return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
    },
  );
}

/** @param {Node} node @param {boolean} [isNegated] Allows 2147483648, as in -2147483648. */
export function integerLiteral(node, isNegated = false) {
  const isLong = /l$/i.test(node.text);
  const digits = node.text.replace(/[_l]/gi, "");
  if (/^0\d*[89]/.test(digits)) fail(node, "java.error.literal", node.text);
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const bits = isLong ? 64 : 32;
  const end = digits.startsWith("0")
    ? 2n ** BigInt(bits)
    : 2n ** BigInt(bits - 1) + BigInt(isNegated);
  if (value >= end) fail(node, "java.error.too-large", node.text);
  const signed = BigInt.asIntN(bits, value);
  return isLong ? constantValue(signed, LONG) : constantValue(Number(signed), INT);
}

/** @param {Node} node */
export function floatingLiteral(node) {
  if (/^0x/i.test(node.text)) unsupportedSyntax(node);
  const value = Number(node.text.replace(/[_fd]/gi, ""));
  return /f$/i.test(node.text)
    ? constantValue(Math.fround(value), FLOAT)
    : constantValue(value, DOUBLE);
}

/** @param {Node} node */
export function characterLiteral(node) {
  const text = unescaped(node.text.slice(1, -1), node);
  if (text.length !== 1) fail(node, "java.error.literal", node.text);
  return constantValue(text.charCodeAt(0), CHAR);
}

/** @param {Node} node */
export function stringLiteral(node) {
  return constantValue(unescaped(node.text.slice(1, -1), node), STRING);
}

/** @param {Node} node */
export function textBlock(node) {
  const lines = node.text.slice(0, -3).split("\n").slice(1);
  const counted = lines.filter((line, i) => line.trim() !== "" || i === lines.length - 1);
  const indent = Math.min(...counted.map((line) => line.length - line.trimStart().length));
  const text = lines.map((line) => line.slice(indent).trimEnd()).join("\n");
  return constantValue(unescaped(text, node), STRING);
}
