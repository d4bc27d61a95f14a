// Does the work that the core hands out: compiles a text in the sandbox, and runs it.
//
// It touches neither the page nor its words, so that `./run diagnose` can use it in Node.

/** @import { Compilation, RunResult } from "../../../runner/host/contract.js" */
/** @import { CheckStep, Work } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */
/** @import { CheckWorker } from "./worker.js" */

/**
 * @typedef {object} Task What a long piece of work needs from whoever waits for it.
 * @property {AbortSignal} signal
 * @property {(message: Message, share?: number) => void} report
 */

/** @typedef {Pick<typeof import("../sandbox/client.js"), "compile" | "run" | "release">} Runner */

/** @type {(bytes: number) => number} */
export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** The texts of one language that have been compiled: the latest for each purpose. */
export class Programs {
  /** @type {Map<Work["purpose"], {source: string, compilation: Compilation<any>}>} */
  #compiled = new Map();
  #runner;

  /** @param {Runner} runner @param {{id: string, name: string, folder: string}} language */
  constructor(runner, language) {
    this.#runner = runner;
    this.language = language;
  }

  /**
   * Works until the core has nothing more to ask.
   * @param {Pick<CheckWorker, "call">} core
   * @param {CheckStep} step
   * @param {Task} task
   * @param {(step: CheckStep) => void} onStep Hears of the first step too.
   */
  async drive(core, step, task, onStep) {
    for (;;) {
      task.signal.throwIfAborted();
      onStep(step);
      const { work } = step;
      if (!work) return;
      const compilation = await this.#compile(work, task);
      task.report(work.activity, work.total > 0 ? work.done / work.total : undefined);
      /** @type {RunResult[]} */
      const runs = [];
      for (const [index, input] of compilation.artifact ? work.inputs.entries() : []) {
        runs.push(
          await this.#runner.run(compilation.artifact, input, {
            signal: task.signal,
            steps: work.steps,
          }),
        );
        if (await core.call("settles", [index, runs[index]])) break;
      }
      // The worker may by now hold the check that took over from this one.
      task.signal.throwIfAborted();
      step = await core.call("submit", [compilation, runs]);
    }
  }

  release() {
    for (const purpose of this.#compiled.keys()) this.#drop(purpose);
  }

  /** @type {(work: Work, task: Task) => Promise<Compilation<any>>} */
  async #compile({ purpose, source, activity }, { signal, report }) {
    const kept = this.#compiled.get(purpose);
    if (kept?.source === source) return kept.compilation;
    this.#drop(purpose);
    const { id, name, folder } = this.language;
    const working = purpose === "judge" ? { code: "stage.compile", args: [name] } : activity;
    if (purpose === "judge" || purpose === "trace") report(working);
    const compilation = await this.#runner.compile(folder, source, {
      language: id,
      traced: purpose === "trace",
      signal,
      onDownload: (received, total) => {
        if (received >= total) return report(working);
        const args = [name, megabytes(received), megabytes(total)];
        report({ code: "stage.download", args }, received / total);
      },
    });
    this.#compiled.set(purpose, { source, compilation });
    return compilation;
  }

  /** @param {Work["purpose"]} purpose */
  #drop(purpose) {
    const artifact = this.#compiled.get(purpose)?.compilation.artifact;
    if (artifact) this.#runner.release(artifact);
    this.#compiled.delete(purpose);
  }
}
