// The edits that hold a program to its limits.
//
// Unless it is traced, each round of a loop calls `tick`, so that the worker can stop an endless loop
// by itself and tell its line. Each statement notes its line, because WebKit's stacks have none for
// evaluated code.
import { ancestor, simple } from "acorn-walk";
import { HOOKS, lineOf } from "./hooks.js";

/** @typedef {any} Node Any of acorn's. */

const LOOP = /^(While|DoWhile|For|ForOf)Statement$/;

/** @param {import("acorn").Program} tree @param {import("magic-string").default} text */
export function addGuards(tree, text) {
  /** @param {Node} statement @param {Node} parent */
  function guard(statement, parent) {
    // A label must stay next to its loop, and a function's braces are its own.
    if (statement.directive || /^(Labeled|Export)|Function/.test(parent.type)) return;
    const isBody = /^(If|While|DoWhile|For|With)/.test(parent.type);
    if (!isBody && statement.type === "BlockStatement") return;
    const tick = LOOP.test(parent.type) ? `${HOOKS}.tick(${lineOf(parent)});` : "";
    const note = `${tick}${HOOKS}.line=${lineOf(statement)};`;
    text.appendRight(statement.start, isBody ? `{${note}` : `;${note}`);
    if (isBody) text.prependLeft(statement.end, "}");
  }

  ancestor(tree, {
    Statement: (statement, _, ancestors) => guard(statement, ancestors.at(-2)),
  });
}

/**
 * `rows[i] = row` becomes `rows[key(rows, i)] = row`, so that memory.js sees the array grow.
 * @param {import("acorn").Program} tree @param {import("magic-string").default} text
 */
export function addSizeChecks(tree, text) {
  simple(tree, {
    AssignmentExpression(/** @type {Node} */ { left, operator }) {
      if (operator !== "=" || !left.computed) return;
      // Only a plain name can be read twice.
      const array = text.original.slice(left.object.start, left.object.end);
      if (!/^(?!super$)[\p{L}\w$.]+$/u.test(array)) return;
      text.appendLeft(left.property.start, `${HOOKS}.key(${array},(`);
      text.appendRight(left.property.end, "))");
    },
  });
}
