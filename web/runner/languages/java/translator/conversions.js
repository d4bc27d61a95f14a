// Translated values, and Java's conversions between types.
//
// At run time a `long` is a BigInt, and every other number, `char` included, is a number. A box is
// an object of its own, so that `==` compares identities. For strings, see runtime/objects.js.
import { support } from "../runtime/support.js";
import { boxed, unboxed } from "./library-types.js";
import { fail, unsupported } from "./rejection.js";
import {
  areRelated,
  BOOLEAN,
  BYTE,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  isIntegral,
  isNumeric,
  isPrimitive,
  isReference,
  isString,
  isSubtype,
  LONG,
  SHORT,
  UNKNOWN,
  upperBound,
  VOID,
  viewAs,
} from "./types.js";

/** @import { Node } from "./parse.js" */
/** @import { Type } from "./types.js" */

/** @typedef {number | bigint | boolean | string} Constant */

/**
 * @typedef {object} Value A translated expression.
 * @property {string} code JavaScript that needs no parentheses around it.
 * @property {Type} type
 * @property {Constant} [constant]
 */

/** @param {Constant} constant @param {Type} type @returns {Value} */
export function constantValue(constant, type) {
  if (typeof constant === "string") return { code: JSON.stringify(constant), type, constant };
  const digits = Object.is(constant, -0) ? "-0" : `${constant}${type === LONG ? "n" : ""}`;
  return { code: digits.startsWith("-") ? `(${digits})` : digits, type, constant };
}

/** The result of an operator, worked out now if its operands are constants. @param {string} code @param {Type} type @param {Value[]} operands @returns {Value} */
export function derived(code, type, ...operands) {
  if (operands.some((operand) => operand.constant === undefined)) return { code, type };
  return constantValue(Function("$", `return (${code}).valueOf()`)(support), type);
}

/** Rejects a use of types that do not fit. @param {Node} node @param {string} code @param {(Type | string)[]} args @returns {never} */
export function mismatch(node, code, ...args) {
  if (args.some((arg) => typeof arg !== "string" && arg.name.startsWith(UNKNOWN.name)))
    uninferred(node);
  fail(node, code, ...args.map(String));
}

/** @param {Node} node @returns {never} */
export function uninferred(node) {
  unsupported(node, "java.unsupported.inference", node.text.slice(0, 40));
}

/** Code that throws a NullPointerException in place of giving null. @param {string} code @param {string} action @param {Node} node */
export function nonNull(code, action, node) {
  if (/^(self\d+|"[^"]*")$/.test(code)) return code;
  const subject = node.kind === "MethodInvocation" ? "the return value of " : "";
  const message = `Cannot ${action} because ${subject}"${node.text.replace(/\s+/g, " ")}" is null`;
  return `(${code} ?? $.nullPointer(${JSON.stringify(message)}))`;
}

/** A box as its primitive, and any other value as it is. @param {Value} value @param {Node} node @returns {Value} */
export function unbox(value, node) {
  const type = unboxed(value.type);
  if (type === value.type) return value;
  const action = `invoke "java.lang.${boxed(type).name}.${type.name}Value()"`;
  return { code: `${nonNull(value.code, action, node)}.value`, type };
}

/** @param {Value} value @returns {Value} */
export function box(value) {
  const type = boxed(value.type);
  return type === value.type ? value : { code: `J.${type.name}.box(${value.code})`, type };
}

/** Widens or narrows a primitive. @param {Value} value @param {Type} type @returns {Value} */
export function toPrimitive(value, type) {
  const from = value.type;
  let { code } = value;
  if (from === type) return value;
  if (type === DOUBLE) code = from === LONG ? `Number(${code})` : code;
  else if (type === FLOAT) code = `$.toFloat(${code})`;
  else if (type === LONG) code = isIntegral(from) ? `BigInt(${code})` : `$.toLong(${code})`;
  else {
    if (from === LONG) code = `Number(BigInt.asIntN(32, ${code}))`;
    else if (!isIntegral(from)) code = `$.toInt(${code})`;
    if (type === CHAR) code = `(${code} & 65535)`;
    if (type === SHORT) code = `(${code} << 16 >> 16)`;
    if (type === BYTE) code = `(${code} << 24 >> 24)`;
  }
  return derived(code, type, value);
}

/** The type in which arithmetic on these is done. @param {Type[]} types */
export function promote(...types) {
  return [DOUBLE, FLOAT, LONG].find((type) => types.includes(type)) ?? INT;
}

/** Whether it converts, with boxing if need be. Type arguments are ignored. @param {Type} from @param {Type} to */
export function isConvertible(from, to) {
  if (from === VOID) return false;
  return isSubtype(isPrimitive(to) ? unboxed(from) : boxed(from), to);
}

/** Whether it is a constant such as 1 in `byte b = 1`. @param {Value} value @param {Type} type */
export function fitsIn(value, type) {
  if (value.constant === undefined || ![BYTE, SHORT, CHAR].includes(type)) return false;
  return isSubtype(value.type, INT) && toPrimitive(value, type).constant === value.constant;
}

/** Catches `List<String>` for `List<Integer>`, and lets doubtful cases pass. @param {Type} from @param {Type} to */
function argumentsAgree(from, to) {
  const args = viewAs(from, to.info)?.args ?? [];
  return to.args.every((arg, i) => !args[i] || arg.isWildcard || areRelated(arg, args[i]));
}

/** Converts as an assignment does. @param {Value} value @param {Type} type @param {Node} node @returns {Value} */
export function convert(value, type, node) {
  const primitive = unboxed(type);
  const source = fitsIn(value, primitive) ? toPrimitive(value, primitive) : value;
  if (!isConvertible(source.type, type) || !argumentsAgree(source.type, type)) {
    mismatch(node, "java.error.mismatch", value.type, type);
  }
  if (isPrimitive(type)) return toPrimitive(unbox(source, node), type);
  return isString(type) ? { ...source, type } : { code: box(source).code, type };
}

/** Whether one object could be of both types. @param {Type} a @param {Type} b */
export function mayOverlap(a, b) {
  if (areRelated(a, b)) return true;
  return (
    [a, b].every((type) => !type.element) &&
    [a, b].some((type) => upperBound(type).info?.kind === "interface")
  );
}

/** The class, or for an array its name, that `$.isInstance` takes. @param {Type} type */
export function runtimeType(type) {
  return upperBound(type).info?.js ?? JSON.stringify(type.name);
}

/** @param {Value} value @param {Type} type @param {Node} node @returns {Value} */
export function cast(value, type, node) {
  if (isNumeric(value.type) && isNumeric(type)) return toPrimitive(value, type);
  if (value.type !== UNKNOWN && isConvertible(value.type, type)) {
    const converted = isPrimitive(type) ? toPrimitive(unbox(value, node), type) : box(value);
    return isPrimitive(type) || isString(type)
      ? { ...converted, type }
      : { code: converted.code, type };
  }
  if (!isReference(value.type) || !mayOverlap(value.type, boxed(type))) {
    mismatch(node, "java.error.mismatch", value.type, type);
  }
  const checked = { code: `$.cast(${value.code}, ${runtimeType(boxed(type))})`, type: boxed(type) };
  return isPrimitive(type) ? unbox(checked, node) : checked;
}

/** Code for the JavaScript string that `"" + value` would give. @param {Value} value @param {Node} node */
export function textOf({ code, type }, node) {
  if (type === VOID) mismatch(node, "java.error.mismatch", type, "String");
  if (type === CHAR) return `String.fromCharCode(${code})`;
  if (type === BOOLEAN || isIntegral(type)) return `String(${code})`;
  return isPrimitive(type) ? `$.${type.name}Text(${code})` : `$.text(${code})`;
}

/** The value of a field or element that was never assigned. @param {Type} type */
export function defaultValue(type) {
  if (!isPrimitive(type)) return "null";
  return type === BOOLEAN ? "false" : constantValue(0, type).code;
}
