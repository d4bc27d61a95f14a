// Makes a module's calls in a worker.

/** @import { calls } from "./core.js" */

/** @type {() => Worker} */
let startCoreWorker;

/**
 * The player is one file, so its workers run the page's own script.
 * @param {string} script
 * @param {WebAssembly.Module} compiled
 */
export function enableBackground(script, compiled) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  startCoreWorker = () => {
    const worker = new Worker(url);
    worker.postMessage(compiled);
    return worker;
  };
}

/**
 * The worker's side: the first message brings the module, and each later one is a call.
 * @param {Record<string, Function>} served
 * @param {(module: any) => Promise<unknown>} start
 */
export function serveCalls(served, start) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  self.onmessage = async ({ data }) => {
    if (!started) {
      started = start(data);
      return;
    }
    let hasStarted = false;
    try {
      await started;
      hasStarted = true;
      self.postMessage({ result: served[data.name](...data.args) });
    } catch (error) {
      self.postMessage({ error: String(error), hasStarted });
    }
  };
}

class StartFailure extends Error {}

/**
 * A worker that answers calls in the order in which they were made. It starts with the first.
 * @template {Record<string, (...args: any[]) => unknown>} [Calls=typeof calls]
 */
export class Background {
  #start;
  #explain;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (result: any) => void, reject: (reason: unknown) => void}[]} */
  #pending = [];

  /**
   * @param {() => Worker} start
   * @param {(cause: unknown) => Promise<unknown>} explain Gives the error for a failed start.
   */
  constructor(start = () => startCoreWorker(), explain = async (cause) => cause) {
    this.#start = start;
    this.#explain = explain;
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @param {AbortSignal} [signal] WASM cannot be interrupted, so aborting releases the worker.
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, args, signal) {
    const abort = () => this.release(signal?.reason);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", abort);
      this.#worker ??= this.#connect();
      this.#worker.postMessage({ name, args });
      this.#pending.push({ resolve, reject });
    })
      .finally(() => signal?.removeEventListener("abort", abort))
      .catch(async (error) => {
        throw error instanceof StartFailure ? await this.#explain(error) : error;
      });
  }

  /**
   * Ends the worker, which is the only way to get WASM memory back.
   * @param {unknown} [reason] What the calls under way are rejected with.
   */
  release(reason = new DOMException("Released", "AbortError")) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#pending.splice(0)) reject(reason);
  }

  #connect() {
    const worker = this.#start();
    // Calls catch their own errors, so this one is the script's.
    worker.onerror = (event) => this.release(new StartFailure(event.message));
    worker.onmessage = ({ data }) => {
      if (data.error) this.release(new (data.hasStarted ? Error : StartFailure)(data.error));
      else this.#pending.shift()?.resolve(data.result);
    };
    return worker;
  }
}

/** For work of which only the latest matters: each new signal aborts the one before. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** @param {unknown} error For `catch`, where aborted work is simply dropped. */
export function ignoreAbort(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
