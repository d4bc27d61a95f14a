// The worker that runs Python. After each case it puts back a copy of the interpreter's whole
// memory, so nothing carries over, and a program may be cut off at any point without harm.
import { Capture } from "../../host/capture.js";
import { onConnect, serve } from "../../host/protocol.js";
import { PythonFiles } from "./files.js";

/** @typedef {import("../../host/protocol.js").Files} Files */

const MEMORY_LIMIT_BYTES = 512 << 20;
// With this much left or less, CPython puts off freeing nested objects.
const TIGHT_STACK_BYTES = 32 << 10;
const WASM_PAGE_BYTES = 64 << 10;

/** Makes an allocation past the limit a MemoryError, before it endangers the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (wanted > MEMORY_LIMIT_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** @param {Files} files @returns {Promise<import("pyodide").PyodideAPI>} */
async function startPyodide(files) {
  /** @param {string} name */
  const bytesOf = (name) => files[`pyodide/${name}`];
  /** @param {string} name */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([bytesOf(name)], { type: "text/javascript" })));
  // Pyodide would wait for ever on a damaged module.
  if (!WebAssembly.validate(bytesOf("pyodide.asm.wasm"))) throw new Error("pyodide.asm.wasm");
  globalThis.fetch = async (url) =>
    new Response(bytesOf(String(url).replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  const [loader, runtime] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return loader.loadPyodide({
    indexURL: "memory://pyodide/",
    createPyodideModule: runtime.default,
  });
}

class Interpreter {
  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    // Pyodide's own entry points would refuse all work after one stack overflow or hard exit.
    this.wasm = /** @type {any} */ (pyodide)._module;
    pyodide.FS.writeFile("/lib/harness.py", PYTHON_HARNESS_SOURCE);
    pyodide.runPython("import sys; sys.path.append('/lib'); import harness; sys.path.pop()");
    this.files = new PythonFiles(pyodide.FS);
    this.stackTop = this.wasm.stackSave();
    this.blank = this.snapshot();
    this.prepared = this.blank;
  }

  /** @param {string} source */
  prepare(source) {
    this.restore(this.blank);
    this.files.setSource(source);
    this.files.reset("", new Capture());
    try {
      this.call("prepare");
      this.prepared = this.snapshot();
    } catch {
      this.prepared = this.blank; // each run then meets the same fault, and reports it
      this.reset();
    }
  }

  reset() {
    this.restore(this.prepared);
  }

  /** @param {string} input */
  run(input) {
    const { result, overflowed } = this.attempt(input);
    if (!overflowed) return result;
    // CPython watches only its C stack, so freeing a long chain of objects can fill the browser's
    // unseen. Told that it has almost none, it leaves such chains alone, and reports true overflows
    // as a RecursionError with a line. That starves deep library calls, so it is never tried first.
    this.reset();
    this.wasm._PyUnstable_ThreadState_SetStackProtection(
      this.wasm._PyThreadState_Get(),
      this.stackTop - TIGHT_STACK_BYTES,
      TIGHT_STACK_BYTES,
    );
    return this.attempt(input).result;
  }

  /** @param {string} input */
  attempt(input) {
    const capture = new Capture();
    this.files.reset(input, capture);
    let exitCode = 1;
    let overflowed = false;
    try {
      this.call("run");
    } catch (stop) {
      if (stop instanceof this.wasm.ExitStatus) exitCode = /** @type {any} */ (stop).status;
      else overflowed = !capture.flooded;
      if (overflowed) capture.writeError(`${stop}\n`);
    }
    return { result: capture.result(exitCode, this.files.failedLine()), overflowed };
  }

  /** @param {"prepare" | "run"} name A function of harness.py. */
  call(name) {
    this.wasm._PyRun_SimpleString(this.wasm.stringToNewUTF8(`harness.${name}()`));
  }

  /** @returns {Uint8Array} */
  snapshot() {
    return this.wasm.HEAPU8.slice(0, this.wasm._sbrk(0));
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    this.wasm.HEAPU8.set(snapshot);
    this.wasm.stackRestore(this.stackTop);
  }
}

/** @type {Interpreter} */
let interpreter;

limitMemory();
onConnect((port) =>
  serve(port, async (request, reply) => {
    if ("input" in request) return reply(interpreter.run(request.input));
    if ("source" in request) {
      if (request.files) interpreter = new Interpreter(await startPyodide(request.files));
      interpreter.prepare(request.source);
    } else {
      interpreter.reset();
    }
    reply(true);
  }),
);
