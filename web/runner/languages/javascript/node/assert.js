// Node's `assert`.
import { inspect } from "./format.js";

/** @typedef {(actual: any, expected: any) => boolean} Comparison */

class AssertionError extends Error {
  name = "AssertionError";
  code = "ERR_ASSERTION";
}

/** @param {boolean} holds @param {unknown} message @param {() => string} describe */
function check(holds, message, describe) {
  if (holds) return;
  throw message instanceof Error ? message : new AssertionError(String(message ?? describe()));
}

/** @type {Comparison} */
// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means
const isLooselyEqual = (a, b) => a == b || Object.is(a, b);

/** @param {any} a @param {any} b @returns {boolean} */
export function isDeepEqual(a, b, isStrict = true) {
  /** @type {(value: unknown) => boolean} */
  const isObject = (value) => typeof value === "object" && value !== null;
  if (!isObject(a) || !isObject(b)) {
    return isStrict || isObject(a) || isObject(b) ? Object.is(a, b) : isLooselyEqual(a, b);
  }
  if (a === b) return true;
  if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (Array.isArray(a) !== Array.isArray(b) || (Array.isArray(a) && a.length !== b.length))
    return false;
  if (a instanceof Date || a instanceof RegExp || a instanceof Error) return `${a}` === `${b}`;
  if (a instanceof Set || a instanceof Map) {
    /** @param {unknown} item */
    const isInB = (item) => [...b].some((other) => isDeepEqual(item, other, isStrict));
    return a.size === b.size && [...a].every(isInB);
  }
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isDeepEqual(a[key], b[key], isStrict))
  );
}

/** Both `equal` and `notEqual`, for example. @param {string} name @param {Comparison} compare */
function pair(name, compare) {
  /** @param {boolean} wanted */
  const assertion =
    (wanted) =>
    (
      /** @type {unknown} */ actual,
      /** @type {unknown} */ expected,
      /** @type {unknown} */ message,
    ) =>
      check(
        compare(actual, expected) === wanted,
        message,
        () => `${inspect(actual)} should ${wanted ? "" : "not "}equal ${inspect(expected)}`,
      );
  return {
    [name]: assertion(true),
    [`not${name[0].toUpperCase()}${name.slice(1)}`]: assertion(false),
  };
}

/** @param {boolean} isStrict Whether `equal` means `strictEqual`. */
function flavour(isStrict) {
  /** @param {unknown} value @param {unknown} [message] */
  const ok = (value, message) =>
    check(Boolean(value), message, () => "The expression evaluated to a falsy value");
  return Object.assign(ok, {
    ...pair("equal", isStrict ? Object.is : isLooselyEqual),
    ...pair("deepEqual", (a, b) => isDeepEqual(a, b, isStrict)),
    ...pair("strictEqual", Object.is),
    ...pair("deepStrictEqual", isDeepEqual),
    AssertionError,
    ok,
    fail: (/** @type {unknown} */ message) => check(false, message, () => "Failed"),
    /** @param {string} text @param {RegExp} pattern @param {unknown} [message] */
    match: (text, pattern, message) =>
      check(pattern.test(text), message, () => `${inspect(text)} should match ${pattern}`),
    /** @param {unknown} error */
    ifError: (error) => check(error === null || error === undefined, error, () => ""),
  });
}

export function createAssert() {
  const strict = flavour(true);
  return Object.assign(flavour(false), { strict: Object.assign(strict, { strict }) });
}
