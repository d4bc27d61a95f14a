// Collects what a program does during one run, within limits, and makes the RunResult of it.

/** @import { Diagnostic, RunResult, RunStatus } from "./contract.js" */
/** @import { Recorder } from "./recorder.js" */

const OUTPUT_LIMIT_MEGABYTES = 8;
// Judges ignore the error stream, so it has no limit; only its end is kept, where a traceback is.
const KEPT_ERROR_LENGTH = 64 << 10;
const KEPT_FILES = 16;

export class Capture {
  #output = "";
  #outputBytes = 0;
  #errorOutput = "";
  /** @type {RunResult["files"]} */
  #files = [];
  /** @type {Diagnostic[]} */
  undefinedBehaviour = [];
  #recorder;

  /** @param {Recorder | null} [recorder] That of a traced run. It is told what is printed. */
  constructor(recorder = null) {
    this.#recorder = recorder;
  }

  /** Whether the output has passed its limit. The language should then stop the program. */
  get flooded() {
    return this.#outputBytes > OUTPUT_LIMIT_MEGABYTES << 20;
  }

  /** @param {string} text @param {number} [bytes] */
  write(text, bytes = text.length) {
    this.#outputBytes += bytes;
    if (this.flooded) return;
    this.#output += text;
    this.#recorder?.print(text);
  }

  /** @param {string} text */
  writeError(text) {
    this.#errorOutput += text;
    if (this.#errorOutput.length > 2 * KEPT_ERROR_LENGTH) {
      this.#errorOutput = this.#errorOutput.slice(-KEPT_ERROR_LENGTH);
    }
  }

  /**
   * Notes a file that the program opened in place of standard input or output.
   * @param {string} name @param {number | null} line @param {boolean} isWritten
   */
  openFile(name, line, isWritten) {
    const isKnown = this.#files.some((file) => file.name === name && file.isWritten === isWritten);
    if (!isKnown && this.#files.length < KEPT_FILES) this.#files.push({ name, line, isWritten });
  }

  /** The result of a program that exited. @param {number} exitCode @param {number | null} [line] */
  exited(exitCode, line = null) {
    return this.result(exitCode === 0 ? "finished" : "crashed", { exitCode, line });
  }

  /**
   * A flood of output or a full trace overrides `status`, since either stops the program.
   * @param {RunStatus} status
   * @param {Partial<Pick<RunResult, "exitCode" | "line" | "limit" | "cause">>} [details]
   * @returns {RunResult}
   */
  result(status, { exitCode = null, line = null, limit = null, cause = null } = {}) {
    const result = {
      status,
      exitCode,
      line,
      limit,
      cause,
      output: this.#output,
      errorOutput: this.#errorOutput,
      files: this.#files,
      undefinedBehaviour: this.undefinedBehaviour,
      trace: this.#recorder?.text ?? null,
    };
    const stopped = { ...result, exitCode: null, cause: null };
    if (this.flooded) return { ...stopped, status: "output-limit", limit: OUTPUT_LIMIT_MEGABYTES };
    if (!this.#recorder?.isFull) return result;
    return { ...stopped, status: "time-limit", line: this.#recorder.line, limit: null };
  }
}
