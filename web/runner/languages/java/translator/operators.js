// The unary and binary operators, and the type of `a ? b : c`.
import {
  derived,
  fitsIn,
  mayOverlap,
  mismatch,
  promote,
  textOf,
  toPrimitive,
  unbox,
  uninferred,
} from "./conversions.js";
import { boxed, STRING, unboxed } from "./library-types.js";
import {
  BOOLEAN,
  BYTE,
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
} from "./types.js";

/** @import { Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Type } from "./types.js" */

/** Wraps a result around, or rounds it, as its type does. @param {string} code @param {Type} type */
function inRange(code, type) {
  if (type === INT) return `(${code} | 0)`;
  if (type === LONG) return `BigInt.asIntN(64, ${code})`;
  return type === FLOAT ? `Math.fround(${code})` : `(${code})`;
}

/** @param {string} operator @param {Value} operand @param {Node} node @returns {Value} */
export function unary(operator, operand, node) {
  const value = unbox(operand, node.last);
  const accepts =
    { "!": value.type === BOOLEAN, "~": isIntegral(value.type) }[operator] ?? isNumeric(value.type);
  if (!accepts) mismatch(node, "java.error.operand", operator, operand.type);
  if (operator === "!") return derived(`(!${value.code})`, BOOLEAN, value);
  const promoted = toPrimitive(value, promote(value.type));
  if (operator === "+") return promoted;
  return derived(inRange(operator + promoted.code, promoted.type), promoted.type, promoted);
}

/** @param {string} operator @param {Value} a @param {Value} b Of the same promoted type. @returns {Value} */
function arithmetic(operator, a, b) {
  const { type } = a;
  if (operator === "*" && type === INT)
    return derived(`Math.imul(${a.code}, ${b.code})`, INT, a, b);
  if ("/%".includes(operator) && isIntegral(type) && !b.constant) {
    return { code: inRange(`${a.code} ${operator} $.divisor(${b.code})`, type), type };
  }
  return derived(inRange(`(${a.code} ${operator} ${b.code})`, type), type, a, b);
}

/** @param {string} operator @param {Value} left @param {Value} right @returns {Value} */
function shift(operator, left, right) {
  const a = toPrimitive(left, promote(left.type));
  const b = toPrimitive(right, INT);
  if (a.type === INT) return derived(inRange(`${a.code} ${operator} ${b.code}`, INT), INT, a, b);
  const bits = operator === ">>>" ? `BigInt.asUintN(64, ${a.code}) >>` : `${a.code} ${operator}`;
  return derived(inRange(`${bits} BigInt(${b.code} & 63)`, LONG), LONG, a, b);
}

/** @param {string} operator @param {Value} left @param {Value} right @param {Node} node With the operands as its first and last child. @returns {Value} */
export function binary(operator, left, right, node) {
  if (operator === "+" && (isString(left.type) || isString(right.type))) {
    return derived(
      `$.newString(${textOf(left, node)} + ${textOf(right, node)})`,
      STRING,
      left,
      right,
    );
  }
  const isEquality = operator === "==" || operator === "!=";
  const js = isEquality ? `${operator}=` : operator;
  if (isEquality && isReference(left.type) && isReference(right.type)) {
    if (!mayOverlap(left.type, right.type)) {
      mismatch(node, "java.error.operands", operator, left.type, right.type);
    }
    return derived(`(${left.code} ${js} ${right.code})`, BOOLEAN, left, right);
  }
  const [a, b] = [unbox(left, node.children[0]), unbox(right, node.last)];
  const areIntegral = isIntegral(a.type) && isIntegral(b.type);
  if (a.type === BOOLEAN && b.type === BOOLEAN) {
    if (/^(&&|\|\||[=!]=)$/.test(operator))
      return derived(`(${a.code} ${js} ${b.code})`, BOOLEAN, a, b);
    if (/^[&|^]$/.test(operator)) return derived(`(!!(${a.code} ${js} ${b.code}))`, BOOLEAN, a, b);
  } else if (/^(<<|>>>?)$/.test(operator)) {
    if (areIntegral) return shift(operator, a, b);
  } else if (isNumeric(a.type) && isNumeric(b.type)) {
    const [x, y] = [a, b].map((value) => toPrimitive(value, promote(a.type, b.type)));
    if (/^([<>]=?|[=!]=)$/.test(operator))
      return derived(`(${x.code} ${js} ${y.code})`, BOOLEAN, x, y);
    if (/^[-+*/%]$/.test(operator) || (areIntegral && /^[&|^]$/.test(operator))) {
      return arithmetic(operator, x, y);
    }
  }
  // javac accepts `object == 1`.
  if (isEquality && [a, b].some(({ type }) => type.name === "Object")) uninferred(node);
  mismatch(node, "java.error.operands", operator, left.type, right.type);
}

/** The primitive type, if any, to which the branches of a conditional are brought. @param {Value[]} values */
export function commonPrimitive(values) {
  const types = values.map((value) => unboxed(value.type));
  if (
    !types.every(isPrimitive) ||
    values.every(({ type }) => type.info && type.info === values[0].type.info)
  ) {
    return undefined;
  }
  /** @param {Value} value @param {Type} type */
  const fits = (value, type) =>
    unboxed(value.type) === type ||
    (unboxed(value.type) === BYTE && type === SHORT) ||
    (value.type === INT && fitsIn(value, type));
  const shared = types.find((type) => values.every((value) => fits(value, type)));
  return shared ?? (types.every(isNumeric) ? promote(...types) : undefined);
}

/** The type of a conditional that has no target type. @param {Value[]} values */
export function commonType(values) {
  const types = values.map((value) => boxed(value.type));
  const widest = types.find((type) => types.every((other) => isSubtype(other, type)));
  return commonPrimitive(values) ?? widest ?? UNKNOWN;
}
