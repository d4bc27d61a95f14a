// Reads Clang's errors, and tells the student's from those that only this toolchain has.

import { includesOf } from "./source.js";

/** @import { Diagnostic } from "../../../host/contract.js" */
/** @import { Place } from "./source.js" */

/** @typedef {Place & {isOwn: boolean, file: string, text: string}} Remark `isOwn`: in the student's file. */
/** @typedef {Remark & {notes: Remark[]}} CompileError */

export const SOURCE_NAME = "solution";

// What GCC on Linux has and WASI or libc++ does not.
const FOREIGN_HEADER =
  /^(bits|ext|tr1|sys|linux|experimental)\/|intrin\.h$|^(c?setjmp|c?signal|omp|termios|execinfo)(\.h)?$/;
const FOREIGN_NAME =
  /(?:undeclared|no member|unknown type|incomplete type).*'(?:struct )?(__\w+|_Find_\w+|[gs]etrlimit|rlimit|fork|exec[lv]p?|popen|pipe|dup2?|kill|alarm|tmpfile)'/;
const GNU_EXTENSION = /variable-sized object|variable length array in structure|put constraint/;

/** @param {string} log @returns {CompileError[]} */
export function readErrors(log) {
  /** @type {CompileError[]} */
  const errors = [];
  for (const match of log.matchAll(/^(.+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)/gm)) {
    const [, file, line, column, kind, text] = match;
    const isOwn = file === SOURCE_NAME;
    const remark = { file, isOwn, line: Number(line), column: Number(column), text };
    if (kind === "error") errors.push({ ...remark, notes: [] });
    else errors.at(-1)?.notes.push(remark);
  }
  return errors;
}

/** An error inside a template is placed where the student used it. @param {CompileError} error */
export function ownPlaceOf(error) {
  return [error, ...error.notes].find(({ isOwn }) => isOwn);
}

/** @param {string} code @param {string[]} args @param {number | null} line @returns {Diagnostic} */
export function diagnostic(code, args, line) {
  return { message: { code, args }, line };
}

/**
 * @param {CompileError} error
 * @param {string} source
 * @param {boolean} isC
 * @returns {Diagnostic | null} Why the page cannot compile what a judge would.
 */
export function limitBehind(error, source, isC) {
  const line = ownPlaceOf(error)?.line ?? null;
  const header = includesOf(source).find(
    ({ name }) => FOREIGN_HEADER.test(name) && name !== "bits/stdc++.h",
  );
  const isAboutHeader = error.isOwn
    ? error.text.endsWith("file not found") && line === header?.line
    : !line;
  if (header && isAboutHeader)
    return diagnostic("clang.missing", [`<${header.name}>`], header.line);

  const name = FOREIGN_NAME.exec(error.text)?.[1];
  if (name) return diagnostic("clang.missing", [name], line);

  // GNU C has nested functions, but a missing brace gives the same error.
  const isBalanced = source.split("{").length === source.split("}").length;
  const isNested = isC && isBalanced && error.text === "function definition is not allowed here";
  const isGnuOnly = isNested || GNU_EXTENSION.test(error.text);
  // With no line of the student's in it, an error comes from our headers meeting their macros.
  return isGnuOnly || !line ? diagnostic("clang.only-gcc", [error.text], line) : null;
}
