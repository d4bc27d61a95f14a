// Java's types, classes and members, the same for the student's code and for the library.

/** @import { Constant } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */

export class Type {
  /** @type {ClassInfo | null} Of a class type. */
  info = null;
  /** @type {Type[]} Its type arguments. None in a raw type. */
  args = [];
  /** @type {Type | null} Of an array. */
  element = null;
  /** @type {Type | null} Of a type variable. */
  bound = null;
  /** `? extends T` and `? super T` are both taken as T, with this flag. */
  isWildcard = false;

  /** @param {string} name @param {Partial<Type>} [parts] */
  constructor(name, parts) {
    Object.assign(this, parts);
    this.name = name;
  }

  /** @returns {string} */
  toString() {
    return this.args.length > 0 ? `${this.name}<${this.args.join(", ")}>` : this.name;
  }
}

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} js
 * @property {Type} type
 * @property {ClassInfo} owner
 * @property {boolean} isStatic
 * @property {boolean} [isFinal]
 * @property {boolean} [isPrivate]
 * @property {Node} [node] Its declarator.
 * @property {Constant | null} [constant] Null once it is known not to be one.
 */

/**
 * @typedef {object} Method Or a constructor, which is named "new".
 * @property {string} name
 * @property {string} js
 * @property {ClassInfo} owner
 * @property {Type[]} typeParameters
 * @property {Type[]} parameters
 * @property {Type} returns
 * @property {Type[]} throws
 * @property {boolean} [isStatic]
 * @property {boolean} [isAbstract]
 * @property {boolean} [isPrivate]
 * @property {boolean} [isVarargs]
 * @property {boolean} [isLocated] A library method that is told the caller's line.
 * @property {boolean[]} [acceptsNull] For each parameter of a library method.
 * @property {Node} [node]
 * @property {Scope} [scope] With its type parameters.
 * @property {string} [code] The body of one that Java declares implicitly.
 */

/** @typedef {{method: Method, parameters: Type[], returns: Type}} Signature A method as a member of one type. */

export class ClassInfo {
  /** @type {Type[]} */
  typeParameters = [];
  /** @type {Type[]} The superclass, or Object for an interface, and then the interfaces. */
  supertypes = [];
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** @type {Method[]} */
  methods = [];
  /** @type {Map<string, ClassInfo>} */
  classes = new Map();
  isAbstract = false;
  /** Whether the student's classes and lambdas may extend it. */
  isOpen = true;
  /** @type {Node | undefined} Its declaration, unless it is the library's. */
  node;

  /**
   * @param {"class" | "interface" | "enum" | "record"} kind
   * @param {string} name
   * @param {string} binaryName As in `java.util.Map$Entry`.
   * @param {string} js An expression for its JavaScript class.
   */
  constructor(kind, name, binaryName, js) {
    this.kind = kind;
    this.name = name;
    this.binaryName = binaryName;
    this.js = js;
  }

  get isLibrary() {
    return this.node === undefined;
  }

  /** The type of `this`. */
  get type() {
    return classType(this, this.typeParameters);
  }
}

export const [BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, VOID, NULL] =
  "boolean byte short char int long float double void null"
    .split(" ")
    .map((name) => new Type(name));
/** What inference could not find. Any use that depends on it is unsupported, never an error. */
export const UNKNOWN = new Type("?");
/** A parameter of the library that takes any value as text, in place of a dozen overloads. */
export const TEXT = new Type("Text");

const WIDENING = [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE];
export const PRIMITIVES = [BOOLEAN, CHAR, ...WIDENING];

/** @param {ClassInfo} info @param {Type[]} [args] */
export const classType = (info, args = []) => new Type(info.name, { info, args });
/** @param {Type} element */
export const arrayOf = (element) => new Type(`${element.name}[]`, { element });
/** @param {Type} type */
export const isPrimitive = (type) => PRIMITIVES.includes(type);
/** @param {Type} type */
export const isReference = (type) => !isPrimitive(type) && type !== VOID;
/** @param {Type} type */
export const isNumeric = (type) => isPrimitive(type) && type !== BOOLEAN;
/** @param {Type} type */
export const isIntegral = (type) => isNumeric(type) && type !== FLOAT && type !== DOUBLE;
/** @param {Type} type @param {string} name */
export const isLibraryClass = (type, name) => type.info?.isLibrary === true && type.name === name;
/** @param {Type} type */
export const isString = (type) => isLibraryClass(type, "String");

/** @param {Type} type @returns {boolean} */
export function hasUnknown(type) {
  return type === UNKNOWN || (type.element ? hasUnknown(type.element) : type.args.some(hasUnknown));
}

/** @param {Type} type @returns {Type} */
export function upperBound(type) {
  return type.bound ? upperBound(type.bound) : type;
}

/** @param {Type} type @returns {Type} */
export function erasure(type) {
  if (type.element) return arrayOf(erasure(type.element));
  const { info } = upperBound(type);
  return info ? classType(info) : type;
}

/** @param {Type} type @param {Map<Type, Type>} bindings @returns {Type} */
export function substitute(type, bindings) {
  if (type.element) return arrayOf(substitute(type.element, bindings));
  if (type.args.length === 0) return bindings.get(type) ?? type;
  return new Type(type.name, { ...type, args: type.args.map((arg) => substitute(arg, bindings)) });
}

/** @param {Type} type A class type. */
export function bindingsOf({ info, args }) {
  const variables = info?.typeParameters ?? [];
  return new Map(variables.map((variable, i) => [variable, args[i] ?? erasure(variable)]));
}

/**
 * The type and all above it, superclasses first: `ArrayList<Point>`, `Object`, `List<Point>`...
 * @param {Type} type
 * @returns {(Type & {info: ClassInfo})[]}
 */
export function ancestors(type) {
  const own = upperBound(type);
  if (!own.info) return [];
  const bindings = bindingsOf(own);
  const above = own.info.supertypes.flatMap((parent) => ancestors(substitute(parent, bindings)));
  return [/** @type {Type & {info: ClassInfo}} */ (own), ...above];
}

/** @param {Type} type @param {ClassInfo | null} info */
export function viewAs(type, info) {
  return ancestors(type).find((ancestor) => ancestor.info === info);
}

/** Ignores type arguments. For primitives it tells whether `type` widens. @param {Type} type @param {Type} other @returns {boolean} */
export function isSubtype(type, other) {
  if (type === other) return true;
  if (!isReference(type) || !isReference(other)) {
    const rank = WIDENING.indexOf(type === CHAR ? SHORT : type);
    return rank >= 0 && rank < WIDENING.indexOf(other);
  }
  const target = upperBound(other);
  if (type === NULL || type === UNKNOWN || target === UNKNOWN) return true;
  if (isLibraryClass(target, "Object")) return true;
  if (!type.element) return viewAs(type, target.info) !== undefined;
  if (!target.element) return ["Cloneable", "Serializable"].includes(target.name);
  if (isPrimitive(type.element)) return type.element === target.element;
  return isSubtype(type.element, target.element);
}

/** @param {Type} a @param {Type} b */
export const areRelated = (a, b) => isSubtype(a, b) || isSubtype(b, a);

/** The nearest class or interface above all of them, other than Object. @param {Type[]} types */
export function commonAncestor(types) {
  const candidates = ancestors(types[0]).filter((type) => !isLibraryClass(type, "Object"));
  return candidates.find((candidate) => types.every((type) => isSubtype(type, candidate)));
}

/** @param {Type[]} parameters */
export const descriptor = (parameters) => parameters.map((type) => erasure(type).name).join();

/** Every method of that name, overridden ones too, nearest first. @param {Type} type @param {string} [name] @returns {Signature[]} */
export function declarationsOf(type, name) {
  return ancestors(type).flatMap((ancestor, depth) => {
    const bindings = bindingsOf(ancestor);
    return ancestor.info.methods
      .filter((method) => (name ? method.name === name : method.name !== "new"))
      .filter((method) => depth === 0 || method.name !== "new")
      .map((method) => ({
        method,
        parameters: method.parameters.map((parameter) => substitute(parameter, bindings)),
        returns: substitute(method.returns, bindings),
      }));
  });
}

/** @param {Signature} a @param {Signature} b */
export function haveSameParameters(a, b) {
  if (descriptor(a.parameters) === descriptor(b.parameters)) return true;
  return descriptor(a.method.parameters) === descriptor(b.method.parameters);
}

/** The methods of that name that no other overrides. @param {Type} type @param {string} name */
export function methodsOf(type, name) {
  const all = declarationsOf(type, name);
  return all.filter((signature) => all.find((s) => haveSameParameters(s, signature)) === signature);
}

/** The one abstract method of a functional interface. @param {Type} type */
export function functionOf(type) {
  if (type.info?.kind !== "interface" || !type.info.isOpen) return undefined;
  const abstract = declarationsOf(type).filter(({ method }) => method.isAbstract);
  const isOne = abstract.every(({ method }) => method.name === abstract[0].method.name);
  return isOne ? abstract[0] : undefined;
}

/** @param {Type} type @param {string} name */
export function fieldOf(type, name) {
  for (const ancestor of ancestors(type)) {
    const field = ancestor.info.fields.get(name);
    if (field) return { field, type: substitute(field.type, bindingsOf(ancestor)) };
  }
  return undefined;
}

/** @param {ClassInfo} info @param {string} name */
export function memberClassOf(info, name) {
  const owner = ancestors(info.type).find((ancestor) => ancestor.info.classes.has(name));
  return owner?.info.classes.get(name);
}
