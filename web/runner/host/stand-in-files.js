// Decides whether a program's files must stand in for standard input and output.
//
// A judge has no input.txt and reads no output.txt, so a program is first run as it would be there.
// If it then crashes or prints nothing, it is run again with every missing file holding the input,
// and if it still prints nothing, with every file that it writes going to the output. Only files
// that made a difference are reported, so `try: open("input.txt")` with a fallback gets no warning.

/** @import { RunResult } from "./contract.js" */
/** @typedef {{reads: boolean, writes: boolean}} StandIns */

/** What each program has been found to need. @type {WeakMap<object, StandIns>} */
const needs = new WeakMap();

/**
 * @param {object} artifact
 * @param {(standIns: StandIns) => RunResult | Promise<RunResult>} attempt One run. Its result lists
 *   every file that was missing or written, whether it stood in or not.
 * @returns {Promise<RunResult>}
 */
export async function runWithStandIns(artifact, attempt) {
  let standIns = needs.get(artifact) ?? { reads: false, writes: false };
  let result = await attempt(standIns);
  for (const kind of /** @type {const} */ (["reads", "writes"])) {
    const isWanted = result.files.some(({ isWritten }) => isWritten === (kind === "writes"));
    const isSilent = result.status === "finished" && result.output === "";
    const hasFailed = isSilent || (result.status === "crashed" && kind === "reads");
    if (standIns[kind] || !isWanted || !hasFailed) continue;
    const more = { ...standIns, [kind]: true };
    const next = await attempt(more);
    const opensMore = next.files.length > result.files.length;
    if (next.output === result.output && next.line === result.line && !opensMore) continue;
    [standIns, result] = [more, next];
    needs.set(artifact, standIns);
  }
  const files = result.files.filter(({ isWritten }) => standIns[isWritten ? "writes" : "reads"]);
  return { ...result, files };
}
