// Runs a compiled program once. Each run has an instance of its own, whose fresh memory the system
// clears page by page when it is first touched: a huge array costs only what is used of it.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { Capture } from "../../../host/capture.js";
import { isStackOverflow, stackOverflow } from "../../../host/overflow.js";
import { Recorder, TraceFull } from "../../../host/recorder.js";
import manifest from "../manifest.js";
import { Tracer } from "../trace/tracer.js";
import { Crash, faultHandlers } from "./faults.js";
import { Flood, openStreams } from "./streams.js";
import { OverLimit, startWatchdog } from "./watchdog.js";

/** @import { Manifest, RunResult } from "../../../host/contract.js" */
/** @import { Program } from "../compile/compile.js" */

/** @typedef {Manifest["limits"]} Limits */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => unknown} _start
 * @property {WebAssembly.Global} __judge_line The address of the current line.
 * @property {WebAssembly.Global} __stack_pointer
 */

/** @type {WeakMap<Program, Promise<WebAssembly.Module>>} */
const modules = new WeakMap();
/** Whether a program that opens a file to read acts otherwise without it. @type {WeakMap<Program, boolean>} */
const needsFile = new WeakMap();
// Without its input a program works on garbage: it may loop for ever, or fill a huge vector.
const TIME_WITHOUT_FILE_MS = 200;
const PAGES_PER_MEGABYTE = 16;

// The memory of finished runs is freed only when the browser gets round to it, or the worker ends.
// Untouched pages cost nothing, and a run can touch only so many in the time that it takes.
const MAX_LEFT_BEHIND_BYTES = 160 << 20;
const TOUCHED_BYTES_PER_MS = 2 << 20;
const SMALL_BYTES = 40 << 20;
let leftBehind = 0;

export const hasUsedMuchMemory = () => leftBehind > MAX_LEFT_BEHIND_BYTES;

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
 * @param {{capture: Capture, exports: Exports, input: string, limits: Limits, catches: boolean}} run
 * @param {number | null} line
 * @returns {RunResult}
 */
function resultAfter(error, { capture, exports, input, limits, catches }, line) {
  if (error instanceof OverLimit)
    return capture.result(error.status, { limit: error.limit, line: error.line });
  if (error instanceof Flood || error instanceof TraceFull)
    return capture.result("time-limit", { line });
  if (error instanceof Crash) {
    const result = capture.result("crashed", { line: error.line ?? line, cause: error.reason });
    if (result.errorOutput.includes("bad_alloc"))
      return capture.result("memory-limit", { line, limit: limits.memoryMegabytes });
    const mayBeCaught = catches && error.reason.code === "clang.aborted";
    if (!mayBeCaught || result.errorOutput.includes("Assertion failed")) return result;
    return capture.result("unsupported", { line, cause: message("clang.exceptions") });
  }
  if (isStackOverflow(error) || exports.__stack_pointer.value <= 0) {
    const result = stackOverflow(capture, input, line);
    if (result.status !== "crashed") return result;
    return capture.result("crashed", { line, cause: message("clang.stack-overflow") });
  }
  // The WASI library gives a RangeError when it is handed a wild pointer.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return capture.result("crashed", { line, cause: message("clang.bad-access") });
  }
  throw error;
}

/**
 * @param {Program} program @param {string} input @param {Limits} limits @param {boolean} hasFiles
 * @returns {Promise<RunResult>}
 */
async function runOnce(program, input, limits, hasFiles) {
  /** @type {Exports} */
  let exports;
  const memory = () => exports.memory.buffer;
  const currentLine = () =>
    new DataView(memory()).getInt32(exports.__judge_line.value, true) || null;

  const module = await prepare(program);
  const recorder = program.symbols && new Recorder(limits.steps);
  const tracer = program.symbols && recorder && new Tracer(program.symbols, recorder, memory);
  const capture = new Capture(recorder);
  const streams = openStreams(input, capture, currentLine, hasFiles);
  const wasi = new WASI(["solution"], [], streams.descriptors, { debug: false });
  let staticBytes = 0;
  const env = {
    ...faultHandlers(capture, memory, currentLine, program.source),
    ...tracer?.imports,
    __judge_refuel: startWatchdog(limits, () => memory().byteLength - staticBytes),
  };

  try {
    const instance = await WebAssembly.instantiate(module, {
      env,
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    exports = /** @type {Exports} */ (instance.exports);
    // The watchdog cannot stop a library's loop. With the limit used up by pages that nothing touches,
    // only the spare room of ir/memory-layout.js is left, and a huge allocation fails at once.
    if (!hasFiles) exports.memory.grow(limits.memoryMegabytes * PAGES_PER_MEGABYTE);
    staticBytes = memory().byteLength;
  } catch (error) {
    if (error instanceof WebAssembly.LinkError) throw error;
    return capture.result("unsupported", { cause: message("clang.too-large") });
  }

  /** @type {() => RunResult} */
  let result;
  const start = performance.now();
  try {
    // A judge keeps only the low byte of an exit code.
    const exitCode = wasi.start({ exports }) & 0xff;
    result = () => capture.exited(exitCode);
  } catch (error) {
    result = () =>
      resultAfter(error, { ...program, capture, exports, input, limits }, currentLine());
  }
  const touchable = (performance.now() - start) * TOUCHED_BYTES_PER_MS;
  // A new worker would forget `needsFile`, and so repeat the run without files on every input.
  if (hasFiles && memory().byteLength > SMALL_BYTES)
    leftBehind += Math.min(memory().byteLength, touchable);
  tracer?.flush();
  streams.close();
  return result();
}

/**
 * A file is not reported if the program only looks for it, and else reads standard input.
 * @param {Program} program @param {string} input @returns {Promise<RunResult>}
 */
export async function run(program, input, limits = manifest.limits) {
  const result = await runOnce(program, input, limits, true);
  const written = result.files.filter(({ isWritten }) => isWritten);
  if (written.length === result.files.length) return result;
  if (!needsFile.has(program) && result.status === "finished") {
    const bare = await runOnce(program, input, { ...limits, timeMs: TIME_WITHOUT_FILE_MS }, false);
    needsFile.set(program, bare.status !== "finished" || bare.output !== result.output);
  }
  return needsFile.get(program) === false ? { ...result, files: written } : result;
}
