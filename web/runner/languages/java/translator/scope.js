// Where a piece of code stands: the names that it sees, and the function that it is part of.
import { Imports } from "./imports.js";
import { libraryType, OBJECT } from "./library-types.js";
import { Probes } from "./probes.js";
import { fail, unsupported, unsupportedSyntax } from "./rejection.js";
import {
  areRelated,
  arrayOf,
  classType,
  isPrimitive,
  isSubtype,
  memberClassOf,
  PRIMITIVES,
  Type,
  VOID,
} from "./types.js";

/** @import { SourceClass } from "./declarations.js" */
/** @import { Constant, Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Method } from "./types.js" */

/**
 * @typedef {object} Local A local variable or a parameter.
 * @property {string} name
 * @property {string} js
 * @property {Type} type
 * @property {Body} body
 * @property {boolean} [isFinal]
 * @property {boolean} [isBlank] Declared without a value.
 * @property {boolean} [isPattern]
 * @property {boolean} [isCaught] The parameter of a catch clause.
 * @property {boolean} [isReassigned]
 * @property {Node} [capture] Where a lambda or an inner class uses it.
 * @property {Constant} [constant]
 */

/**
 * @typedef {object} Jump A statement or switch expression that can be left early.
 * @property {"loop" | "switch" | "label" | "yield"} kind
 * @property {Node} node
 * @property {(value: Node, scope: Scope) => Value} [result] Translates what is yielded.
 */

/** One source file. */
export class Unit {
  imports = new Imports();
  /** @type {SourceClass[]} Those that capture no variable, and so are defined once. */
  classes = [];
  #lastId = 0;

  /** @param {boolean} isTraced */
  constructor(isTraced) {
    this.probes = new Probes(isTraced);
  }

  /** Makes JavaScript names unique. */
  newId() {
    return ++this.#lastId;
  }
}

/** What becomes one JavaScript function: a method, a lambda or a class's initialisers. */
export class Body {
  /** @type {string[]} Declared at its top. */
  temporaries = [];
  /** @type {Jump[]} Innermost last. */
  jumps = [];
  /** @type {{types: Type[], reached: Set<Type>}[]} The enclosing `try` statements, innermost last. */
  handlers = [];
  /** @type {Type[]} */
  throws = [];
  /** @type {Method | undefined} */
  method;
  /** @type {((value: Node, scope: Scope) => Value) | undefined} Translates what is returned. */
  result;
  /** @type {number | undefined} In an initialiser: fields declared from here on cannot be read. */
  initialiserOffset;
  /** Whether it may be a generator. See `recurse` in runtime/control.js. */
  mayYield = false;
  /** @type {number | undefined} The line of a call to itself that yields. */
  recursionLine;
  /** What the translated code's `line` holds at the point being translated. */
  line = 0;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {string} [name] */
  temporary(name = `t${this.temporaries.length}`) {
    this.temporaries.push(name);
    return name;
  }

  /** Checks that a checked exception is caught or declared. @param {Type} type @param {Node} node */
  mayThrow(type, node) {
    if (isUnchecked(type) || type.bound) return;
    for (const { types, reached } of [...this.handlers].reverse()) {
      for (const caught of types) if (areRelated(type, caught)) reached.add(caught);
      if (types.some((caught) => isSubtype(type, caught))) return;
    }
    if (!this.throws.some((declared) => isSubtype(type, declared))) {
      fail(node, "java.error.unreported", type.name);
    }
  }
}

/** @param {Type} type */
export function isUnchecked(type) {
  return ["RuntimeException", "Error"].some((name) => isSubtype(type, libraryType(name)));
}

export class Scope {
  /** @type {Map<string, Local>} */
  locals = new Map();
  /** @type {Map<string, Type>} Type variables and local classes. */
  types = new Map();
  /** Whether the members of `owner` come into scope here. */
  isClassBody = false;
  /** Whether the instances of the enclosing classes go out of reach here. */
  isStatic = false;

  /** @param {Unit} unit @param {Scope | null} parent @param {SourceClass} owner @param {Body} body */
  constructor(unit, parent, owner, body) {
    this.unit = unit;
    this.parent = parent;
    this.owner = owner;
    this.body = body;
  }

  get probes() {
    return this.unit.probes;
  }

  /** @param {Partial<Scope>} [changes] @returns {Scope} */
  child(changes) {
    return Object.assign(new Scope(this.unit, this, this.owner, this.body), changes);
  }

  /** This scope and those around it, each with whether its class has an instance here. */
  *outwards() {
    let hasThis = true;
    for (let scope = /** @type {Scope | null} */ (this); scope; scope = scope.parent) {
      yield { scope, hasThis };
      if (scope.isStatic) hasThis = false;
    }
  }

  /** @param {Node} name @param {Type} type @param {Partial<Local>} [traits] */
  declare(name, type, traits) {
    for (const { scope } of this.outwards()) {
      if (scope.isClassBody) break;
      const earlier = scope.locals.get(name.text);
      if (earlier && !earlier.isPattern) fail(name, "java.error.duplicate", name.text);
    }
    const js = `${identifier(name.text)}$${this.unit.newId()}`;
    /** @type {Local} */
    const local = { name: name.text, js, type, body: this.body, ...traits };
    this.locals.set(name.text, local);
    name.local = local;
    return local;
  }

  /** Declares the type parameters of a class or method. @param {Node} declaration */
  declareTypeParameters(declaration) {
    return (declaration.find("TypeParameters")?.children ?? []).map((node) => {
      const variable = new Type(node.get("Definition").text, { bound: OBJECT });
      this.types.set(variable.name, variable);
      const bounds = node.find("TypeBound")?.children.filter(isTypeNode) ?? [];
      if (bounds.length > 1) unsupportedSyntax(node);
      if (bounds.length > 0) variable.bound = this.resolveType(bounds[0]);
      return variable;
    });
  }

  /** @param {string} path Simple or qualified. @param {Node} node @returns {Type | undefined} */
  findType(path, node) {
    const dot = path.lastIndexOf(".");
    if (dot >= 0) {
      const outer = this.findType(path.slice(0, dot), node)?.info;
      const { imports } = this.unit;
      const info = outer ? memberClassOf(outer, path.slice(dot + 1)) : imports.qualified(path);
      if (!info && outer?.isLibrary) unsupported(node, "java.unsupported.name", path);
      return info && classType(info);
    }
    for (const { scope } of this.outwards()) {
      if (scope.types.has(path)) return scope.types.get(path);
      const member = scope.isClassBody && memberClassOf(scope.owner, path);
      if (member) return classType(member);
    }
    const info = this.unit.imports.findClass(path, node);
    return info && classType(info);
  }

  /** @param {Node} node @param {Node} [declarator] May add dimensions, as in `int dx[]`. @returns {Type} */
  resolveType(node, declarator) {
    if (declarator) return declarator.all("Dimension").reduce(arrayOf, this.resolveType(node));
    switch (node.kind) {
      case "void":
      case "PrimitiveType":
        return PRIMITIVES.find((type) => type.name === node.text) ?? VOID;
      case "ArrayType":
        return this.resolveType(node.children[0], node);
      case "AnnotatedType":
        return this.resolveType(node.last);
      case "Wildcard": {
        const bound = node.children.length > 0 ? this.resolveType(node.last) : OBJECT;
        return bound.info ? new Type(bound.name, { ...bound, isWildcard: true }) : bound;
      }
      case "GenericType": {
        const { info } = this.resolveType(node.children[0]);
        const args = node.last.children.map((arg) => this.resolveType(arg));
        const primitive = args.find(isPrimitive);
        if (primitive) fail(node, "java.error.primitive-argument", primitive.name);
        const count =
          info?.node?.find("TypeParameters")?.children.length ?? info?.typeParameters.length;
        if (!info || !count || (args.length > 0 && args.length !== count)) {
          fail(node, "java.error.type-arguments", node.text);
        }
        return classType(info, args);
      }
      default: {
        if (node.text.includes("<")) unsupportedSyntax(node);
        const path = node.text.replace(/\s/g, "");
        return this.findType(path, node) ?? this.unit.imports.refuse(path, node);
      }
    }
  }
}

/** @param {Node} node */
export const isTypeNode = (node) => /(Type|TypeName|^void)$/.test(node.kind);

/** The type written in a declaration. @param {Node} declaration */
export const typeNodeOf = (declaration) =>
  /** @type {Node} */ (declaration.children.find(isTypeNode));

/** A Java name as part of a JavaScript one. @param {string} name */
export const identifier = (name) => name.replace(/\W/g, (letter) => `_${letter.charCodeAt(0)}`);
