// Precompiles the #include lines at the top of a program. That makes one compilation half as long
// again, and each later one with the same lines, as after fixing a bug, a third as long.

import { withoutComments } from "./source.js";
import { CLANG } from "./toolchain.js";

/** @import { Inputs, Toolchain } from "./toolchain.js" */

// Any other line could change what the headers after it mean.
const PREAMBLE =
  /^(?:\s*#\s*(?:include\s*[<"][^>"\n]+[>"]|pragma\s+(?:warning|GCC).*|define\s+_CRT_\w+.*))*/;
const KEPT = 2;

export class Preambles {
  #toolchain;
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Map<string, Uint8Array | null>} Null if it does not compile. */
  #built = new Map();

  /** @param {Toolchain} toolchain */
  constructor(toolchain) {
    this.#toolchain = toolchain;
  }

  /**
   * A visitor's first program is likely to come again. Another is precompiled when it does.
   * @param {string} source @param {string[]} flags @param {Inputs} inputs Those of the compilation.
   * @returns {Promise<{flags: string[], inputs: Inputs}>} The same, with the precompiled header if any.
   */
  async apply(source, flags, inputs) {
    const preamble = (PREAMBLE.exec(withoutComments(source))?.[0] ?? "")
      .match(/#\s*include.*/g)
      ?.join("\n");
    if (!preamble) return { flags, inputs };
    const key = `${flags}\n${preamble}`;
    if (!this.#built.has(key) && (this.#seen.size === 0 || this.#seen.has(key))) {
      const command = [...CLANG, "-emit-pch", ...flags, "preamble"];
      this.#built.set(key, (await this.#toolchain.run(command, { ...inputs, preamble })).output);
      if (this.#built.size > KEPT) this.#built.delete([...this.#built.keys()][0]);
    }
    this.#seen.add(key);
    const precompiled = this.#built.get(key);
    if (!precompiled) return { flags, inputs };
    return {
      flags: [...flags, "-include-pch", "precompiled"],
      inputs: { ...inputs, preamble, precompiled },
    };
  }
}
