// The page's side of the code runner: frames runner.html in a sandbox and sends it programs.

/** @typedef {import("../../runner/host/protocol.js").Language} Language */
/** @typedef {import("../../runner/host/protocol.js").Result} Result */
/** @typedef {import("../../runner/host/protocol.js").Request} Request */
/** @typedef {{signal: AbortSignal, onLoadProgress(fraction: number): void}} Options */

/**
 * @typedef {object} Runner
 * @property {(input: string) => Promise<Result>} run One call at a time.
 * @property {() => void} close
 */

const GREETING_LIMIT_MS = 5_000;
const STALL_LIMIT_MS = 30_000;
// The rest of the progress is Python's start.
const DOWNLOAD_SHARE = 0.9;

export class RunnerUnavailable extends Error {
  /** @param {"file" | "missing"} reason @param {unknown} [cause] */
  constructor(reason, cause) {
    super(reason, { cause });
    this.name = "RunnerUnavailable";
    this.reason = reason;
  }
}

/** One runner.html. Removing the frame ends its workers, whatever they are doing. */
class Sandbox {
  frame = document.createElement("iframe");
  channel = new MessageChannel();
  life = new AbortController();
  watchdog = 0;
  busy = false;

  /** @param {Language} language @param {Options["onLoadProgress"]} onProgress */
  async load(language, onProgress) {
    const { frame } = this;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.src = "runner.html";
    frame.onload = () => {
      // A host's error page loads too, but never answers.
      this.expectProgressWithin(GREETING_LIMIT_MS);
      frame.contentWindow?.postMessage(language, "*", [this.channel.port2]);
    };
    this.expectProgressWithin(STALL_LIMIT_MS);
    document.body.append(frame);
    try {
      return await this.download(await this.ask(), onProgress);
    } catch (error) {
      throw this.destroy(new RunnerUnavailable("missing", error));
    } finally {
      clearTimeout(this.watchdog);
    }
  }

  /**
   * The sandbox has no network, so the page fetches the runtime for it.
   * @param {Record<string, number>} sizes In bytes by path; headers give only compressed sizes.
   * @param {Options["onLoadProgress"]} onProgress
   */
  async download(sizes, onProgress) {
    const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    let received = 0;
    this.expectProgressWithin(STALL_LIMIT_MS);
    const files = Object.keys(sizes).map(async (path) => {
      const response = await fetch(path, { signal: this.life.signal });
      if (!response.ok) throw new Error(`${path}: ${response.status}`);
      const counter = new TransformStream({
        transform: (chunk, stream) => {
          this.expectProgressWithin(STALL_LIMIT_MS);
          received += chunk.length;
          onProgress(DOWNLOAD_SHARE * Math.min(received / total, 1));
          stream.enqueue(chunk);
        },
      });
      return [path, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
    });
    return Object.fromEntries(await Promise.all(files));
  }

  /** @param {number} ms */
  expectProgressWithin(ms) {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.destroy(new RunnerUnavailable("missing")), ms);
  }

  /** @param {Request} [request] Left out to wait for the greeting. @returns {Promise<any>} */
  ask(request) {
    const { signal } = this.life;
    const port = this.channel.port1;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.busy) throw new Error("busy");
      this.busy = true;
      signal.onabort = () => reject(signal.reason);
      port.onmessage = ({ data }) => {
        this.busy = false;
        if ("failure" in data) this.destroy(new RunnerUnavailable("missing", data.failure));
        else resolve(data.value);
      };
      if (request) port.postMessage(request);
    });
  }

  /** @param {unknown} reason @returns {unknown} The first reason given; pending calls get it. */
  destroy(reason) {
    this.life.abort(reason);
    this.channel.port1.close();
    this.frame.remove();
    return this.life.signal.reason;
  }
}

/** Sandboxes left idle by an earlier check. @type {Map<Language, Sandbox>} */
const warm = new Map();

/**
 * Readies a program to be run on many inputs. Aborting rejects pending calls with the signal's
 * reason and ends the program.
 * @param {Language} language @param {string} source @param {Options} options
 * @returns {Promise<Runner>}
 */
export async function openRunner(language, source, { signal, onLoadProgress }) {
  signal.throwIfAborted();
  if (location.protocol === "file:") throw new RunnerUnavailable("file");
  const reused = warm.get(language);
  warm.delete(language);
  const sandbox = reused ?? new Sandbox();
  let ready = false;
  /** @type {unknown} */
  let closedBy;

  function close() {
    if (closedBy) return;
    closedBy = signal.reason ?? new DOMException("closed", "AbortError");
    signal.removeEventListener("abort", close);
    const healthy = ready && !sandbox.busy && !sandbox.life.signal.aborted;
    if (healthy && !warm.has(language)) warm.set(language, sandbox);
    else sandbox.destroy(closedBy);
  }

  signal.addEventListener("abort", close);
  const files = reused ? undefined : await sandbox.load(language, onLoadProgress);
  await sandbox.ask({ source, files });
  ready = true;
  onLoadProgress(1);
  return { run: (input) => (closedBy ? Promise.reject(closedBy) : sandbox.ask({ input })), close };
}
