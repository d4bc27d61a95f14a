// The entry point of the page, and of its workers.

import createCore from "build:core-glue";
import { startPage } from "./app/page.js";
import { byId } from "./base/dom.js";
import { enableBackground, serveCalls } from "./core/background.js";
import { calls, startCore } from "./core/core.js";

/** The module is gzipped before it is inlined, because base64 hides it from a server's gzip. */
async function compileInlinedCore() {
  const packed = atob(byId("wasm").textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @param {string} script */
async function boot(script) {
  try {
    const compiled = await compileInlinedCore();
    await startCore(createCore, compiled);
    enableBackground(script, compiled);
  } catch (error) {
    byId("unsupported").hidden = false;
    throw error;
  }
  startPage();
}

if (typeof document === "undefined")
  serveCalls(calls, (compiled) => startCore(createCore, compiled));
else boot(document.currentScript?.textContent ?? "");
