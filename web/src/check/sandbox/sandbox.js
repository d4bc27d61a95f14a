// One language's frame, files and workers.
import { Capture } from "../../../runner/host/capture.js";
import { limitsFor } from "../../../runner/host/protocol.js";
import { failureToLoad, RunnerUnavailable } from "../unavailable.js";
import { Download } from "./download.js";
import { Frame } from "./frame.js";
import { Supervisor } from "./supervisor.js";
import { Overrun } from "./waiting.js";

/** @import { Compilation, CompileOptions, RunResult } from "../../../runner/host/contract.js" */
/** @import { Thread } from "./frame.js" */

const START_LIMIT_MS = 120_000;
const COMPILE_LIMIT_MS = 300_000;
// A language that stops its own programs can tell the line, so it gets the first chance.
const GRACE_MS = 500;
// Most runs end within this, which spares their worker.
const ABORT_GRACE_MS = 250;

export class Sandbox {
  /** Once true, the sandbox does no more work, and the client opens another. */
  isClosed = false;
  isFetched = false;
  #frame = new Frame();
  #worker = new Supervisor(() => this.#start("worker"));
  #compiler = new Supervisor(() => this.#start("compiler"));
  #language;
  /** @type {Promise<RunnerUnavailable> | RunnerUnavailable | undefined} Why it was closed. */
  #failure;

  /** @param {string} folder */
  constructor(folder) {
    this.#language = this.#orUnavailable(
      this.#frame.languages.then((languages) => {
        if (!languages[folder]) throw new Error(`No language "${folder}"`);
        return { ...languages[folder], download: new Download(folder, languages[folder]) };
      }),
    );
  }

  async download() {
    return (await this.#language).download;
  }

  /** Fetches the language and starts its workers. */
  async load() {
    const { compiler } = await this.#language;
    await Promise.all([this.#worker.ready(), compiler && this.#compiler.ready()]);
  }

  /**
   * A compiler that has begun is left to finish, which is quicker than loading it again.
   * @param {string} source @param {CompileOptions} options
   * @param {AbortSignal} [signal]
   * @returns {Promise<Compilation<unknown>>}
   */
  async compile(source, options, signal) {
    await this.load();
    const supervisor = (await this.#language).compiler ? this.#compiler : this.#worker;
    /** @param {Thread} thread */
    const job = (thread) => thread.ask({ kind: "compile", source, options }, COMPILE_LIMIT_MS);
    return supervisor.enqueue(job, signal).catch(async (error) => {
      const message = this.#explain(error, signal);
      if (!(await this.#frame.isAlive())) this.close();
      return { status: "unsupported", diagnostics: [{ message, line: null }] };
    });
  }

  /**
   * @param {{id: number, artifact: unknown}} program @param {number[]} keep The ids still in use.
   * @param {string} input @param {AbortSignal} [signal] @param {number} [steps] Of a traced run.
   * @returns {Promise<RunResult>}
   */
  async run({ id, artifact }, keep, input, signal, steps) {
    const { timeMs } = limitsFor((await this.#language).limits, steps);
    /** @param {Thread} thread */
    async function job(thread) {
      if (!thread.artifacts.has(id)) {
        await thread.ask({ kind: "prepare", id, artifact, keep }, START_LIMIT_MS);
        thread.artifacts.add(id);
      }
      let timer = 0;
      const endSoon = () => (timer = window.setTimeout(() => thread.end(), ABORT_GRACE_MS));
      if (signal?.aborted) endSoon();
      signal?.addEventListener("abort", endSoon);
      return thread.ask({ kind: "run", id, input, steps }, timeMs + GRACE_MS).finally(() => {
        signal?.removeEventListener("abort", endSoon);
        clearTimeout(timer);
      });
    }
    try {
      return await this.#worker.enqueue(job, signal, (thread) => thread.nextReply(timeMs));
    } catch (error) {
      const cause = this.#explain(error, signal);
      if (!(error instanceof Overrun)) return new Capture().result("unsupported", { cause });
      if (await this.#frame.isAlive()) return new Capture().result("time-limit", { limit: timeMs });
      this.close();
      return new Capture().result("crashed", { cause: { code: "runner.killed", args: [] } });
    }
  }

  close() {
    this.isClosed = true;
    this.#frame.close();
    this.download().then(
      (download) => download.cancel(),
      () => {},
    );
  }

  /**
   * Words the failure of a worker. Other failures are not the program's, and are thrown again.
   * @param {unknown} error @param {AbortSignal} [signal]
   */
  #explain(error, signal) {
    signal?.throwIfAborted();
    if (error instanceof RunnerUnavailable) throw error;
    if (error instanceof Overrun) return { code: "runner.too-slow", args: [] };
    return { code: "runner.failed", args: [/** @type {Error} */ (error).message] };
  }

  /** @param {"worker" | "compiler"} role */
  #start(role) {
    const start = async () => {
      const download = await this.download();
      const { script, files } = /** @type {import("./download.js").FetchedKit} */ (
        (await download.kits())[role]
      );
      this.isFetched = true;
      if (this.isClosed) throw new Error("closed");
      const thread = this.#frame.start(script);
      await thread.ask({ kind: "load", files }, START_LIMIT_MS).catch((error) => {
        throw new RunnerUnavailable("not-started", error);
      });
      return thread;
    };
    return this.#orUnavailable(start());
  }

  /** @template T @param {Promise<T>} loading */
  #orUnavailable(loading) {
    return loading.catch(async (error) => {
      if (!this.isClosed) {
        this.close();
        this.#failure = error instanceof RunnerUnavailable ? error : failureToLoad(error);
      }
      throw (await this.#failure) ?? new RunnerUnavailable("missing", error);
    });
  }
}
