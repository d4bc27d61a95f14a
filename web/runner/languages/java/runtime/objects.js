// Java's objects as JavaScript objects: classes, interfaces, and the methods that all values have.
//
// A String is one of JavaScript's own strings if Java would have interned it, and a `String` object
// otherwise. So `===` means what Java's `==` does: "D" === "D", but newString("D") !== "D".
// An array of primitives is a typed array, and any other array is a plain one.
import { checkLength, machine } from "./machine.js";

/** @type {Record<string, any>} The library's classes by simple name. library/define.js fills it. */
export const J = {};

/** @type {WeakMap<Function, any>} The interface that declares each default method. */
const declarers = new WeakMap();

/**
 * Gives a class its Java name, its interfaces and their default methods.
 * @param {any} javaClass
 * @param {any[]} interfaces
 * @param {{binaryName: string, fields?: {name: string, js: string, type: string}[]}} description
 */
export function completeClass(javaClass, interfaces, { binaryName, fields = [] }) {
  const { prototype } = javaClass;
  const parent = Object.getPrototypeOf(javaClass);
  for (const source of interfaces) {
    for (const key of Object.getOwnPropertyNames(source.prototype)) {
      const [present, offered] = [prototype[key], source.prototype[key]];
      if (key === "constructor") continue;
      if (!declarers.has(offered)) declarers.set(offered, source);
      const isAbsent = present === undefined || present === J.Object.prototype[key];
      if (isAbsent || declarers.get(offered).ancestors.has(declarers.get(present))) {
        prototype[key] = offered;
      }
    }
  }
  const above = [parent, ...interfaces].flatMap((source) => [...(source.ancestors ?? [])]);
  return Object.assign(javaClass, {
    binaryName,
    fields: [...(parent.fields ?? []), ...fields],
    ancestors: new Set([javaClass, ...above]),
    isInitialised: false,
  });
}

/** @param {any} javaInterface @param {string} name @param {Function} method */
export function lambda(javaInterface, name, method) {
  const object = Object.create(javaInterface.prototype);
  object[name] = method;
  return object;
}

/** A library object. @param {string} className @param {object} state */
export const create = (className, state) => Object.assign(new J[className](), state);

/** An exception to throw. @param {string} className @param {string | null} [message] */
export const exception = (className, message = null) => create(className, { message, frames: [] });

/** @param {string} [message] @returns {never} */
export function nullPointer(message) {
  throw exception("NullPointerException", message);
}

/** @param {string} text @returns {any} */
export const newString = (text) => Object(checkLength(text));

/** @param {any} value */
export const isString = (value) => typeof value === "string" || value instanceof String;

/** @param {any} value @returns {boolean} */
export const isArray = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @type {Record<string, {make: any, letter: string}>} With the JVM's letter for each. */
export const ARRAY_KINDS = {
  boolean: { make: Uint8Array, letter: "Z" },
  byte: { make: Int8Array, letter: "B" },
  char: { make: Uint16Array, letter: "C" },
  short: { make: Int16Array, letter: "S" },
  int: { make: Int32Array, letter: "I" },
  long: { make: BigInt64Array, letter: "J" },
  float: { make: Float32Array, letter: "F" },
  double: { make: Float64Array, letter: "D" },
};

/** The primitive type of an array's elements, if they have one. @param {any} array */
export const elementType = (array) =>
  Object.keys(ARRAY_KINDS).find((name) => array instanceof ARRAY_KINDS[name].make);

/** Boxes a primitive, and leaves an object as it is. @param {string | undefined} type @param {any} value */
export function boxAs(type, value) {
  if (!type || !Object.hasOwn(ARRAY_KINDS, type)) return value;
  const name = { int: "Integer", char: "Character" }[type] ?? type[0].toUpperCase() + type.slice(1);
  return J[name].box(value);
}

/** @param {any} value */
export function className(value) {
  if (!isArray(value)) return (isString(value) ? J.String : value.constructor).binaryName;
  return `[${ARRAY_KINDS[elementType(value) ?? ""]?.letter ?? "Ljava.lang.Object;"}`;
}

/** Other arrays of objects do not know their type, and pass for any. @type {WeakSet<any[]>} */
const objectArrays = new WeakSet();

/** Marks an array as exactly an `Object[]`, as `toArray()` gives. @param {any[]} items */
export function asObjectArray(items) {
  objectArrays.add(items);
  return items;
}

/** @param {any} value @param {any} type A class, or the name of an array type. */
export function isInstance(value, type) {
  if (value === null) return false;
  if (typeof type === "string" && objectArrays.has(value)) return type === "Object[]";
  if (typeof type === "string")
    return value instanceof (ARRAY_KINDS[type.slice(0, -2)]?.make ?? Array);
  if (isArray(value)) return [J.Object, J.Cloneable, J.Serializable].includes(type);
  return (isString(value) ? J.String : value.constructor).ancestors.has(type);
}

/** @param {any} value @param {any} type */
export function cast(value, type) {
  if (value === null || isInstance(value, type)) return value;
  const message = `class ${className(value)} cannot be cast to class ${type.binaryName ?? type}`;
  throw exception("ClassCastException", message);
}

/** @type {WeakMap<object, number>} */
const identityHashes = new WeakMap();

/** @param {object} object */
export function identityHash(object) {
  if (!identityHashes.has(object)) {
    machine.hash = (machine.hash * 48271) % 0x7fffffff;
    identityHashes.set(object, machine.hash);
  }
  return identityHashes.get(object);
}

/** Where a value's methods are, since strings and arrays do not carry Java's. @param {any} value */
function methodsOf(value) {
  if (isString(value)) return J.String.prototype;
  return isArray(value) ? J.Object.prototype : value;
}

/** As `Objects.equals`, but `a.equals` is called even on itself. @param {any} a @param {any} b @returns {boolean} */
export const equals = (a, b) => (a === null ? b === null : methodsOf(a).equals.call(a, b));

/** @param {any} value @returns {number} */
export const hashCode = (value) => (value === null ? 0 : methodsOf(value).hashCode.call(value));

/** A Java String. @param {any} value */
export const stringOf = (value) =>
  value === null ? "null" : methodsOf(value).toString.call(value);

/** A JavaScript string. @param {any} value @returns {string} */
export const text = (value) => `${stringOf(value)}`;

/** In natural order, unless there is a comparator. @param {any} a @param {any} b @param {any} [comparator] @returns {number} */
export function compare(a, b, comparator) {
  if (comparator) return comparator.compare(a, b);
  return methodsOf(cast(a ?? nullPointer(), J.Comparable)).compareTo.call(a, b);
}

/** @type {Map<string, any>} */
const classObjects = new Map();

/** @param {any} value */
export function getClass(value) {
  const name = className(value);
  if (!classObjects.has(name)) classObjects.set(name, create("Class", { name }));
  return classObjects.get(name);
}

/** The hash code of a list, an array or a record. @param {Iterable<any>} items @param {number} start */
export function combinedHash(items, start) {
  let hash = start;
  for (const item of items) hash = (Math.imul(31, hash) + hashCode(item)) | 0;
  return hash;
}
