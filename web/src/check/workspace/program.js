// A solution on its way through the sandbox: compiled at most once plain and once traced.

import { message } from "../../base/words.js";
import { compile, release, run } from "../sandbox/client.js";

/** @import { Compilation, RunResult } from "../../../runner/host/contract.js" */
/** @import { Message } from "../../core/types.js" */
/** @import { Language } from "../languages.js" */

/**
 * @typedef {object} Task What a long piece of work needs from whoever waits for it.
 * @property {AbortSignal} signal
 * @property {(message: Message, share?: number) => void} report
 */

/** @type {(bytes: number) => number} */
export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

export class Program {
  /** @type {Map<boolean, Compilation<any>>} By whether it is traced. */
  #compiled = new Map();

  /**
   * @param {string} source
   * @param {Language} language
   */
  constructor(source, language) {
    this.source = source;
    this.language = language;
  }

  /**
   * @param {{traced: boolean}} kind
   * @param {Task} task
   */
  async compile({ traced }, { signal, report }) {
    const { id, name, folder } = this.language;
    const working = message(traced ? "stage.trace" : "stage.compile", name);
    report(working);
    const compilation =
      this.#compiled.get(traced) ??
      (await compile(folder, this.source, {
        language: id,
        traced,
        signal,
        onDownload: (received, total) => {
          if (received >= total) return report(working);
          report(
            message("stage.download", name, megabytes(received), megabytes(total)),
            received / total,
          );
        },
      }));
    this.#compiled.set(traced, compilation);
    return compilation;
  }

  /**
   * Needs that kind to have compiled.
   * @type {(input: string, kind: {traced: boolean}, task: Task) => Promise<RunResult>}
   */
  run = (input, { traced }, { signal }) =>
    run(this.#compiled.get(traced)?.artifact, input, { signal });

  release() {
    for (const { artifact } of this.#compiled.values()) if (artifact) release(artifact);
    this.#compiled.clear();
  }
}

export const PLAIN = { traced: false };
export const TRACED = { traced: true };
