// One run of a JavaScript program, from its first line until it ends or is stopped.
import { Capture } from "../../host/capture.js";
import { isStackOverflow, stackOverflow } from "../../host/overflow.js";
import { limitsFor } from "../../host/protocol.js";
import { Recorder, TraceFull } from "../../host/recorder.js";
import { describeError, lineIn } from "./errors.js";
import manifest from "./manifest.js";
import { checkedKey } from "./memory.js";
import { installNode } from "./node/globals.js";
import { EventLoop } from "./node/loop.js";
import { MissingPackage } from "./node/modules.js";
import { Tracer } from "./trace/tracer.js";

/** @import { RunResult } from "../../host/contract.js" */
/** @import { StandIns } from "../../host/stand-in-files.js" */
/** @import { Program } from "./source/compile.js" */

/**
 * @typedef {object} Machine What the imitation of Node stands on.
 * @property {string} input
 * @property {StandIns} standIns
 * @property {(text: string) => void} write
 * @property {(text: string) => void} writeError
 * @property {(name: string, isWritten: boolean) => void} openFile
 * @property {(exitCode: number) => never} exit
 * @property {(feature: string) => never} lack Ends the run as unsupported.
 */

/** Thrown to unwind a program that has ended. It may catch this, but is no longer listened to. */
const STOP = Symbol();
const TICKS_PER_CLOCK_READING = 64;
const UNSETTLED_AWAIT_EXIT_CODE = 13;
const OUT_OF_MEMORY =
  /allocation failed|out of memory|allocation size overflow|Invalid string len/i;
const now = performance.now.bind(performance);

export class Execution {
  #isOver = false;
  #ticksLeft = TICKS_PER_CLOCK_READING;
  #deadline;
  #isAwaiting = false;
  /** The line of the `import` that is being carried out. @type {number | null} */
  #importLine = null;
  /** @type {(result: RunResult) => void} */
  #deliver = () => {};
  /** The line of the last statement that began. @type {() => number | null | undefined} */
  #notedLine = () => null;
  #source;
  #input;
  #capture;
  #tracer;
  #loop;
  #node;

  /** @param {Program} program @param {string} input @param {StandIns} standIns @param {number} [steps] */
  constructor({ source, traced }, input, standIns, steps) {
    this.#deadline = now() + limitsFor(manifest.limits, steps).timeMs;
    const recorder = traced ? new Recorder(steps) : null;
    this.#source = source;
    this.#input = input;
    this.#tracer = recorder && new Tracer(recorder);
    this.#capture = new Capture(recorder);
    this.#loop = new EventLoop(
      () => this.#node.process.exit(this.#isAwaiting ? UNSETTLED_AWAIT_EXIT_CODE : undefined),
      (error) => this.crash(error),
    );
    this.#node = installNode(this.#loop, {
      input,
      standIns,
      write: (text) => this.#write(text),
      writeError: (text) => this.#isOver || this.#capture.writeError(text),
      openFile: (name, isWritten) =>
        this.#capture.openFile(name, this.#lineOf(new Error()), isWritten),
      exit: (exitCode) => this.#stop(() => this.#capture.exited(exitCode)),
      lack: (feature) => {
        const cause = { code: "runner.missing-feature", args: [feature] };
        const line = this.#lineOf(new Error());
        return this.#stop(() => this.#capture.result("unsupported", { line, cause }));
      },
    });
  }

  /**
   * @param {(...variables: unknown[]) => () => unknown} link The program's evaluated code.
   * @param {boolean} isModule
   * @returns {Promise<RunResult>}
   */
  start(link, isModule) {
    const { modules, commonJs, meta } = this.#node;
    const hooks = {
      line: 0,
      tracer: this.#tracer,
      tick: this.#tick,
      key: checkedKey,
      meta,
      /** @param {string} module @param {string | null} name @param {number} line */
      load: (module, name, line) => {
        this.#importLine = line;
        const value = modules.import(module, name);
        this.#importLine = null;
        return value;
      },
      loadLater: async (/** @type {string} */ module) => modules.import(module, null),
    };
    this.#notedLine = () => hooks.line || this.#tracer?.line;
    const main = link(hooks, ...commonJs);
    return new Promise((resolve) => {
      this.#deliver = resolve;
      this.#loop.start(() => {
        if (!isModule) return main.call(commonJs[0]);
        this.#isAwaiting = true;
        return /** @type {Promise<void>} */ (main()).then(() => (this.#isAwaiting = false));
      });
    });
  }

  /** Deals with an error that the program did not catch. @param {unknown} error */
  crash(error) {
    if (this.#isOver) return;
    const capture = this.#capture;
    if (error instanceof TraceFull) return this.#finish(() => capture.result("time-limit"));
    const line = this.#lineOf(error);
    const text = describeError(error, this.#source, line);
    capture.writeError(text);
    this.#finish(() => {
      if (isStackOverflow(error)) return stackOverflow(capture, this.#input, line);
      if (error instanceof MissingPackage) {
        const cause = { code: "runner.missing-module", args: [error.packageName] };
        return capture.result("unsupported", { line, cause });
      }
      if (!(error instanceof Error && OUT_OF_MEMORY.test(error.message)))
        return capture.exited(1, line);
      return capture.result("memory-limit", { line, limit: manifest.limits.memoryMegabytes });
    });
  }

  /** @param {unknown} error */
  #lineOf(error) {
    return this.#importLine ?? lineIn(error) ?? this.#notedLine() ?? null;
  }

  /** Called in each round of each loop of a plain run. @param {number} line */
  #tick = (line) => {
    if (--this.#ticksLeft > 0) return;
    if (this.#isOver) throw STOP;
    this.#ticksLeft = TICKS_PER_CLOCK_READING;
    if (now() < this.#deadline) return;
    this.#stop(() => this.#capture.result("time-limit", { line, limit: manifest.limits.timeMs }));
  };

  /** @param {string} text */
  #write(text) {
    if (this.#isOver) throw STOP;
    this.#capture.write(text);
    if (this.#capture.flooded) this.#stop(() => this.#capture.exited(1));
  }

  /** @param {() => RunResult} result @returns {never} */
  #stop(result) {
    this.#finish(result);
    throw STOP;
  }

  /** @param {() => RunResult} result */
  #finish(result) {
    if (this.#isOver) return;
    this.#tracer?.finish();
    this.#isOver = true;
    this.#ticksLeft = 0;
    this.#loop.stop();
    this.#deliver(result());
  }
}
