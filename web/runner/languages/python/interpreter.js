// Pyodide, driven from below its own API, which would refuse all work after one stack overflow or
// hard exit. Its whole memory can be saved and put back, so a program may be cut off at any point.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import manifest from "./manifest.js";

/** @typedef {{statics: Uint8Array, heap: Uint8Array}} Snapshot Memory below and above the stack. */

const WASM_PAGE_BYTES = 64 << 10;
// Enough to write a traceback after a MemoryError.
const RESERVE_BYTES = 64 << 20;
// With this much left or less, CPython puts off freeing nested objects.
const TIGHT_STACK_BYTES = 32 << 10;
const SIGALRM = 14;
const POLLS_PER_CLOCK_READING = 64;

export class Interpreter {
  /** Once the reserve is in use, the memory limit no longer holds. */
  isReserveOpen = false;
  #deadline = Number.POSITIVE_INFINITY;
  #wasm;

  /** @param {import("../../host/contract.js").Files} files */
  static async start(files) {
    // Pyodide fetches its files by URL, and the sandbox has no network.
    const { fetch } = globalThis;
    globalThis.fetch = async (url) =>
      new Response(files[String(url).replace(/.*\//, "")], {
        headers: { "Content-Type": "application/wasm" },
      });
    const pyodide = await loadPyodide({
      indexURL: "memory://pyodide/",
      lockFileContents: PYODIDE_LOCK,
      createPyodideModule,
      _loadSnapshot: files.snapshot,
    });
    globalThis.fetch = fetch;
    return new Interpreter(pyodide);
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.#wasm = /** @type {any} */ (pyodide)._module;
    this.fs = pyodide.FS;
    pyodide.setInterruptBuffer(this.#alarm());
    this.#limitMemory();
    this.stackTop = this.#wasm.stackSave();
  }

  /**
   * @param {string} call Of a function in harness/process.py.
   * @param {number} [limitMs] After this, the program gets SIGALRM.
   * @returns {number} The exit code, or 0 if the function returned.
   */
  call(call, limitMs = Number.POSITIVE_INFINITY) {
    this.#deadline = performance.now() + limitMs;
    try {
      const code = this.#wasm.stringToNewUTF8(`__import__("harness").process.${call}`);
      if (this.#wasm._PyRun_SimpleString(code) !== 0) throw new Error(`${call} failed`);
      return 0;
    } catch (stop) {
      if (stop instanceof this.#wasm.ExitStatus) return /** @type {any} */ (stop).status;
      throw stop;
    }
  }

  /**
   * CPython watches only its C stack, so freeing a long chain of objects can fill the browser's
   * unseen. Told that it has almost none, it leaves such chains alone, and reports true overflows
   * as a RecursionError with a line. That starves deep library calls, so it is never tried first.
   */
  tightenStack() {
    this.#wasm._PyUnstable_ThreadState_SetStackProtection(
      this.#wasm._PyThreadState_Get(),
      this.stackTop - TIGHT_STACK_BYTES,
      TIGHT_STACK_BYTES,
    );
  }

  /** @returns {Snapshot} */
  save() {
    const { HEAPU8, ___stack_low, _sbrk } = this.#wasm;
    return { statics: HEAPU8.slice(0, ___stack_low), heap: HEAPU8.slice(this.stackTop, _sbrk(0)) };
  }

  /** @param {Snapshot} snapshot */
  restore({ statics, heap }) {
    this.#wasm.HEAPU8.set(statics);
    this.#wasm.HEAPU8.set(heap, this.stackTop);
    this.#wasm.stackRestore(this.stackTop);
  }

  /** CPython reads item 0 of this every few jumps, and raises the signal that it finds. @returns {any} */
  #alarm() {
    let polls = 0;
    const isLate = () =>
      ++polls % POLLS_PER_CLOCK_READING === 0 && performance.now() > this.#deadline;
    return {
      get 0() {
        return isLate() ? SIGALRM : 0;
      },
      set 0(_) {},
    };
  }

  /** Makes an allocation past the limit a MemoryError, before it endangers the tab. */
  #limitMemory() {
    const { grow } = WebAssembly.Memory.prototype;
    const limit = () =>
      (manifest.limits.memoryMegabytes << 20) + (this.isReserveOpen ? RESERVE_BYTES : 0);
    WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
      if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > limit()) throw new RangeError();
      return grow.call(this, pages);
    };
  }
}
