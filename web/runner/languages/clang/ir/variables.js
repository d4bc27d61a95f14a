// The student's variables: their names, types and places, from the debug information.

import { RENAMED_SUFFIX } from "../compile/repairs.js";
import { NAME } from "./module.js";

/** @import { Fields, Instruction, Module } from "./module.js" */
/** @import { Type, Types } from "./types.js" */

/**
 * @typedef {object} Variable
 * @property {string} id Of its metadata node.
 * @property {string} name "" for the hidden count of an array.
 * @property {number} line
 * @property {Type} type
 * @property {string[]} path From the address that the IR gives to the value: "deref" or an offset.
 */

const DECLARATION = new RegExp(`^#dbg_declare\\(ptr (${NAME}), (!\\d+), !DIExpression\\((.*?)\\)`);

/** A function's or variable's name as the student wrote it. @param {Fields} info */
export function nameOf({ name = "" }) {
  return name.replace(RENAMED_SUFFIX, "").replace(/(?<!operator<?)<.+>$|\s/g, "");
}

/** Streams, iterators and functions have no value worth recording. @param {Type} type @returns {boolean} */
export function isShown(type, depth = 0) {
  const [item] = type.items;
  return item && depth < 8 ? isShown(item, depth + 1) : type.kind !== "unknown";
}

/** @param {Fields} info @param {Types} types @returns {Variable} */
export function globalVariable(info, types) {
  return {
    id: "",
    name: nameOf(info),
    line: Number(info.line),
    type: types.of(info.type),
    path: [],
  };
}

/**
 * @param {Instruction} instruction @param {Module} module @param {Types} types
 * @returns {{variable: Variable, address: string, isSetAtOnce: boolean} | null}
 *   What it declares, unless the compiler made that up for its own use.
 */
export function localVariable({ opcode, text }, module, types) {
  const match = opcode === "declare" && DECLARATION.exec(text);
  if (!match) return null;
  const [, address, id, expression] = match;
  const info = module.node(id);
  const isCount = info.name?.startsWith("__vla_expr");
  const isThis = info.name === "this";
  if (!info.name || (info.flags?.includes("Artificial") && !isCount && !isThis)) return null;
  // `this` is one object, even where that is the first of an array.
  const type = isThis
    ? { ...types.of(info.type), kind: /** @type {const} */ ("reference") }
    : types.of(info.type);
  const path = expression.match(/deref|\d+/g) ?? [];
  const variable = { id, name: isCount ? "" : nameOf(info), line: Number(info.line), type, path };
  return { variable, address, isSetAtOnce: Boolean(isCount || info.arg) };
}
