// Defines a library class once, for both the translator and the running program. Each key is a
// Java signature and its value is the implementation, or null for an abstract method:
//
//   define("class java.util.Stack<E> : Vector<E>", {
//     "E push(E)"(item) { ... },              // `stack.push(item)` in translated code
//     "E remove(int) as removeAt"(i) { ... }, // an overload needs a JavaScript name of its own
//     "new(); new(int)"() { ... },            // two constructors with one implementation
//     take(index) { ... },                    // no signature: a helper that Java code cannot see
//   });
//
// In signatures:
// - A `String` or `CharSequence` arrives as a JavaScript string. A result needs `newString`.
// - Null is refused with a NullPointerException, except for `Object`, a type variable or `Type?`.
// - `Text` takes a value of any type, as `String.valueOf` would write it.
// - A constructor sets up `this`, or returns another object in its place.
// - A `located` method gets the caller's line before its arguments.
// - A static field is a constant or a getter, and an instance field is its default value.
// Only an `open` class or interface can be extended by the student's code.
import { completeClass, J } from "../runtime/objects.js";

/** @typedef {Record<string, ((this: any, ...args: any[]) => any) | number | bigint | null> & ThisType<any>} Members */

/**
 * @typedef {object} Member One signature, cut into its parts.
 * @property {string} name
 * @property {string} js
 * @property {string} type
 * @property {string} typeParameters
 * @property {string | undefined} parameters Undefined for a field.
 * @property {string} throws
 * @property {boolean} isStatic
 * @property {boolean} isAbstract
 * @property {boolean} isLocated
 * @property {number | bigint} [constant]
 */

/**
 * @typedef {object} Definition
 * @property {"class" | "interface"} kind
 * @property {string} name
 * @property {string} binaryName
 * @property {string} typeParameters
 * @property {string} supertypes
 * @property {boolean} isOpen
 * @property {boolean} isAbstract
 * @property {Member[]} members
 */

/** @type {Definition[]} */
export const definitions = [];

const HEADER = /^(open )?(abstract )?(class|interface) ([\w.$]*?(\w+))(?:<([^:]*)>)?(?: : (.*))?$/;
const SIGNATURE =
  /^(static )?(located )?(?:<([\w, ]+)> )?(?:([^(]+) )?(\w+)(?:\((.*)\))?(?: throws (\w+))?(?: as (\w+))?$/;

/** @param {any} javaClass @param {string} signature @param {Members[string]} value @param {number} index @returns {Member} */
function install(javaClass, signature, value, index) {
  const match = SIGNATURE.exec(signature);
  if (!match) throw new Error(`Bad signature: ${signature}`);
  const [
    ,
    isStatic,
    isLocated,
    typeParameters = "",
    type = "",
    name,
    parameters,
    throws = "",
    alias,
  ] = match;
  const js = alias ?? (isStatic || name === "new" ? `${name}$${index}` : name);
  const holder = isStatic ? javaClass : javaClass.prototype;
  if (Object.hasOwn(holder, js) && holder[js] !== value)
    throw new Error(`Needs "as": ${signature}`);
  if (typeof value !== "function") {
    if (value !== null) holder[js] = value;
  } else if (name === "new") {
    holder[js] = function (/** @type {any[]} */ ...args) {
      return value.apply(this, args) ?? this;
    };
  } else if (isStatic && parameters === undefined) {
    Object.defineProperty(holder, js, { get: value });
  } else {
    holder[js] = value;
  }
  const constant = isStatic && typeof value !== "function" ? (value ?? undefined) : undefined;
  const traits = {
    isStatic: Boolean(isStatic),
    isLocated: Boolean(isLocated),
    isAbstract: value === null,
  };
  return { name, js, type, typeParameters, parameters, throws, constant, ...traits };
}

/** @param {string} header @param {Members} [members] @returns {any} The JavaScript class. */
export function define(header, members = {}) {
  const match = HEADER.exec(header);
  if (!match) throw new Error(`Bad header: ${header}`);
  const [, isOpen, isAbstract, kind, binaryName, name, typeParameters = "", supertypes = ""] =
    match;
  const above = (supertypes.replace(/<[^<>]*(<[^<>]*>)?>/g, "").match(/\w+/g) ?? []).map(
    (parent) => J[parent],
  );
  const parent = above[0]?.isInterface === false ? above.shift() : J.Object;
  /** @type {any} */
  const javaClass = parent ? class extends parent {} : class {};
  const installed = Object.entries(members)
    .flatMap(([key, value]) => key.split("; ").map((signature) => ({ signature, value })))
    .map(({ signature, value }, index) => install(javaClass, signature, value, index));
  definitions.push({
    ...{ name, binaryName, typeParameters, supertypes },
    kind: kind === "class" ? "class" : "interface",
    isOpen: Boolean(isOpen),
    isAbstract: Boolean(isAbstract) || kind === "interface",
    members: installed.filter((member) => member.type || member.name === "new"),
  });
  completeClass(javaClass, above, { binaryName });
  J[name] = Object.assign(javaClass, { isInitialised: true, isInterface: kind === "interface" });
  return javaClass;
}

/** The same members for each of several words. @param {string} words @param {(word: string) => Members} members @returns {Members} */
export function forEachOf(words, members) {
  return Object.assign({}, ...words.split(" ").map(members));
}
