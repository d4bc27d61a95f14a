// runner.html's script: keeps workers ready, and ends those that overrun. It runs no pasted code.
import { serve } from "./protocol.js";

/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").Result} Result */

const START_LIMIT_MS = 90_000;

const RUNTIMES = {
  // Starts slowly, and undoes each case itself.
  python: {
    script: PYTHON_WORKER_SOURCE,
    fileSizes: PYODIDE_FILE_SIZES,
    timeLimitMs: 4_000,
    reusable: true,
    workers: 1,
  },
  // Each case gets a new worker, which starts while earlier cases run.
  javascript: {
    script: JAVASCRIPT_WORKER_SOURCE,
    fileSizes: {},
    timeLimitMs: 2_000,
    reusable: false,
    workers: 3,
  },
};

/** @type {Result} */
const OUT_OF_TIME = { status: "timeout", output: "", errorOutput: "", line: null, limit: "time" };

class Overrun extends Error {}

class Thread {
  channel = new MessageChannel();
  /** Settles when the worker has taken in the latest program. @type {Promise<unknown>} */
  ready = Promise.resolve();

  /** @param {string} url */
  constructor(url) {
    this.worker = new Worker(url, { type: "module" });
    this.worker.postMessage(null, [this.channel.port2]);
  }

  /** @param {Request} program */
  prepare(program) {
    this.ready = this.ready.then(() => this.ask(program, START_LIMIT_MS));
    this.ready.catch(() => {}); // reported when this worker's turn comes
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

class Pool {
  /** @type {Thread[]} */
  threads = [];
  source = "";
  /** @type {import("./protocol.js").Files | undefined} */
  files;

  /** @param {typeof RUNTIMES.python} runtime */
  constructor(runtime) {
    this.runtime = runtime;
    // A data: URL gives the worker an origin of its own, even if this file is framed unsandboxed.
    this.url = `data:text/javascript;charset=utf-8,${encodeURIComponent(runtime.script)}`;
  }

  /** @param {string} source @param {Pool["files"]} files */
  async load(source, files) {
    this.source = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    this.files ??= files;
    for (const thread of this.threads) thread.prepare({ source: this.source });
    this.refill();
    await this.threads[0].ready;
  }

  /** @param {string} input @returns {Promise<Result>} */
  async run(input) {
    const [thread] = this.threads;
    await thread.ready;
    try {
      const result = await thread.ask({ input }, this.runtime.timeLimitMs);
      if (!this.runtime.reusable) this.replaceFirst();
      return result;
    } catch (error) {
      this.replaceFirst();
      if (error instanceof Overrun) return OUT_OF_TIME;
      // The worker itself died, as it does when memory runs out.
      return { ...OUT_OF_TIME, status: "crashed", errorOutput: String(error), limit: null };
    }
  }

  replaceFirst() {
    this.threads.shift()?.end();
    this.refill();
  }

  refill() {
    while (this.threads.length < this.runtime.workers) {
      const thread = new Thread(this.url);
      thread.prepare({ source: this.source, files: this.files });
      this.threads.push(thread);
    }
  }
}

// The page's only message names the language and brings a port; the greeting lists what to fetch.
window.onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent || !port) return;
  window.onmessage = null;
  const runtime = RUNTIMES[/** @type {import("./protocol.js").Language} */ (data)];
  const pool = new Pool(runtime);
  serve(port, (request) =>
    "input" in request ? pool.run(request.input) : pool.load(request.source, request.files),
  );
  port.postMessage({ value: runtime.fileSizes });
};
