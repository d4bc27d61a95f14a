// Listens to one call of the harness, through the devices that it writes to, and makes its result.
import { Capture } from "../../host/capture.js";
import { stackOverflow } from "../../host/overflow.js";
import manifest from "./manifest.js";

/**
 * @typedef {object} Report What harness/host.py sends.
 * @property {"read" | "write" | "exhausted" | "syntax" | "error" | "time" | "memory" | "stack" | "system" | "module" | "library"} kind
 * @property {number | null} line
 * @property {string} text A file's or a module's name, or a syntax error.
 * @property {number | null} column
 */

/** Unwinds the interpreter itself, so no `except` can swallow it. */
export class Flood extends Error {}

export class Session {
  /** Why the program ended, unless it simply exited. @type {Report | null} */
  ending = null;
  #recorder;
  #onExhausted;

  /**
   * @param {import("../../host/recorder.js").Recorder | null} recorder
   * @param {() => void} onExhausted Called when memory has run out.
   */
  constructor(recorder, onExhausted) {
    this.#recorder = recorder;
    this.#onExhausted = onExhausted;
    this.capture = new Capture(recorder);
  }

  /** @type {import("./files.js").Sinks} */
  sinks = {
    stdout: (text, bytes) => {
      this.capture.write(text, bytes);
      if (this.capture.flooded) throw new Flood();
    },
    stderr: (text) => this.capture.writeError(text),
    report: (text) => this.#hear(JSON.parse(text)),
    trace: (text) => {
      for (const record of text.split("\n")) this.#record(record[0], record.slice(1));
    },
  };

  /** @param {number} exitCode @param {string} input */
  result(exitCode, input) {
    const { capture } = this;
    const { kind, line = null, text = "" } = this.ending ?? {};
    const { timeMs, memoryMegabytes } = manifest.limits;
    if (kind === "time") return capture.result("time-limit", { line, limit: timeMs });
    if (kind === "memory") return capture.result("memory-limit", { line, limit: memoryMegabytes });
    if (kind === "stack") return stackOverflow(capture, input, line);
    if (kind === "system") {
      return capture.result("unsupported", { line, cause: { code: "runner.system", args: [] } });
    }
    // Any other missing module is a slip of the pen, on which a judge would fail too.
    if (kind === "library" || (kind === "module" && PYTHON_PACKAGES.includes(text))) {
      const cause = { code: "runner.missing-module", args: [text] };
      return capture.result("unsupported", { line, cause });
    }
    return capture.exited(exitCode, line);
  }

  /** @param {Report} report */
  #hear(report) {
    const { kind, text, line } = report;
    if (kind === "read" || kind === "write") this.capture.openFile(text, line, kind === "write");
    else if (kind === "exhausted") this.#onExhausted();
    else this.ending = report;
  }

  /** @param {string} kind @param {string} rest */
  #record(kind, rest) {
    const space = rest.indexOf(" ");
    if (kind === "=") this.#recorder?.set(rest.slice(0, space), rest.slice(space + 1));
    else if (kind === "(") this.#recorder?.enter(rest);
    else if (kind === ")") this.#recorder?.leave();
    else if (kind === "+") this.#recorder?.rounds(Number(rest));
    else if (kind === "$") this.#recorder?.charge(Number(rest));
    else this.#recorder?.step(parseInt(rest, 10), Number(rest.split(":")[1]), kind === "?");
  }
}
