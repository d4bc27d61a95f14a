// Drives the core's hunt with a pasted program, as the CLI drives it with processes.

import { Background } from "../core/background.js";
import { openRunner } from "./client.js";

/** @import { Behaviour, Report } from "../core/types.js" */

const judge = new Background();

/**
 * @typedef {object} Ending What the runner knows of a failing run, beyond what the core reads.
 * @property {number | null} line
 * @property {"time" | "output" | null} limit
 */

/**
 * @param {{language: "python" | "javascript", source: string, rules: string}} program
 * @param {AbortSignal} signal
 * @param {(stage: string, done: number, total: number) => void} onProgress
 * @returns {Promise<Report>}
 */
export async function huntFor({ language, source, rules }, signal, onProgress) {
  onProgress("load", 0, 100);
  const runner = await openRunner(language, source, {
    signal,
    onLoadProgress: (share) => onProgress("load", Math.round(100 * share), 100),
  });
  try {
    let step = await judge.call("startHunt", [rules], signal);
    while (step.batch.length > 0) {
      /** @type {Behaviour[]} */
      const behaviours = [];
      for (const [index, input] of step.batch.entries()) {
        onProgress(step.stage, step.done + index, step.total);
        const { line, limit, ...result } = await runner.run(input);
        // A flood says nothing but that it was one, and need not be copied around.
        const output = limit ? result.output.slice(0, 1000) : result.output;
        behaviours.push({ ...result, output, detail: JSON.stringify({ line, limit }) });
        if (await judge.call("settlesBatch", [index, behaviours[index]], signal)) break;
        signal.throwIfAborted();
      }
      step = await judge.call("submitBatch", [behaviours], signal);
      signal.throwIfAborted();
    }
    return await judge.call("huntReport", [], signal);
  } finally {
    runner.close();
  }
}
