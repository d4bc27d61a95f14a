// The two edits to a program that is not traced.
//
// Each round of a loop calls `tick`, so that the worker can stop an endless loop by itself and tell
// its line. Each statement notes its line, because WebKit's stacks have none for evaluated code.
import { ancestor } from "acorn-walk";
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
