// The page's way to compile and run a student's program. `folder` is one of runner/languages/.
//
//   const { status, artifact } = await compile("python", source, { language: "python", signal });
//   const result = await run(artifact, input, { signal });
//   release(artifact);
//
// Aborting rejects a call with the signal's reason. A language is fetched when it is first needed,
// and its sandbox is closed when it has been idle for a while. Artifacts outlive that.
import { RunnerUnavailable } from "../unavailable.js";
import { Sandbox } from "./sandbox.js";
import { unlessAborted } from "./waiting.js";

export { RunnerUnavailable };

/** @import { Compilation, RunResult } from "../../../runner/host/contract.js" */
/** @import { OnDownload } from "./download.js" */
/** @typedef {{readonly folder: string, readonly id: number}} Artifact A handle. */

const IDLE_LIMIT_MS = 5 * 60_000;

/** By folder. @type {Map<string, {sandbox: Sandbox, users: number, idleTimer: number}>} */
const open = new Map();
/** By id. @type {Map<number, {id: number, artifact: unknown, hasTimedOut: boolean}>} */
const programs = new Map();
let lastId = 0;

/**
 * @template T
 * @param {string} folder @param {(sandbox: Sandbox) => Promise<T>} work @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function using(folder, work, signal, mayRetry = true) {
  signal?.throwIfAborted();
  if (location.protocol === "file:") throw new RunnerUnavailable("file");
  let entry = open.get(folder);
  if (!entry || entry.sandbox.isClosed) {
    entry = { sandbox: new Sandbox(folder), users: 0, idleTimer: 0 };
    open.set(folder, entry);
  }
  const { sandbox } = entry;
  const joinsLoading = mayRetry && entry.users > 0 && !sandbox.isFetched;
  clearTimeout(entry.idleTimer);
  entry.users++;
  try {
    return await unlessAborted(work(sandbox), signal);
  } catch (error) {
    // What failed was begun for an earlier call, such as `preload`, and the network may be back.
    if (!joinsLoading || !(error instanceof RunnerUnavailable)) throw error;
    return using(folder, work, signal, false);
  } finally {
    if (--entry.users === 0) {
      // A download that nobody waits for any more is stopped.
      if (signal?.aborted && !sandbox.isFetched) sandbox.close();
      entry.idleTimer = window.setTimeout(() => {
        sandbox.close();
        if (open.get(folder) === entry) open.delete(folder);
      }, IDLE_LIMIT_MS);
    }
  }
}

/** Readies a language ahead of need. A failure is left for `compile` to report. @param {string} folder */
export function preload(folder) {
  return using(folder, (sandbox) => sandbox.load()).catch(() => {});
}

/** The bytes that are still to be fetched before `folder` can run. @param {string} folder */
export function downloadSize(folder) {
  return using(folder, async (sandbox) => (await sandbox.download()).remaining());
}

/**
 * @param {string} folder @param {string} source
 * @param {{language?: string, traced?: boolean, isDraft?: boolean, signal?: AbortSignal, onDownload?: OnDownload}} [options]
 * @returns {Promise<Compilation<Artifact>>}
 */
export async function compile(folder, source, options = {}) {
  const { language = folder, traced = false, isDraft = false, signal, onDownload } = options;
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  /** @type {OnDownload} */
  const listener = (received, total) => signal?.aborted || onDownload?.(received, total);
  /** @param {Sandbox} sandbox */
  async function work(sandbox) {
    const { listeners } = await sandbox.download();
    listeners.add(listener);
    return sandbox
      .compile(text, { language, traced, isDraft }, signal)
      .finally(() => listeners.delete(listener));
  }
  const { status, diagnostics, artifact } = await using(folder, work, signal);
  if (status !== "ok") return { status, diagnostics };
  const id = ++lastId;
  programs.set(id, { id, artifact, hasTimedOut: false });
  return { status, diagnostics, artifact: { folder, id } };
}

/**
 * A busy machine can make a right program overrun, so a timeout is tried again, until the program
 * has once overrun twice in a row. So is a run whose frame was killed, maybe for another reason.
 * @param {Artifact} artifact @param {string} input
 * @param {{signal?: AbortSignal, steps?: number}} [options] `steps` is the budget of a traced run.
 * @returns {Promise<RunResult>}
 */
export async function run({ folder, id }, input, { signal, steps } = {}) {
  const program = programs.get(id);
  if (!program) throw new Error("The artifact has been released.");
  const attempt = () =>
    using(
      folder,
      (sandbox) => sandbox.run(program, [...programs.keys()], input, signal, steps),
      signal,
    );
  const first = await attempt();
  const isLate = first.status === "time-limit" && first.trace === null && !program.hasTimedOut;
  if (!isLate && first.cause?.code !== "runner.killed") return first;
  const second = await attempt();
  program.hasTimedOut = second.status === "time-limit";
  return second;
}

/** @param {Artifact} artifact */
export function release({ id }) {
  programs.delete(id);
}
