// Collects what a program writes during one case, within limits.

/** @typedef {import("./protocol.js").Result} Result */

const OUTPUT_LIMIT_BYTES = 8 << 20;
// Judges ignore the error stream, so it has no limit; only its end is kept, where a traceback is.
const KEPT_ERROR_LENGTH = 64 << 10;

export class Capture {
  #output = "";
  #outputBytes = 0;
  #errorOutput = "";

  get flooded() {
    return this.#outputBytes > OUTPUT_LIMIT_BYTES;
  }

  /** @param {string} text @param {number} bytes */
  write(text, bytes) {
    this.#outputBytes += bytes;
    if (!this.flooded) this.#output += text;
  }

  /** @param {string} text */
  writeError(text) {
    this.#errorOutput += text;
    if (this.#errorOutput.length > 2 * KEPT_ERROR_LENGTH) {
      this.#errorOutput = this.#errorOutput.slice(-KEPT_ERROR_LENGTH);
    }
  }

  /** @param {number} exitCode @param {number | null} line @returns {Result} */
  result(exitCode, line) {
    const streams = { output: this.#output, errorOutput: this.#errorOutput };
    if (this.flooded) return { ...streams, status: "timeout", line: null, limit: "output" };
    return { ...streams, status: exitCode === 0 ? "finished" : "crashed", line, limit: null };
  }
}
