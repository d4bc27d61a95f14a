// Integer, Character and the other boxes. Each has its `value`, and the name of its `primitive`.
import { unsupported } from "../runtime/machine.js";
import { doubleText, floatText, toFloat, toInt, toLong } from "../runtime/numbers.js";
import { cast, exception, J, newString, nullPointer } from "../runtime/objects.js";
import { define } from "./define.js";

/** @import { Members } from "./define.js" */

/** @param {any} a @param {any} b */
const order = (a, b) => Number(a > b) - Number(a < b);

/**
 * @param {string} name
 * @param {string} type
 * @param {{text?: (value: any) => string, hash?: (value: any) => number, compare?: (a: any, b: any) => number}} traits
 * @param {Members} members
 */
function defineBox(name, type, { text = String, hash = Number, compare = order }, members) {
  const isNumber = type !== "char" && type !== "boolean";
  const isCached = type !== "float" && type !== "double";
  /** @type {any[]} Java shares the boxes from -128 to 127, so `==` holds only for those. */
  const cache = [];
  /** @param {any} value */
  function fresh(value) {
    const made = new Box();
    made.value = value;
    return made;
  }
  /** @param {any} value */
  function box(value) {
    if (!isCached || value < -128 || value > 127) return fresh(value);
    cache[Number(value) + 128] ??= fresh(value);
    return cache[Number(value) + 128];
  }
  const string = (/** @type {any} */ value) =>
    type === "boolean" ? text(value) : newString(text(value));
  const Box = define(
    `class java.lang.${name} : ${isNumber ? "Number" : "Serializable"}, Comparable<${name}>`,
    {
      [`new(${type})`]: fresh,
      [`static ${name} valueOf(${type}) as box`]: box,
      [`static String toString(${type})`]: string,
      [`static int hashCode(${type})`]: hash,
      [`static int compare(${type}, ${type})`]: compare,
      [`${type} ${type}Value()`]() {
        return this.value;
      },
      equals(other) {
        return other instanceof Box && Object.is(this.value, other.value);
      },
      hashCode() {
        return hash(this.value);
      },
      toString() {
        return string(this.value);
      },
      compareTo(other) {
        return compare(this.value, cast(other ?? nullPointer(), Box).value);
      },
      ...members,
    },
  );
  Box.prototype.primitive = type;
}

/** @param {string | null} digits @param {number} bits @param {number} radix */
function parseInteger(digits, bits, radix = 10) {
  if (radix !== 10) throw unsupported("java.unsupported.member", `parseInt(…, ${radix})`);
  if (digits === null) throw exception("NumberFormatException", "Cannot parse null string");
  if (/^[-+]?\d+$/.test(digits) && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits))
    return BigInt(digits);
  throw exception("NumberFormatException", `For input string: "${digits}"`);
}

/** @param {string} source */
function parseDouble(source) {
  const digits = source.trim();
  if (/^[-+]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[dDfF]?)$/.test(digits))
    return Number.parseFloat(digits);
  throw exception(
    "NumberFormatException",
    digits ? `For input string: "${digits}"` : "empty String",
  );
}

/** @param {string} name @param {string} type @param {number} bits @returns {Members} */
function integerMembers(name, type, bits) {
  const own = bits === 64 ? BigInt : Number;
  const parse = (/** @type {string | null} */ digits, radix = 10) =>
    own(parseInteger(digits, bits, radix));
  const parser = `parse${type[0].toUpperCase()}${type.slice(1)}`;
  return {
    [`static ${type} MIN_VALUE`]: own(-(2n ** BigInt(bits - 1))),
    [`static ${type} MAX_VALUE`]: own(2n ** BigInt(bits - 1) - 1n),
    [`static ${type} ${parser}(String?); static ${type} ${parser}(String?, int)`]: parse,
    [`static ${name} valueOf(String?)`]: (digits) => J[name].box(parse(digits)),
  };
}

/** @param {bigint} value */
const longHash = (value) => Number(BigInt.asIntN(32, value ^ (value >> 32n)));
/** @param {number} a @param {number} b */
const difference = (a, b) => a - b;
/** Puts -0.0 before 0.0, and NaN last. @param {number} a @param {number} b */
const totalOrder = (a, b) =>
  order(a, b) || order(1 / a, 1 / b) || order(Number.isNaN(a), Number.isNaN(b));

define("abstract class java.lang.Number : Serializable", {
  "int intValue()"() {
    return typeof this.value === "bigint"
      ? Number(BigInt.asIntN(32, this.value))
      : toInt(this.value);
  },
  "long longValue()"() {
    return toLong(this.value);
  },
  "float floatValue()"() {
    return toFloat(this.value);
  },
  "double doubleValue()"() {
    return Number(this.value);
  },
});

defineBox("Byte", "byte", { compare: difference }, integerMembers("Byte", "byte", 8));
defineBox("Short", "short", { compare: difference }, integerMembers("Short", "short", 16));
defineBox(
  "Integer",
  "int",
  {},
  {
    ...integerMembers("Integer", "int", 32),
    "static int max(int, int)": Math.max,
    "static int min(int, int)": Math.min,
    "static int sum(int, int)": (a, b) => (a + b) | 0,
    "static int signum(int)": Math.sign,
    "static int bitCount(int)": (value) => (value >>> 0).toString(2).replaceAll("0", "").length,
    "static String toBinaryString(int)": (value) => newString((value >>> 0).toString(2)),
  },
);
defineBox("Long", "long", { hash: longHash }, integerMembers("Long", "long", 64));
defineBox(
  "Float",
  "float",
  {
    text: floatText,
    hash: (value) => new Int32Array(Float32Array.of(value).buffer)[0],
    compare: totalOrder,
  },
  {},
);
defineBox(
  "Double",
  "double",
  {
    text: doubleText,
    hash: (value) => longHash(new BigInt64Array(Float64Array.of(value).buffer)[0]),
    compare: totalOrder,
  },
  {
    "static double MAX_VALUE": Number.MAX_VALUE,
    "static double POSITIVE_INFINITY": Number.POSITIVE_INFINITY,
    "static double parseDouble(String)": parseDouble,
  },
);
defineBox(
  "Boolean",
  "boolean",
  { hash: (value) => (value ? 1231 : 1237) },
  {
    "static Boolean TRUE": () => J.Boolean.box(true),
    "static Boolean FALSE": () => J.Boolean.box(false),
    "static boolean parseBoolean(String?)": (word) => word?.toLowerCase() === "true",
  },
);

/** @param {RegExp} pattern */
const isOf = (pattern) => (/** @type {number} */ code) => pattern.test(String.fromCharCode(code));

defineBox(
  "Character",
  "char",
  { text: String.fromCharCode, compare: difference },
  {
    "static boolean isDigit(int)": isOf(/\p{Nd}/u),
    "static boolean isLetter(int); static boolean isAlphabetic(int)": isOf(/\p{L}/u),
    "static boolean isLetterOrDigit(int)": isOf(/[\p{L}\p{Nd}]/u),
    "static boolean isUpperCase(int)": isOf(/\p{Lu}/u),
    "static boolean isLowerCase(int)": isOf(/\p{Ll}/u),
    "static boolean isWhitespace(int)": isOf(/[ \t-\r]/),
    "static char toUpperCase(char)": (code) =>
      String.fromCharCode(code).toUpperCase().charCodeAt(0),
    "static char toLowerCase(char)": (code) =>
      String.fromCharCode(code).toLowerCase().charCodeAt(0),
    "static int getNumericValue(int)"(code) {
      const digit = Number.parseInt(String.fromCharCode(code), 36);
      return Number.isNaN(digit) ? -1 : digit;
    },
  },
);
