// From LLVM IR to a WebAssembly program.
//
// It is not optimised: that would take more seconds than a check wins back, and would let undefined
// behaviour change lines that are far from it.

import { diagnostic } from "./errors.js";
import { lineOf, withoutComments } from "./source.js";
import { CLANG } from "./toolchain.js";

/** @import { Compilation } from "../../../host/contract.js" */
/** @import { Layout } from "../ir/memory-layout.js" */
/** @import { Toolchain } from "./toolchain.js" */

// The wrapped function and the imports are those of run/faults.js.
const LINK = `
  wasm-ld -L/usr/lib/wasm32-wasip1 -L/usr/lib/wasm32-unknown-wasip1
  /usr/lib/wasm32-wasip1/crt1-command.o program.o -lc++ -lc++abi -lc-printscan-long-double -lc
  -lwasi-emulated-process-clocks -lclang_rt.builtins --strip-all --fatal-warnings --stack-first
  --export=__judge_line --export=__stack_pointer --wrap=abort --allow-undefined-file=imports`;

/** @param {string} ir @param {RegExp} pattern */
const declaredIn = (ir, pattern) =>
  [...ir.matchAll(/^declare .*?@(\w+)\(/gm)]
    .map((match) => match[1])
    .filter((name) => pattern.test(name));

/**
 * @param {string} log @param {string} source @param {Toolchain} toolchain
 * @returns {Compilation<never>}
 */
function refuse(log, source, toolchain) {
  /** @param {string} name */
  const lineWith = (name) => lineOf(withoutComments(source), new RegExp(`\\b${name}\\b`));
  const symbol = /undefined symbol: (.*)/.exec(log)?.[1];
  const name = symbol && /(\w+)(\(|$)/.exec(symbol)?.[1];
  if (!symbol || !name) {
    const [reason] = log.replace(/^wasm-ld: (error|warning): /, "").split("\n");
    return { status: "unsupported", diagnostics: [diagnostic("clang.only-gcc", [reason], null)] };
  }
  const isLibrary =
    /^(std::|__)/.test(symbol) || (symbol === name && toolchain.libraryMentions(name));
  return isLibrary
    ? { status: "unsupported", diagnostics: [diagnostic("clang.missing", [name], lineWith(name))] }
    : {
        status: "error",
        diagnostics: [diagnostic("clang.undefined-name", [name], lineWith(name))],
      };
}

/**
 * @param {Toolchain} toolchain
 * @param {string} ir
 * @param {Layout} layout
 * @param {string} source
 * @returns {Promise<Compilation<Uint8Array<ArrayBuffer>>>}
 */
export async function link(toolchain, ir, layout, source) {
  const object = await toolchain.run([...CLANG, "-O0", "-emit-obj", "-x", "ir", "ir"], { ir });
  if (!object.output) throw new Error(object.log);

  const places = [
    "-z",
    `stack-size=${layout.stackBytes}`,
    `--global-base=${layout.globalBase}`,
    `--max-memory=${layout.maxBytes}`,
  ];
  const imports = [
    "__wrap_abort",
    "system",
    ...declaredIn(ir, /^__(judge_|ubsan_|cxa_(allocate_exception|throw|rethrow)$)/),
  ].join("\n");
  const program = await toolchain.run([...LINK.trim().split(/\s+/), ...places], {
    "program.o": object.output,
    imports,
  });
  if (!program.output) return refuse(program.log, source, toolchain);
  return { status: "ok", diagnostics: [], artifact: program.output };
}
