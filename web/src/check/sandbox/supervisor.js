// Keeps one worker ready, gives it one job at a time, and replaces it when it is no longer fit.

/** @import { Thread } from "./frame.js" */

export class Supervisor {
  #start;
  /** @type {Promise<Thread> | null} */
  #thread = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {() => Promise<Thread>} start */
  constructor(start) {
    this.#start = start;
  }

  /** Starts a worker, unless there is one. */
  ready() {
    this.#thread ??= this.#start();
    return this.#thread;
  }

  /**
   * Does `job` after those before it. If it throws, the worker is ended.
   * @template T
   * @param {(thread: Thread) => Promise<T>} job
   * @param {AbortSignal} [signal] Skips a job that has not begun.
   * @param {(thread: Thread) => Promise<boolean>} [isFit] Asked afterwards; only the next job waits.
   * @returns {Promise<T>}
   */
  enqueue(job, signal, isFit = async () => true) {
    /** @type {Thread | undefined} */
    let used;
    const outcome = this.#queue.then(async () => {
      const thread = await this.ready();
      signal?.throwIfAborted();
      used = thread;
      return job(thread);
    });
    this.#queue = outcome
      .then(() => used && isFit(used))
      .catch(() => false)
      .then((fit) => {
        if (fit || !used) return;
        used.end();
        this.#thread = null;
      });
    return outcome;
  }
}
