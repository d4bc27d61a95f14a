// Turns a solution into the text of a function. Edits never add a line, so that the browser's line
// numbers are the student's.
import { parse } from "acorn";
import MagicString from "magic-string";
import { addProbes } from "../trace/probes.js";
import { unclosedBraceIn } from "./braces.js";
import { addGuards, addSizeChecks } from "./guards.js";
import { HOOKS } from "./hooks.js";
import { rewriteModuleSyntax } from "./module-syntax.js";

/** @import { Compilation } from "../../../host/contract.js" */

/**
 * @typedef {object} Program
 * @property {string} source
 * @property {string} code Evaluates to a function of the hooks and of CommonJS's five variables,
 *   which returns the program as a function.
 * @property {boolean} isModule
 * @property {boolean} traced
 */

export const FILE_NAME = "solution.js";

/** As Node does, tries what is no script as a module. @param {string} source */
function parseEitherWay(source) {
  const options = /** @type {const} */ ({ ecmaVersion: "latest", locations: true });
  try {
    return parse(source, { ...options, sourceType: "commonjs" });
  } catch (/** @type {any} */ asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (/** @type {any} */ asModule) {
      const isModule = /sourceType: module|outside a module/.test(asScript.message);
      throw isModule || asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

/**
 * What `Function(...parts)` would compile, with size checks. It evaluates to a function of the hooks.
 * @param {unknown[]} parts The parameters, and then the body.
 */
export function compileFunction(parts) {
  const source = `(function (${parts.slice(0, -1)}\n) {${parts.at(-1) ?? ""}\n})`;
  const text = new MagicString(source);
  addSizeChecks(parse(source, { ecmaVersion: "latest" }), text);
  return `(${HOOKS})=>${text}`;
}

/** @param {string} source @param {{traced: boolean}} options @returns {Compilation<Program>} */
export function compile(source, { traced }) {
  let tree;
  try {
    tree = parseEitherWay(source);
  } catch (/** @type {any} */ error) {
    if (!error.loc) throw error;
    const text = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    // An unclosed bracket is noticed at the very end, which may be past the last line.
    const line = Math.min(error.loc.line, source.trimEnd().split("\n").length);
    const place = line === error.loc.line ? { line, column: error.loc.column + 1 } : { line };
    const diagnostic = { message: { code: "verbatim", args: [text] }, ...place };
    const brace = unclosedBraceIn(source);
    const advice = { message: { code: "runner.unclosed-brace", args: [] }, line: brace };
    return { status: "error", diagnostics: brace ? [advice, diagnostic] : [diagnostic] };
  }
  const isModule = tree.sourceType === "module";
  const text = new MagicString(source.replace(/^#!/, "//"));
  const imports = rewriteModuleSyntax(tree, text);
  addSizeChecks(tree, text);
  if (traced) addProbes(tree, text);
  else addGuards(tree, text);
  const head = isModule
    ? `(${HOOKS})=>async function(){"use strict";${imports}`
    : `(${HOOKS},exports,require,module,__filename,__dirname)=>function(){`;
  const code = `${head}${text}\n}\n//# sourceURL=${FILE_NAME}`;
  return { status: "ok", diagnostics: [], artifact: { source, code, isModule, traced } };
}
