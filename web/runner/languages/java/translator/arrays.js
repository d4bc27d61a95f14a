// Making arrays, and reading and writing their elements.
import { mismatch, nonNull } from "./conversions.js";
import { expression, expressionAs } from "./expressions.js";
import { fail } from "./rejection.js";
import { typeNodeOf } from "./scope.js";
import { BOOLEAN, INT, isPrimitive } from "./types.js";

/** @import { Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */
/** @import { Place } from "./variables.js" */

/** @param {Type} element @param {string[]} items */
export function arrayLiteral(element, items) {
  return isPrimitive(element) ? `$.arrayOf("${element.name}", [${items}])` : `[${items}]`;
}

/** @param {Type} type @param {string[]} lengths Of the dimensions that are given. @returns {Value} */
export function newArray(type, lengths) {
  const element = lengths.reduce((array) => /** @type {Type} */ (array.element), type);
  return { code: `$.newArray(${JSON.stringify(element.name)}, [${lengths}])`, type };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function arrayCreation(node, scope) {
  const element = typeNodeOf(node);
  if (element.kind === "GenericType" && !element.text.includes("?")) {
    fail(node, "java.error.generic-array", element.text);
  }
  const type = scope.resolveType(element, node);
  const lengths = node.all("Dimension").map((dimension) => dimension.children[0]);
  const given = lengths.filter(Boolean);
  const initialiser = node.find("ArrayInitializer");
  if (
    initialiser ? given.length > 0 : !lengths[0] || given.some((length, i) => length !== lengths[i])
  ) {
    fail(node, "java.error.array-size");
  }
  if (initialiser) return arrayInitialiser(initialiser, scope, type);
  return newArray(
    type,
    given.map((length) => expressionAs(length, scope, INT).code),
  );
}

/** @param {Node} node @param {Scope} scope @param {Type} [type] @returns {Value} */
export function arrayInitialiser(node, scope, type) {
  const element = type?.element;
  if (!element) fail(node, "java.error.mismatch", "{…}", String(type ?? "var"));
  const items = node.children.map((item) => expressionAs(item, scope, element).code);
  return { code: arrayLiteral(element, items), type };
}

/** @param {Node} node @param {Scope} scope @returns {Place} */
export function elementPlace(node, scope) {
  const [arrayNode, indexNode] = node.children;
  const array = expression(arrayNode, scope);
  const type = array.type.element ?? mismatch(node, "java.error.not-array", array.type);
  const index = expressionAs(indexNode, scope, INT);
  const [a, i] = [scope.body.temporary(), scope.body.temporary()];
  const kind = isPrimitive(type) ? type.name : "object";
  // An element that is null or absent takes the slow way, which tells the two apart.
  const load = `(${nonNull(a, `load from ${kind} array`, arrayNode)}[${i}] ?? $.checkIndex(${a}, ${i}))`;
  return {
    type,
    setup: [`${a} = ${array.code}`, `${i} = ${index.code}`],
    read: type === BOOLEAN ? `(${load} !== 0)` : load,
    write(code) {
      const value = scope.body.temporary();
      const store = scope.probes.store(a, `${a}[${i}] = ${value}`);
      return `(${value} = ${code}, ${a}?.[${i}] ?? $.checkStore(${a}, ${i}), ${store})`;
    },
  };
}
