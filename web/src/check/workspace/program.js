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

// The search for a fix counts its effort, and on a laptop ends before either of these. A run or a
// compilation that is under way may take a few seconds more.
const WRAP_UP_AFTER_MS = 20_000;
const GIVE_UP_AFTER_MS = 25_000;

/** @type {(bytes: number) => number} */
export const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** The texts of one language that have been compiled: the latest for each purpose. */
export class Programs {
  /** @type {Map<Work["purpose"], {source: string, compilation: Compilation<any>}>} */
  #compiled = new Map();
  #runner;
  #now;

  /**
   * @param {Runner} runner
   * @param {{id: string, name: string, folder: string}} language
   * @param {() => number} now The clock that ends the search for a fix.
   */
  constructor(runner, language, now = () => performance.now()) {
    this.#runner = runner;
    this.#now = now;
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
    let verdictAt = Infinity;
    for (;;) {
      task.signal.throwIfAborted();
      onStep(step);
      const { work } = step;
      if (!work) return;
      if (step.fix) verdictAt = Math.min(verdictAt, this.#now());
      const isFixing = work.purpose === "sieve" || work.purpose === "prove";
      const isPast = (/** @type {number} */ limit) => isFixing && this.#now() - verdictAt > limit;
      const tell = () =>
        task.report(work.activity, work.total > 0 ? work.done / work.total : undefined);
      tell();
      const compilation = await this.#compile(work, task);
      tell();
      /** @type {RunResult[]} */
      const runs = [];
      for (const [index, input] of compilation.artifact ? work.inputs.entries() : []) {
        const settings = { signal: task.signal, steps: work.steps };
        runs.push(await this.#runner.run(compilation.artifact, input, settings));
        if (isPast(GIVE_UP_AFTER_MS)) break;
        if (work.purpose !== "sieve" && (await core.call("settles", [index, runs[index]]))) break;
      }
      // The worker may by now hold the check that took over from this one.
      task.signal.throwIfAborted();
      step = isPast(GIVE_UP_AFTER_MS)
        ? await core.call("giveUp", [])
        : await core.call("submit", [compilation, runs, isPast(WRAP_UP_AFTER_MS)]);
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
    if (purpose === "judge") report(working);
    const compilation = await this.#runner.compile(folder, source, {
      language: id,
      traced: purpose === "trace",
      isDraft: purpose === "sieve",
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
