// Method calls and `new`.
import { anonymousClass } from "./classes.js";
import { mayOverlap, mismatch, nonNull, uninferred } from "./conversions.js";
import { SourceClass } from "./declarations.js";
import { expression } from "./expressions.js";
import { LACKING_METHODS } from "./jdk-names.js";
import { boxed, OBJECT } from "./library-types.js";
import { isFunction, readArguments, resolveCall } from "./overloads.js";
import { fail, unsupported, unsupportedSyntax } from "./rejection.js";
import { typeNodeOf } from "./scope.js";
import {
  ancestors,
  declarationsOf,
  isLibraryClass,
  isString,
  isSubtype,
  methodsOf,
  UNKNOWN,
  upperBound,
} from "./types.js";
import { checkAccess, receiver, thisValue } from "./variables.js";

/** @import { Value } from "./conversions.js" */
/** @import { Argument, Call } from "./overloads.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { ClassInfo, Method, Signature, Type } from "./types.js" */
/** @import { Receiver } from "./variables.js" */

// Strings and arrays have these too, so runtime/objects.js dispatches them.
const UNIVERSAL = new Set(["equals", "hashCode", "toString", "compareTo", "getClass"]);
// The library has only some of the methods of these, which the student's classes inherit.
const PARTIAL =
  /^(Throwable|Enum|Point|Comparator|Iterator|Iterable|\w*(Function|Predicate|Consumer|Operator))$/;

/** Whether the type has no method of that name in Java that it lacks here. @param {Type} type @param {string} name */
export function isFullyKnown(type, name) {
  const [own, ...above] = ancestors(type).map(({ info }) => info);
  /** @param {ClassInfo} info */
  const lacksIt = (info) => info.isLibrary && LACKING_METHODS.get(info.name)?.includes(name);
  if (lacksIt(/** @type {ClassInfo} */ (OBJECT.info))) return false;
  if (own?.isLibrary) {
    // Of a method that the library has, it may lack an overload.
    const isAbsent = name !== "new" && methodsOf(type, name).length === 0;
    return isAbsent && LACKING_METHODS.has(own.name) && ![own, ...above].some(lacksIt);
  }
  return name === "new" || !above.some((info) => info.isLibrary && PARTIAL.test(info.name));
}

/**
 * Rejects a call that nothing matches. That is an error only if every candidate is known to us.
 * @param {Type} type @param {string} name @param {Argument[]} args @param {Node} node @param {Scope} scope
 * @returns {never}
 */
function refuseCall(type, name, args, node, scope) {
  const types = args.map((arg) =>
    isFunction(arg.node) ? UNKNOWN : (arg.value ?? expression(arg.node, scope)).type,
  );
  const call = `${name === "new" ? `new ${type.name}` : name}(${types.join(", ")})`;
  const overloads = methodsOf(type, name);
  // A collection has no other `add` or `put` that might take the wrong type of element.
  const takesElement = overloads
    .map(({ method }) => method)
    .filter(({ isStatic, parameters }) => !isStatic && parameters.length === args.length)
    .some(({ parameters }) => name !== "new" && parameters.some((parameter) => parameter.bound));
  if (!isFullyKnown(type, name) && !takesElement) {
    unsupported(node, "java.unsupported.member", name === "new" ? call : `${type.name}.${call}`);
  }
  if (overloads.length === 0) mismatch(node, "java.error.unknown-member", call, type);
  if (types.includes(UNKNOWN)) uninferred(node);
  const expected = overloads.map(({ parameters }) => `(${parameters.join(", ")})`);
  fail(node, "java.error.arguments", call, expected.join(", "));
}

/** Catches `Arrays.fill(grid, 0)` on an `int[][]`, since arrays of objects do not know their type at run time. @param {Method} method @param {Argument[]} args */
function fillsWithWrongType({ owner, name, parameters }, args) {
  if (!isLibraryClass(owner.type, "Arrays") || name !== "fill" || !parameters.at(-1)?.bound)
    return false;
  const [element, value] = [args[0].value?.type.element, args.at(-1)?.value?.type];
  return element && value && !mayOverlap(element, boxed(value));
}

/** @param {Call} call @param {Node} node @param {Scope} scope */
function checkedArguments({ method, args }, node, scope) {
  checkAccess(method, node, scope);
  for (const type of method.throws) scope.body.mayThrow(type, node);
  return method.isLocated ? ["line", ...args] : args;
}

/** Whether the call can only reach the method being translated. @param {Method} method @param {Scope} scope */
function isRecursion(method, { body, unit }) {
  if (method !== body.method || !body.mayYield) return false;
  const heirs = unit.classes.filter((info) =>
    info.supertypes.some((type) => type.info === method.owner),
  );
  return (
    method.isStatic || method.isPrivate || (method.owner.kind === "class" && heirs.length === 0)
  );
}

/**
 * @param {Receiver} object
 * @param {Node} objectNode
 * @param {string} name
 * @param {Argument[]} args
 * @param {Node} node
 * @param {Scope} scope
 * @param {Type} [expected]
 * @returns {Value}
 */
export function invoke(object, objectNode, name, args, node, scope, expected) {
  const { type } = object;
  const target = object.code && nonNull(object.code, `invoke "${type.name}.${name}()"`, objectNode);
  if (type.element && name === "clone" && args.length === 0)
    return { code: `${target}.slice()`, type };
  const call =
    resolveCall(methodsOf(type.element ? OBJECT : type, name), args, node, scope, expected) ??
    refuseCall(type, name, args, node, scope);
  const { method, returns } = call;
  const { owner, js } = method;
  const list = checkedArguments(call, node, scope);
  if (!method.isStatic && !target) fail(node, "java.error.static-context", name);

  let code;
  if (isRecursion(method, scope) && objectNode.kind !== "super") {
    scope.body.recursionLine = node.line;
    code = `(yield ${method.isStatic ? owner.js : target}.${js}$steps(${list}))`;
  } else if (fillsWithWrongType(method, args)) {
    code = `$.refuseToStore(${list.at(-1)})`;
  } else if (method.isStatic) {
    code = object.code
      ? `(${object.code}, ${owner.js}.${js}(${list}))`
      : `${owner.js}.${js}(${list})`;
  } else if (objectNode.kind === "super") {
    code = `${upperBound(type).info?.js}.prototype.${js}.call(${[target, ...list]})`;
  } else if (owner.isLibrary && UNIVERSAL.has(js)) {
    code = `$.${js}(${[target, ...list]})`;
  } else if (isString(type) || isLibraryClass(type, "CharSequence")) {
    const string = isString(type) ? target : `$.text(${target})`;
    code = `J.String.prototype.${js}.call(${[string, ...list]})`;
  } else {
    code = `${target}.${js}(${list})`;
  }
  if (owner.isLibrary)
    code = scope.probes.change(
      code,
      args.some(({ value }) => value?.type.element),
    );
  return { code, type: returns };
}

/** The class or instance that an unqualified call means. @param {string} name @param {Node} node @param {Scope} from @returns {Receiver} */
function implicitReceiver(name, node, from) {
  for (const { scope, hasThis } of from.outwards()) {
    const { type, self } = scope.owner;
    const isMember = (/** @type {Signature} */ { method }) =>
      !method.isPrivate || method.owner === scope.owner;
    if (scope.isClassBody && declarationsOf(type, name).some(isMember)) {
      return { type, code: hasThis ? self : undefined };
    }
  }
  const sources = from.unit.imports.staticSources(name, node);
  const source = sources.find((info) => declarationsOf(info.type, name).length > 0) ?? sources[0];
  return { type: (source ?? from.owner).type };
}

/** @param {Node} node @param {Scope} scope @param {Type} [expected] */
export function methodCall(node, scope, expected) {
  const name = node.get("MethodName");
  const [first, second] = node.children;
  if (second.kind === "super") unsupportedSyntax(node);
  const object = first === name ? implicitReceiver(name.text, node, scope) : receiver(first, scope);
  const args = readArguments(node.last.children, scope);
  return invoke(object, first, name.text, args, node, scope, expected);
}

/**
 * An object is made in two steps: JavaScript's `new` gives its fields their defaults, and then one
 * of its constructors runs as a method. This gives the second step, as in `.new$int(3)`.
 * @param {Type} type @param {Argument[]} args @param {Node} node @param {Scope} scope
 * @param {{expected?: Type}} [diamond] If the type arguments are to be inferred.
 */
export function constructorCall(type, args, node, scope, diamond) {
  const info = /** @type {ClassInfo} */ (type.info);
  const made = diamond ? info.type : type;
  /** @type {Signature[]} */
  const signatures = methodsOf(made, "new").map(({ method, parameters }) => ({
    method: diamond ? { ...method, typeParameters: info.typeParameters } : method,
    parameters,
    returns: made,
  }));
  const call =
    resolveCall(signatures, args, node, scope, diamond?.expected) ??
    refuseCall(type, "new", args, node, scope);
  return { code: `.${call.method.js}(${checkedArguments(call, node, scope)})`, type: call.returns };
}

/** The enclosing instance that a new object of an inner class holds. @param {ClassInfo} info @param {Node} node @param {Scope} scope */
function outerInstance(info, node, scope) {
  if (!(info instanceof SourceClass && info.isInner && info.outer)) return "";
  const { type } = info.outer;
  return thisValue(node, scope, (owner) => isSubtype(owner.type, type)).code;
}

/**
 * @param {Type} type @param {Argument[]} args @param {Node} node @param {Scope} scope
 * @param {{expected?: Type}} [diamond] @param {string} [outer]
 * @returns {Value}
 */
export function instantiate(type, args, node, scope, diamond, outer) {
  const { info } = type;
  if (!info || info.isAbstract || info.kind === "enum")
    fail(node, "java.error.abstract", type.name);
  const call = constructorCall(type, args, node, scope, diamond);
  const made = `new (${info.isLibrary ? info.js : `$.use(${info.js})`})`;
  return {
    code: `${made}(${outer ?? outerInstance(info, node, scope)})${call.code}`,
    type: call.type,
  };
}

/** @param {Node} node @param {Scope} scope @param {Type} [expected] @returns {Value} */
export function objectCreation(node, scope, expected) {
  const typeNode = typeNodeOf(node);
  const outer = node.children[0].kind === "new" ? undefined : expression(node.children[0], scope);
  const outerInfo = outer?.type.info;
  const type = (outerInfo instanceof SourceClass ? outerInfo.scope : scope).resolveType(typeNode);
  const diamond = typeNode.find("TypeArguments")?.children.length === 0 ? { expected } : undefined;
  const args = readArguments(node.get("ArgumentList").children, scope);
  const body = node.find("ClassBody");
  if (!body) return instantiate(type, args, node, scope, diamond, outer?.code);

  if (outer || !type.info) unsupportedSyntax(node);
  let call = { code: "", type };
  if (type.info.kind !== "interface") call = constructorCall(type, args, node, scope, diamond);
  else if (diamond) call.type = expected?.info === type.info ? expected : uninferred(node);
  const { info, code } = anonymousClass(body, call.type, scope);
  const made = `new ($.use(${code}))(${outerInstance(type.info, node, scope)})`;
  return { code: `${made}${call.code}.initialise${info.id}()`, type: info.type };
}
