// Chooses among overloads, infers type arguments and converts the arguments of a call.
//
// Inference is simpler than Java's. Type variables are bound first by the plain arguments, then by
// the target type, then by lambdas and by arguments that needed a target type themselves. In
// `list.sort(Comparator.comparingInt(p -> p.time))`, the inner call cannot be translated alone, so
// it waits for `sort` to be chosen; its target `Comparator<Turn>` then gives `p` its type.
import { arrayLiteral } from "./arrays.js";
import { convert, isConvertible, textOf } from "./conversions.js";
import { expression } from "./expressions.js";
import { lambdaParameters } from "./lambdas.js";
import { boxed, OBJECT } from "./library-types.js";
import { fail, Rejection } from "./rejection.js";
import {
  CHAR,
  commonAncestor,
  erasure,
  functionOf,
  hasUnknown,
  isLibraryClass,
  isPrimitive,
  isReference,
  isString,
  isSubtype,
  NULL,
  substitute,
  TEXT,
  UNKNOWN,
  VOID,
  viewAs,
} from "./types.js";

/** @import { Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Method, Signature, Type } from "./types.js" */

/** @typedef {{node: Node, value?: Value}} Argument It has no value while it waits for a target type. */
/** @typedef {{method: Method, args: string[], returns: Type}} Call */

/** @param {Node} node */
export const isFunction = (node) =>
  /^(LambdaExpression|MethodReference)$/.test(node.unwrapped.kind);

/** @param {Node[]} nodes @param {Scope} scope @returns {Argument[]} */
export function readArguments(nodes, scope) {
  return nodes.map((node) => {
    if (isFunction(node)) return { node };
    try {
      return { node, value: expression(node, scope) };
    } catch (error) {
      if (error instanceof Rejection && /->|::/.test(node.text)) return { node };
      throw error;
    }
  });
}

/** @param {Argument} argument @param {Type} parameter @param {boolean} mayBox */
function accepts({ node, value }, parameter, mayBox) {
  if (isFunction(node)) {
    const arity = functionOf(parameter)?.parameters.length;
    if (node.unwrapped.kind === "MethodReference") return arity !== undefined;
    return arity === lambdaParameters(node.unwrapped).length;
  }
  if (!value) return true;
  if (parameter === TEXT) return value.type !== VOID;
  return mayBox ? isConvertible(value.type, parameter) : isSubtype(value.type, parameter);
}

/** @param {Type[]} parameters @param {number} count The number of arguments. */
function spread(parameters, count) {
  const element = /** @type {Type} */ (parameters[parameters.length - 1].element);
  return Array.from({ length: count }, (_, i) =>
    i < parameters.length - 1 ? parameters[i] : element,
  );
}

/** Java's three rounds: without boxing, with it, and with variable arguments. @param {Signature[]} signatures @param {Argument[]} args */
export function applicable(signatures, args) {
  for (const round of ["exact", "boxing", "varargs"]) {
    const isSpread = round === "varargs";
    const matches = signatures
      .filter(({ method, parameters: { length } }) =>
        isSpread ? method.isVarargs && args.length >= length - 1 : args.length === length,
      )
      .map((signature) => {
        const types = isSpread ? spread(signature.parameters, args.length) : signature.parameters;
        return { signature, types, isSpread };
      })
      .filter(({ types }) => args.every((arg, i) => accepts(arg, types[i], round !== "exact")));
    if (matches.length > 0) return matches;
  }
  return [];
}

/** Binds the variables in `pattern` so that it matches `actual`. @param {Type} pattern @param {Type} actual @param {Map<Type, Type>} bindings */
export function unify(pattern, actual, bindings) {
  const bound = bindings.get(pattern);
  if (actual === UNKNOWN || actual === NULL || actual === VOID) return;
  if (bound) {
    const type = boxed(actual);
    const isBetter = hasUnknown(bound) || !isSubtype(type, bound);
    const lowest = isSubtype(bound, type) ? type : (commonAncestor([bound, type]) ?? OBJECT);
    if (isBetter) bindings.set(pattern, lowest);
  } else if (pattern.element && actual.element) {
    unify(pattern.element, actual.element, bindings);
  } else if (pattern.info) {
    const view = viewAs(actual, pattern.info);
    const [patterns, actuals] = view
      ? [pattern.args, view.args]
      : [viewAs(pattern, actual.info)?.args ?? [], actual.args];
    for (const [i, arg] of patterns.entries()) if (actuals[i]) unify(arg, actuals[i], bindings);
  }
}

/** Library methods get strings as JavaScript's own, and null only where they accept it. @param {Value} value @param {Method} method @param {number} index */
function forLibrary({ code }, method, index) {
  const declared = method.parameters[index];
  const acceptsNull = method.acceptsNull?.[index];
  if (isString(declared) || isLibraryClass(declared, "CharSequence")) {
    return acceptsNull
      ? `(${code}?.toString().valueOf() ?? null)`
      : `$.text(${code} ?? $.nullPointer())`;
  }
  const isFree =
    acceptsNull || isPrimitive(declared) || declared.bound || isLibraryClass(declared, "Object");
  return isFree ? code : `(${code} ?? $.nullPointer())`;
}

/** @param {ReturnType<typeof applicable>[number]} match @param {Argument[]} args @param {Scope} scope @param {Type} [expected] @returns {Call} */
function bind({ signature, types, isSpread }, args, scope, expected) {
  const { method, returns } = signature;
  const bindings = new Map(method.typeParameters.map((variable) => [variable, UNKNOWN]));
  for (const [i, { value }] of args.entries()) if (value) unify(types[i], value.type, bindings);
  if (expected && isReference(expected) && !returns.bound) {
    const hints = new Map(method.typeParameters.map((variable) => [variable, UNKNOWN]));
    unify(returns, expected, hints);
    for (const [variable, type] of bindings) {
      if (hasUnknown(type)) bindings.set(variable, hints.get(variable) ?? type);
    }
  }
  const codes = args.map(({ node, value: early }, i) => {
    const takesTarget = node.kind === "SwitchExpression" && types[i] !== TEXT;
    const isSettled = early && !hasUnknown(early.type) && !takesTarget;
    const target = types[i] === TEXT ? OBJECT : substitute(types[i], bindings);
    const value = isSettled ? early : expression(node, scope, target);
    if (!isSettled) unify(types[i], value.type, bindings);
    if (types[i] === TEXT) {
      return value.type.element === CHAR ? `$.charsText(${value.code})` : textOf(value, node);
    }
    // The library's signatures leave out wildcards, so their type arguments are not checked.
    const converted = convert(value, method.owner.isLibrary ? erasure(types[i]) : types[i], node);
    const isInArray = isSpread && i >= method.parameters.length - 1;
    return method.owner.isLibrary && !isInArray ? forLibrary(converted, method, i) : converted.code;
  });
  if (isSpread) {
    const last = method.parameters.length - 1;
    codes.push(
      arrayLiteral(/** @type {Type} */ (method.parameters[last].element), codes.splice(last)),
    );
  }
  return { method, args: codes, returns: substitute(returns, bindings) };
}

/** @param {Signature[]} signatures @param {Argument[]} args @param {Node} node @param {Scope} scope @param {Type} [expected] @returns {Call | undefined} */
export function resolveCall(signatures, args, node, scope, expected) {
  const matches = applicable(signatures, args);
  if (matches.length === 0) return undefined;
  const best = matches.find(({ types }) =>
    matches.every((other) => types.every((type, i) => isSubtype(type, other.types[i]))),
  );
  const isWaiting = args.some(({ value }) => !value || hasUnknown(value.type));
  if (!isWaiting) {
    return bind(
      best ?? fail(node, "java.error.ambiguous", node.text.slice(0, 40)),
      args,
      scope,
      expected,
    );
  }
  // Only translating the waiting arguments can tell the remaining overloads apart.
  let firstError;
  for (const match of new Set([best ?? matches[0], ...matches])) {
    try {
      return bind(match, args, scope, expected);
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
}
