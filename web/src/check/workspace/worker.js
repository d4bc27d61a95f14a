// A worker that runs check.wasm.

import { wasm, worker } from "build:workspace";
import { Background } from "../../core/background.js";

/** @typedef {Background<typeof import("../../core/check.js").checkCalls>} CheckWorker */

/** @returns {CheckWorker} */
export const checkWorker = () =>
  new Background(() => {
    const started = new Worker(worker);
    started.postMessage(new URL(wasm, location.href).href);
    return started;
  });
