// The files that a Python program sees. They live outside the interpreter's memory, so they are
// reset apart from it: all is read-only but for two folders, which each case gets anew.

/** @typedef {import("../../host/capture.js").Capture} Capture */

const HOME = "/home/pyodide";
const SCRATCH_FOLDERS = [HOME, "/tmp"];
// harness.py knows these by name.
const SOURCE = "/dev/solution.py";
const INPUT = "/dev/stdin";
const FAILED_LINE = "/dev/failed-line";

const READ_ONLY = 0o555;
// Emscripten's own devices have lower numbers.
const DEVICE_MAJOR = 200;

export class PythonFiles {
  /** Where the devices' text goes in the current case. @type {Record<string, (text: string, bytes: number) => void>} */
  #sinks = {};
  /** @type {number | null} */
  #failedLine = null;

  /** @param {any} fs Emscripten's file system. */
  constructor(fs) {
    this.fs = fs;
    for (const path of [INPUT, "/dev/stdout", "/dev/stderr"]) fs.unlink(path);
    for (const path of [INPUT, SOURCE]) fs.writeFile(path, "");
    for (const [minor, path] of ["/dev/stdout", "/dev/stderr", FAILED_LINE].entries()) {
      this.#addDevice(path, fs.makedev(DEVICE_MAJOR, minor));
    }
    this.#protect(fs.root);
    for (const folder of SCRATCH_FOLDERS) fs.mount(fs.filesystems.MEMFS, {}, folder);
  }

  /** @param {string} source */
  setSource(source) {
    this.#overwrite(SOURCE, source);
  }

  /** @param {string} input @param {Capture} capture */
  reset(input, capture) {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    for (const folder of SCRATCH_FOLDERS) {
      fs.unmount(folder);
      fs.mount(fs.filesystems.MEMFS, {}, folder);
    }
    fs.chdir(HOME);
    this.#overwrite(INPUT, input);
    this.#failedLine = null;
    this.#sinks = {
      "/dev/stdout": (text, bytes) => {
        capture.write(text, bytes);
        // Unwinds the interpreter itself, so no `except` can swallow it.
        if (capture.flooded) throw new RangeError();
      },
      "/dev/stderr": (text) => capture.writeError(text),
      [FAILED_LINE]: (text) => {
        this.#failedLine = Number(text) || null;
      },
    };
    fs.open(INPUT, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  failedLine() {
    return this.#failedLine;
  }

  /** @param {string} path @param {number} device */
  #addDevice(path, device) {
    this.fs.registerDevice(device, {
      /** @param {any} stream */
      open: (stream) => {
        stream.seekable = false;
        stream.node.decoder = new TextDecoder();
      },
      /** @type {(stream: any, heap: Int8Array, offset: number, length: number) => number} */
      write: (stream, heap, offset, length) => {
        const bytes = heap.subarray(offset, offset + length);
        this.#sinks[path](stream.node.decoder.decode(bytes, { stream: true }), length);
        return length;
      },
    });
    this.fs.mkdev(path, device);
  }

  /** @param {any} node */
  #protect(node) {
    const { fs } = this;
    if (fs.isDir(node.mode) || fs.isFile(node.mode)) fs.chmod(node, READ_ONLY);
    if (fs.isDir(node.mode)) for (const child of Object.values(node.contents)) this.#protect(child);
  }

  /** @param {string} path @param {string} text */
  #overwrite(path, text) {
    this.fs.ignorePermissions = true;
    this.fs.writeFile(path, text);
    this.fs.ignorePermissions = false;
  }
}
