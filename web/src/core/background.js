// Makes the core's calls in a worker, which runs the page's own script.

import { calls } from "./core.js";

/** @type {{url: string, compiled: WebAssembly.Module}} */
let recipe;

/**
 * @param {string} script The source of the page's script.
 * @param {WebAssembly.Module} compiled
 */
export function enableBackground(script, compiled) {
  recipe = { url: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), compiled };
}

/**
 * The worker's side: the first message brings the module, and each later one is a call.
 * @param {(compiled: WebAssembly.Module) => Promise<unknown>} start
 */
export function serveCalls(start) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  self.onmessage = async ({ data }) => {
    if (!started) {
      started = start(data);
      return;
    }
    try {
      await started;
      const call = /** @type {Record<string, Function>} */ (calls)[data.name];
      self.postMessage({ result: call(...data.args) });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  };
}

/** One call at a time: a new call drops the one under way, whose promise then never settles. */
export class Background {
  /** @type {Worker | null} */
  #worker = null;
  #isBusy = false;

  /**
   * @template {keyof typeof calls} Name
   * @param {Name} name
   * @param {Parameters<(typeof calls)[Name]>} args
   * @returns {Promise<ReturnType<(typeof calls)[Name]>>}
   */
  call(name, ...args) {
    this.cancel();
    if (!this.#worker) {
      this.#worker = new Worker(recipe.url);
      this.#worker.postMessage(recipe.compiled);
    }
    const worker = this.#worker;
    this.#isBusy = true;
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        if (data.error) return reject(new Error(data.error));
        this.#isBusy = false;
        resolve(data.result);
      };
      worker.postMessage({ name, args });
    });
  }

  cancel() {
    if (this.#isBusy) this.release();
  }

  /** Ends the worker, which is the only way to get WASM memory back. */
  release() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
