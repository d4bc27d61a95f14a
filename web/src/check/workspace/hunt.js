// Drives the core's hunt with a pasted program, as the CLI drives it with processes.

import { message } from "../../base/words.js";
import { PLAIN } from "./program.js";

/** @import { RunResult } from "../../../runner/host/contract.js" */
/** @import { Report } from "../../core/check-types.js" */
/** @import { GameId } from "../../core/types.js" */
/** @import { Program, Task } from "./program.js" */
/** @import { CheckWorker } from "./worker.js" */

/**
 * @param {CheckWorker} worker
 * @param {Program} program
 * @param {{rules: string, firstGame?: GameId}} options `firstGame` is tried before any other.
 * @param {Task} task
 * @returns {Promise<Report>}
 */
export async function hunt(worker, program, { rules, firstGame = "" }, task) {
  const { signal, report } = task;
  const compilation = await program.compile(PLAIN, task);
  if (compilation.status !== "ok") return worker.call("reportCompilation", [compilation], signal);

  let step = await worker.call("startHunt", [rules, firstGame], signal);
  while (step.batch.length > 0) {
    report(message(`stage.${step.stage}`, step.done, step.total), step.done / step.total);
    /** @type {RunResult[]} */
    const results = [];
    for (const [index, input] of step.batch.entries()) {
      results.push(await program.run(input, PLAIN, task));
      if (await worker.call("settlesBatch", [index, results[index]], signal)) break;
    }
    step = await worker.call("submitBatch", [results], signal);
  }
  return worker.call("reportHunt", [compilation.diagnostics], signal);
}
