// A worker that runs check.wasm.

import { wasm, worker } from "build:workspace";
import { Background } from "../../core/background.js";
import { failureToLoad, uncached } from "../unavailable.js";

/** @typedef {Background<typeof import("../../core/check.js").checkCalls>} CheckWorker */

/** @returns {CheckWorker} */
export const checkWorker = () =>
  new Background(() => {
    const started = new Worker(uncached(worker));
    started.postMessage(new URL(uncached(wasm), location.href).href);
    return started;
  }, failureToLoad);
