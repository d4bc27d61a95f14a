// The files that a Python program sees. They live outside the interpreter's memory, so they are
// reset apart from it: all is read-only but for two folders, which each run gets anew.

/** @typedef {(text: string, bytes: number) => void} Sink */
/** @typedef {Record<"stdout" | "stderr" | "report" | "trace", Sink>} Sinks By device. */

const HOME = "/home/pyodide";
const SCRATCH_FOLDERS = [HOME, "/tmp"];
// harness/host.py knows these by name and by descriptor.
const SOURCE = "/dev/solution.py";
const INPUT = "/dev/stdin";
const DESCRIPTORS = { stdout: 1, stderr: 2, report: 100, trace: 101 };

const READ_ONLY = 0o555;
// Emscripten's own devices have lower numbers.
const DEVICE_MAJOR = 200;

export class PythonFiles {
  /** Where the devices' text goes in the current run. @type {Record<string, Sink>} */
  #sinks = {};

  /** @param {any} fs Emscripten's file system. */
  constructor(fs) {
    this.fs = fs;
    for (const path of [INPUT, "/dev/stdout", "/dev/stderr"]) fs.unlink(path);
    for (const path of [INPUT, SOURCE]) fs.writeFile(path, "");
    for (const [name, descriptor] of Object.entries(DESCRIPTORS)) {
      this.#addDevice(name, fs.makedev(DEVICE_MAJOR, descriptor));
    }
    this.#protect(fs.root);
    for (const folder of SCRATCH_FOLDERS) fs.mount(fs.filesystems.MEMFS, {}, folder);
  }

  /** @param {string} source */
  setSource(source) {
    this.#overwrite(SOURCE, source);
  }

  /** @param {string} input @param {Sinks} sinks */
  reset(input, sinks) {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    for (const folder of SCRATCH_FOLDERS) {
      fs.unmount(folder);
      fs.mount(fs.filesystems.MEMFS, {}, folder);
    }
    fs.chdir(HOME);
    this.#overwrite(INPUT, input);
    this.#sinks = sinks;
    fs.open(INPUT, "r");
    for (const [name, descriptor] of Object.entries(DESCRIPTORS)) {
      const stream = fs.open(`/dev/${name}`, "w");
      if (stream.fd === descriptor) continue;
      fs.dupStream(stream, descriptor);
      fs.close(stream);
    }
  }

  /** @param {string} name @param {number} device */
  #addDevice(name, device) {
    this.fs.registerDevice(device, {
      /** @param {any} stream */
      open: (stream) => {
        stream.seekable = false;
        stream.node.decoder = new TextDecoder();
      },
      /** @type {(stream: any, heap: Int8Array, offset: number, length: number) => number} */
      write: (stream, heap, offset, length) => {
        const bytes = heap.subarray(offset, offset + length);
        this.#sinks[name](stream.node.decoder.decode(bytes, { stream: true }), length);
        return length;
      },
    });
    this.fs.mkdev(`/dev/${name}`, device);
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
