// Makes a Node thread look enough like a browser's worker for a language's script to run in it.
const { parentPort, workerData: script } = require("node:worker_threads");

const listeners = {};
const tell = (type, event) => listeners[type]({ preventDefault() {}, ...event });
const orThrow = (type, key) => (thrown) => {
  if (!listeners[type]) throw thrown;
  tell(type, { [key]: thrown });
};
process.on("uncaughtException", orThrow("error", "error"));
process.on("unhandledRejection", orThrow("unhandledrejection", "reason"));

// Node loads these on first use, which needs globals that the scripts remove.
void [Response, DecompressionStream, TextDecoder, performance, crypto];

Object.assign(globalThis, {
  self: globalThis,
  location: new URL("data:,"),
  WorkerGlobalScope: { [Symbol.hasInstance]: () => true },
  addEventListener: (type, listener) => (listeners[type] = listener),
});
// Pyodide would take it for a sign that it can read files.
delete globalThis.process;

// biome-ignore lint/security/noGlobalEval: the script is one of the built site's
globalThis.eval(script);
const port = { postMessage: (message) => parentPort.postMessage(message) };
tell("message", { ports: [port] });
parentPort.on("message", (data) => port.onmessage({ data }));
