// Runs a compiled program once. Each run has an instance of its own, whose fresh memory the system
// clears page by page when it is first touched: a huge array costs only what is used of it.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { Capture } from "../../../host/capture.js";
import { Recorder, TraceFull } from "../../../host/recorder.js";
import manifest from "../manifest.js";
import { Tracer } from "../trace/tracer.js";
import { Crash, faultHandlers } from "./faults.js";
import { Flood, openStreams } from "./streams.js";
import { OverLimit, startWatchdog } from "./watchdog.js";

/** @import { RunResult } from "../../../host/contract.js" */
/** @import { Program } from "../compile/compile.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => unknown} _start
 * @property {WebAssembly.Global} __judge_line The address of the current line.
 * @property {WebAssembly.Global} __stack_pointer
 */

/** @type {WeakMap<Program, Promise<WebAssembly.Module>>} */
const modules = new WeakMap();

/** @param {Program} program */
export function prepare(program) {
  const module = modules.get(program) ?? WebAssembly.compile(program.wasm);
  modules.set(program, module);
  return module;
}

/** @param {string} code */
const message = (code) => ({ code, args: [] });

/**
 * @param {unknown} error What ended the program.
 * @param {Capture} capture @param {Exports} exports @param {number | null} line
 * @param {{memoryMegabytes: number}} limits
 * @returns {RunResult}
 */
function resultAfter(error, capture, exports, line, limits) {
  if (error instanceof OverLimit)
    return capture.result(error.status, { limit: error.limit, line: error.line });
  if (error instanceof Flood || error instanceof TraceFull)
    return capture.result("time-limit", { line });
  if (error instanceof Crash) {
    const result = capture.result("crashed", { line: error.line ?? line, cause: error.reason });
    if (!result.errorOutput.includes("bad_alloc")) return result;
    return capture.result("memory-limit", { line, limit: limits.memoryMegabytes });
  }
  // A full stack is a RangeError, or in Firefox an InternalError. A judge's is far deeper.
  const isBrowserStack =
    error instanceof Error && /call stack|too much recursion/i.test(error.message);
  if (isBrowserStack || exports.__stack_pointer.value <= 0) {
    return capture.result("unsupported", { line, cause: message("clang.deep-recursion") });
  }
  // The WASI library gives a RangeError when it is handed a wild pointer.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return capture.result("crashed", { line, cause: message("clang.bad-access") });
  }
  throw error;
}

/** @param {Program} program @param {string} input @returns {Promise<RunResult>} */
export async function run(program, input, limits = manifest.limits) {
  /** @type {Exports} */
  let exports;
  const memory = () => exports.memory.buffer;
  const currentLine = () =>
    new DataView(memory()).getInt32(exports.__judge_line.value, true) || null;

  const module = await prepare(program);
  const recorder = program.symbols && new Recorder(limits.timeMs);
  const tracer = program.symbols && recorder && new Tracer(program.symbols, recorder, memory);
  const capture = new Capture(recorder);
  const streams = openStreams(input, capture, currentLine);
  const wasi = new WASI(["solution"], [], streams.descriptors, { debug: false });
  let staticBytes = 0;
  const env = {
    ...faultHandlers(capture, memory, currentLine),
    ...tracer?.imports,
    __judge_refuel: startWatchdog(limits, () => memory().byteLength - staticBytes),
  };

  try {
    const instance = await WebAssembly.instantiate(module, {
      env,
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    exports = /** @type {Exports} */ (instance.exports);
    staticBytes = memory().byteLength;
  } catch (error) {
    if (error instanceof WebAssembly.LinkError) throw error;
    return capture.result("unsupported", { cause: message("clang.too-large") });
  }

  /** @type {() => RunResult} */
  let result;
  try {
    // A judge keeps only the low byte of an exit code.
    const exitCode = wasi.start({ exports }) & 0xff;
    result = () => capture.exited(exitCode);
  } catch (error) {
    result = () => resultAfter(error, capture, exports, currentLine(), limits);
  }
  tracer?.flush();
  streams.close();
  return result();
}
