// source -> front end -> LLVM IR -> guards and probes -> back end -> WebAssembly

import { addGuards } from "../ir/guards.js";
import { addHeapChecks } from "../ir/heap-checks.js";
import { rewriteLibraryCalls, unsupportedCallIn } from "../ir/library-calls.js";
import { layOutMemory } from "../ir/memory-layout.js";
import { isMain, Module } from "../ir/module.js";
import { addProbes } from "../ir/probes.js";
import { unstackRecursion } from "../ir/recursion.js";
import { Types } from "../ir/types.js";
import { link } from "./back-end.js";
import { diagnostic } from "./errors.js";
import { translate, translateDraft } from "./front-end.js";
import { Preambles } from "./preamble.js";
import { withoutComments } from "./source.js";

/** @import { Compilation, CompileOptions } from "../../../host/contract.js" */
/** @import { Symbols } from "../ir/probes.js" */
/** @import { Translation } from "./front-end.js" */
/** @import { Toolchain } from "./toolchain.js" */

/** @typedef {{wasm: Uint8Array<ArrayBuffer>, symbols: Symbols | null, catches: boolean, source: string}} Program With symbols if it is traced. */

export class Compiler {
  #tools;
  /** A program is traced after it is checked, and need not be read again. @type {{key: string, translation: Translation} | null} */
  #last = null;

  /** @param {Toolchain} toolchain */
  constructor(toolchain) {
    this.#tools = { toolchain, preambles: new Preambles(toolchain) };
  }

  /**
   * @param {string} source
   * @param {CompileOptions} options `language` is "c" or "cpp".
   * @returns {Promise<Compilation<Program>>}
   */
  async compile(source, { language, traced, isDraft }) {
    try {
      const dialect = this.#last?.translation.dialect;
      if (isDraft && dialect)
        return await this.#finish(await translateDraft(this.#tools, source, dialect), false);
      const key = `${language}\n${source}`;
      if (this.#last?.key !== key) {
        this.#last = { key, translation: await translate(this.#tools, source, language) };
      }
      return await this.#finish(this.#last.translation, traced);
    } catch (error) {
      // Clang itself can run out of the browser's stack or memory.
      const [reason] = String(error).split("\n");
      return {
        status: "unsupported",
        diagnostics: [diagnostic("clang.compiler-failed", [reason], null)],
      };
    }
  }

  /** @param {Translation} translation @param {boolean} isTraced @returns {Promise<Compilation<Program>>} */
  async #finish({ status, diagnostics, ir, source }, isTraced) {
    if (status !== "ok") return { status, diagnostics };
    const module = new Module(ir);
    if (!module.functions.some(isMain))
      return { status: "error", diagnostics: [diagnostic("clang.no-main", [], null)] };
    const unsupported = unsupportedCallIn(module, source);
    if (unsupported) return { status: "unsupported", diagnostics: [unsupported] };

    const types = new Types(module);
    rewriteLibraryCalls(module);
    const symbols = isTraced ? addProbes(module, types, source) : null;
    addGuards(module);
    addHeapChecks(module, source);
    const layout = layOutMemory(module, types);
    if (!layout)
      return { status: "unsupported", diagnostics: [diagnostic("clang.too-large", [], null)] };
    unstackRecursion(module);
    const linked = await link(this.#tools.toolchain, String(module), layout, source);
    if (!linked.artifact) return { status: linked.status, diagnostics: linked.diagnostics };
    const catches = /\bcatch\s*\(/.test(withoutComments(source));
    const artifact = { wasm: linked.artifact, symbols, catches, source };
    return { status: "ok", diagnostics, artifact };
  }
}
