// runner.html's script: keeps a worker ready, and ends it if it overruns. It runs no pasted code.
import { serve } from "./protocol.js";

/** @typedef {import("./protocol.js").Files} Files */
/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").Result} Result */

const START_LIMIT_MS = 90_000;

const RUNTIMES = {
  python: {
    script: PYTHON_WORKER_SOURCE,
    fileSizes: PYODIDE_FILE_SIZES,
    timeLimitMs: 4_000,
    resetLimitMs: 4_000,
  },
  javascript: {
    script: JAVASCRIPT_WORKER_SOURCE,
    fileSizes: {},
    timeLimitMs: 2_000,
    // A program that caught its own exit may still be running, and a new worker is cheap.
    resetLimitMs: 100,
  },
};

/** @type {Result} */
const OUT_OF_TIME = { status: "timeout", output: "", errorOutput: "", line: null, limit: "time" };

class Overrun extends Error {}

class Thread {
  channel = new MessageChannel();

  /** @param {string} script */
  constructor(script) {
    // A data: URL gives the worker an origin of its own, even if this file is framed unsandboxed.
    const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
    this.worker = new Worker(url, { type: "module" });
    this.worker.postMessage(null, [this.channel.port2]);
  }

  /** @param {Request} request @param {number} limitMs @returns {Promise<any>} */
  ask(request, limitMs) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      timer = window.setTimeout(() => reject(new Overrun()), limitMs);
      this.worker.onerror = (event) => reject(new Error(event.message));
      this.channel.port1.onmessage = ({ data }) =>
        "failure" in data ? reject(new Error(data.failure)) : resolve(data.value);
      this.channel.port1.postMessage(request);
    }).finally(() => clearTimeout(timer));
  }

  end() {
    this.channel.port1.close();
    this.worker.terminate();
  }
}

class Supervisor {
  source = "";
  /** @type {Files | undefined} */
  files;
  /** The worker, once it is fit for another case. @type {Promise<Thread> | undefined} */
  ready;

  /** @param {typeof RUNTIMES.python} runtime */
  constructor(runtime) {
    this.runtime = runtime;
  }

  /** @param {string} source @param {Files} [files] */
  async load(source, files) {
    const thread = await this.ready;
    this.source = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    this.files ??= files;
    if (thread) await thread.ask({ source: this.source }, START_LIMIT_MS);
    else this.ready = this.start();
    await this.ready;
  }

  /** @param {string} input @returns {Promise<Result>} */
  async run(input) {
    const thread = /** @type {Thread} */ (await this.ready);
    try {
      const result = await thread.ask({ input }, this.runtime.timeLimitMs);
      this.ready = this.reset(thread);
      return result;
    } catch (error) {
      this.ready = this.replace(thread);
      if (error instanceof Overrun) return OUT_OF_TIME;
      return { ...OUT_OF_TIME, status: "crashed", errorOutput: String(error), limit: null };
    }
  }

  async start() {
    const thread = new Thread(this.runtime.script);
    await thread.ask({ source: this.source, files: this.files }, START_LIMIT_MS);
    return thread;
  }

  /** @param {Thread} thread */
  async reset(thread) {
    const clean = await thread.ask({ reset: true }, this.runtime.resetLimitMs).catch(() => false);
    return clean ? thread : this.replace(thread);
  }

  /** @param {Thread} thread */
  replace(thread) {
    thread.end();
    return this.start();
  }
}

// The page's only message names the language and brings a port; the greeting lists what to fetch.
window.onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent || !port) return;
  window.onmessage = null;
  const runtime = RUNTIMES[/** @type {import("./protocol.js").Language} */ (data)];
  const supervisor = new Supervisor(runtime);
  serve(port, async (request, reply) => {
    if ("source" in request) reply(await supervisor.load(request.source, request.files));
    if ("input" in request) reply(await supervisor.run(request.input));
  });
  port.postMessage({ value: runtime.fileSizes });
};
