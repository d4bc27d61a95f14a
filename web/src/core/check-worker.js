// The entry point of the worker that hunts and traces.

import createCheckCore from "build:check-glue";
import { serveCalls } from "./background.js";
import { checkCalls, startCheckCore } from "./check.js";

serveCalls(checkCalls, async (/** @type {string} */ wasmUrl) => {
  const bytes = await (await fetch(wasmUrl)).arrayBuffer();
  await startCheckCore(createCheckCore, await WebAssembly.compile(bytes));
});
