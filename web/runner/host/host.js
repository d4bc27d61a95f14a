// runner.html's script. It starts and ends workers for the page, and runs no pasted code itself.
// Each worker then talks to the page directly, over a port that the page provides.

/**
 * @typedef {{kind: "start", id: number, script: string} | {kind: "end", id: number} | {kind: "ping"}} Order
 */

// A data: URL gives a worker an origin of its own, even if this file is framed without a sandbox.
// The real script comes as the first message, since browsers limit the length of a URL.
const LOADER = "data:text/javascript,onmessage=({data})=>{onmessage=null;(0,eval)(data)}";

/** @type {Map<number, Worker>} */
const workers = new Map();

/** @param {MessagePort} page @param {MessageEvent<Order>} event */
function obey(page, { data: order, ports }) {
  if (order.kind === "start") {
    const worker = new Worker(LOADER, { type: "module" });
    worker.onerror = ({ message }) => page.postMessage({ id: order.id, failure: message });
    worker.postMessage(order.script);
    worker.postMessage(null, [...ports]);
    workers.set(order.id, worker);
  } else if (order.kind === "end") {
    workers.get(order.id)?.terminate();
    workers.delete(order.id);
  } else {
    page.postMessage({ languages: LANGUAGES, version: RUNNER_VERSION });
  }
}

window.onmessage = ({ source, ports: [page] }) => {
  if (source !== parent || !page) return;
  window.onmessage = null;
  page.onmessage = (event) => obey(page, event);
};

export {};
