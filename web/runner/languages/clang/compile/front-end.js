// From the student's source to LLVM IR, or to the reason why not.
//
// Reading the headers is most of a check's time, so the first attempt is the cheapest that usually
// works. Further ones follow only where the errors suggest that a judge's GCC might not have them.

import { adapt, looksLikeCpp } from "./dialect.js";
import { diagnostic, limitBehind, ownPlaceOf, readErrors, SOURCE_NAME } from "./errors.js";
import { clashesOnJudge, clashIn } from "./name-clashes.js";
import { RENAMED_SUFFIX, repair } from "./repairs.js";
import { indexOfColumn, withoutComments } from "./source.js";
import { CLANG } from "./toolchain.js";

/** @import { Diagnostic } from "../../../host/contract.js" */
/** @import { CompileError } from "./errors.js" */
/** @import { Preambles } from "./preamble.js" */
/** @import { Toolchain } from "./toolchain.js" */

/** @typedef {{toolchain: Toolchain, preambles: Preambles}} Tools */

/**
 * @typedef {object} Translation
 * @property {"ok" | "error" | "unsupported"} status
 * @property {Diagnostic[]} diagnostics
 * @property {string} ir Empty unless "ok".
 * @property {string} [dialect] The flags that it compiled under.
 * @property {string} source As it was compiled: the IR's columns are in this text.
 */

const MAX_REPAIRS = 3;
const MAX_SHOWN_ERRORS = 10;

const NOT_FOUND =
  /(?:undeclared identifier|type name|(?:member|template|type) named|call to) '(\w+)'/;
const ERRORS_OF_LEAN_CPP = /undefined template|incomplete type|'auto' not allowed|no matching con/;
const CPP20_SYNTAX = /<=>|\b(concept|requires|consteval|using enum)\b/;

const FLAGS = `
  -disable-llvm-passes -disable-O0-optnone -debug-info-kind=limited -dwarf-version=4
  -fgnuc-version=4.2.1 -fwrapv -fno-finite-loops -relaxed-aliasing -Wno-everything
  -fno-caret-diagnostics -ferror-limit 200 -ftemplate-backtrace-limit=0
  -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -include /usr/judge/prelude.h -I.
  -fsanitize=array-bounds,integer-divide-by-zero,null,return -fsanitize-recover=array-bounds,null
  -fsanitize-ignorelist=unchecked -internal-isystem /usr/judge`;
const CPP_FLAGS = `
  -x c++ -D_GNU_SOURCE -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -internal-isystem /usr/include/c++/v1`;
const C_LIBRARY = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";

const C = "-x c -std=gnu17";
// Headers that include only what they need are read in little over half the time.
const LEAN_CPP = `${CPP_FLAGS} -std=gnu++17 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES`;
// With what headers have always brought along, C++20, and the whole of bits/stdc++.h.
const FULL_CPP = `${CPP_FLAGS} -std=gnu++20`;

// `throw` and `try` compile, without the unwinding that WASI lacks: see run/faults.js.
const EXCEPTIONS = "-fcxx-exceptions -fexceptions -fignore-exceptions";

/**
 * Compiles as C, LEAN_CPP or FULL_CPP, repairing what can be repaired.
 * @param {Tools} tools @param {string} dialect @param {string} text @param {string[]} emptyHeaders
 */
async function attempt({ toolchain, preambles }, dialect, text, emptyHeaders) {
  const mayThrow = dialect !== C && /\b(throw|try)\b/.test(withoutComments(text));
  const baseFlags = [FLAGS, dialect, mayThrow ? EXCEPTIONS : "", C_LIBRARY]
    .join(" ")
    .trim()
    .split(/\s+/);
  const headers = Object.fromEntries(emptyHeaders.map((name) => [name, ""]));
  const baseInputs = { ...headers, unchecked: "src:/usr/*" };
  const { flags, inputs } = await preambles.apply(text, baseFlags, baseInputs);
  const command = [...CLANG, "-emit-llvm", ...flags, SOURCE_NAME];
  // GCC lets C's `main` return nothing, and WASI's start-up code does not.
  let source = dialect === C ? text.replace(/\bvoid(?=\s+main\s*\()/, "int ") : text;
  for (let repairs = 0; ; repairs++) {
    const { log, output } = await toolchain.run(command, { ...inputs, [SOURCE_NAME]: source });
    if (output) return { source, dialect, errors: [], ir: new TextDecoder().decode(output) };
    const errors = readErrors(log);
    if (errors.length === 0) throw new Error(log);
    const repaired = repairs < MAX_REPAIRS ? repair(source, errors) : source;
    if (repaired === source) return { source, dialect, errors, ir: "" };
    source = repaired;
  }
}

/**
 * Whether FULL_CPP might not have this error.
 * @param {CompileError} error @param {string} source @param {Toolchain} toolchain
 */
function mayNeedMore({ text, isOwn, line }, source, toolchain) {
  const name = NOT_FOUND.exec(text)?.[1];
  // One or two letters are a variable, though the library has parameters of every such name.
  if (name) return name.length > 2 && toolchain.libraryMentions(name);
  return !isOwn || ERRORS_OF_LEAN_CPP.test(text) || CPP20_SYNTAX.test(source.split("\n")[line - 1]);
}

/** @param {CompileError} error @param {string} compiled @param {string} original @returns {Diagnostic} */
function describe(error, compiled, original) {
  const place = ownPlaceOf(error);
  const text = error.text.replaceAll(RENAMED_SUFFIX, "").replaceAll("std::__2::", "std::");
  const result = diagnostic("verbatim", [text], place?.line ?? null);
  if (!place) return result;
  const [edited, written] = [compiled, original].map(
    (source) => source.split("\n")[place.line - 1] ?? "",
  );
  const index = indexOfColumn(edited, place.column);
  return written.startsWith(edited.slice(0, index)) ? { ...result, column: index + 1 } : result;
}

/**
 * @param {CompileError[]} errors @param {string} compiled @param {string} original @param {boolean} isC
 * @returns {Pick<Translation, "status" | "diagnostics">}
 */
function refuse(errors, compiled, original, isC) {
  const limit = limitBehind(errors[0], withoutComments(compiled), isC);
  if (limit) return { status: "unsupported", diagnostics: [limit] };
  // A name that is not declared gives the same error at each use.
  const shown = errors
    .filter((error) => error === errors.find(({ text }) => text === error.text))
    .slice(0, MAX_SHOWN_ERRORS)
    .map((error) => describe(error, compiled, original));
  const clash = clashIn(errors[0], compiled);
  if (!clash) return { status: "error", diagnostics: shown };
  if (!clashesOnJudge(clash.name, compiled)) {
    return {
      status: "unsupported",
      diagnostics: [diagnostic("clang.name-clash", [clash.name], clash.line)],
    };
  }
  // The errors after the first are its echoes, one at each use of the name.
  return {
    status: "error",
    diagnostics: [diagnostic("compile.name-clash", [clash.name], clash.line), shown[0]],
  };
}

/** @param {Tools} tools @param {string} original @param {string} language @returns {Promise<Translation>} */
export async function translate(tools, original, language) {
  const { source, emptyHeaders } = adapt(original);
  const under = (/** @type {string} */ dialect) => attempt(tools, dialect, source, emptyHeaders);

  let isC = language === "c" && !looksLikeCpp(source);
  let result = await under(isC ? C : LEAN_CPP);
  if (!result.ir && (isC || mayNeedMore(result.errors[0], result.source, tools.toolchain))) {
    const second = await under(isC ? LEAN_CPP : FULL_CPP);
    if (second.ir) isC = false;
    if (second.ir || (!isC && second.errors.length < result.errors.length)) result = second;
  }
  if (!result.ir) return { ...refuse(result.errors, result.source, original, isC), ir: "", source };
  const warnings = language === "c" && !isC ? [diagnostic("warning.cpp-in-c", [], null)] : [];
  return {
    status: "ok",
    diagnostics: warnings,
    ir: result.ir,
    source: result.source,
    dialect: result.dialect,
  };
}

/** @param {Tools} tools @param {string} text @param {string} dialect @returns {Promise<Translation>} */
export async function translateDraft(tools, text, dialect) {
  const adapted = adapt(text);
  const { source, errors, ir } = await attempt(
    tools,
    dialect,
    adapted.source,
    adapted.emptyHeaders,
  );
  const diagnostics = errors.map((error) =>
    diagnostic("verbatim", [error.text], ownPlaceOf(error)?.line ?? null),
  );
  return { status: ir ? "ok" : "error", diagnostics, ir, source };
}
