// The worker that runs Python. After each case it puts back a copy of the interpreter's whole
// memory, so nothing carries over, and a program may be cut off at any point without harm.
import { Capture } from "./capture.js";
import { onConnect, serve } from "./protocol.js";
import { PythonFiles } from "./python-files.js";

/** @typedef {import("./protocol.js").Files} Files */

const MEMORY_LIMIT_BYTES = 512 << 20;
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
    }
  }

  /** @param {string} input */
  run(input) {
    const capture = new Capture();
    this.restore(this.prepared);
    this.files.reset(input, capture);
    let exitCode = 1;
    try {
      this.call("run");
    } catch (stop) {
      if (stop instanceof this.wasm.ExitStatus) exitCode = /** @type {any} */ (stop).status;
      else if (!capture.flooded) capture.writeError(`${stop}\n`);
    }
    return capture.result(exitCode, this.files.failedLine());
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
  serve(port, async (request) => {
    if ("input" in request) return interpreter.run(request.input);
    if (request.files) interpreter = new Interpreter(await startPyodide(request.files));
    return interpreter.prepare(request.source);
  }),
);
