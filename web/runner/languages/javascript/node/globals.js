// Gives the worker the globals and modules of Node that judge solutions use.
import { Buffer, textOf } from "./buffer.js";
import { format, inspect } from "./format.js";
import { createFs } from "./fs.js";
import { FILE_NAME } from "./program.js";
import { EventEmitter, InputStream, LineReader } from "./streams.js";

/** @typedef {import("./loop.js").Callback} Callback */
/** @typedef {import("./loop.js").EventLoop} EventLoop */

/**
 * @typedef {object} Machine
 * @property {string} input
 * @property {(text: string) => void} write
 * @property {(text: string) => void} writeError
 * @property {(exitCode: number) => never} exit
 */

const FOLDER = "/home";
const PATH = `${FOLDER}/${FILE_NAME}`;
// Node has none of these, and a sloppy program may use the names for its own variables.
const WORKER_ONLY_GLOBALS = ["close", "location", "name", "origin", "postMessage", "self"];

/** @param {string[]} parts */
const join = (...parts) => parts.join("/").replace(/\/+/g, "/");

const path = {
  sep: "/",
  join,
  /** @param {string[]} parts */
  resolve: (...parts) =>
    parts.reduce((base, part) => join(part[0] === "/" ? "" : base, part), FOLDER),
  /** @param {string} file */
  dirname: (file) => file.replace(/\/?[^/]*$/, "") || ".",
  /** @param {string} file */
  basename: (file, suffix = "") => file.replace(/.*\//, "").replace(suffix, ""),
};

/** @param {unknown} condition */
function assert(condition, message = "Assertion failed") {
  if (!condition) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/** @param {number} fd @param {(text: string) => void} write */
function outputStream(fd, write) {
  /** @param {unknown} data @param {unknown[]} rest An encoding, a callback, or both. */
  function writeChunk(data = "", ...rest) {
    write(textOf(data));
    const callback = rest.at(-1);
    if (typeof callback === "function") queueMicrotask(() => callback());
    return true;
  }
  return Object.assign(new EventEmitter(), { fd, write: writeChunk, end: writeChunk });
}

/** @param {Machine} machine @param {InputStream} stdin */
function createProcess(machine, stdin) {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  let exiting = false;
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: outputStream(1, machine.write),
    stderr: outputStream(2, machine.writeError),
    platform: "linux",
    argv: ["node", PATH],
    env: {},
    exitCode: 0,
    cwd: () => FOLDER,
    openStdin: () => stdin.resume(),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    hrtime: Object.assign(() => [Math.floor(nanoseconds() / 1e9), nanoseconds() % 1e9], {
      bigint: () => BigInt(nanoseconds()),
    }),
    /** @param {Callback} callback @param {unknown[]} args */
    nextTick: (callback, ...args) => queueMicrotask(() => callback(...args)),
    /** @param {number} [code] */
    exit(code) {
      process.exitCode = code ?? process.exitCode;
      if (!exiting) {
        exiting = true;
        process.emit("exit", process.exitCode);
      }
      machine.exit(Number(process.exitCode) & 0xff);
    },
  });
  return process;
}

/** Methods left out, such as `time`, stay the browser's and print nothing here. @param {Machine} machine */
function consoleMethods({ write, writeError }) {
  /** @param {unknown[]} values */
  const log = (...values) => write(`${format(...values)}\n`);
  /** @param {unknown[]} values */
  const error = (...values) => writeError(`${format(...values)}\n`);
  return { log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error };
}

/** @param {EventLoop} loop @param {Machine} machine @returns The program's `process`. */
export function installNode(loop, machine) {
  const fs = createFs(machine, loop);
  const stdin = new InputStream(() => Buffer.from(fs.readFileSync(0)), loop);
  const process = createProcess(machine, stdin);
  const readline = {
    /** @param {unknown} options @param {unknown} output */
    createInterface: (options, output) => new LineReader(options, output),
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    assert: Object.assign(assert, { ok: assert }),
    buffer: { Buffer },
    console: Object.assign(console, consoleMethods(machine)),
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => process.platform, type: () => "Linux" },
    path,
    perf_hooks: { performance },
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    url: { URL, fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname },
    util: { format, inspect, TextDecoder, TextEncoder },
  };

  /** @param {string} name */
  function require(name) {
    const bare = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, bare)) return modules[bare];
    // Editors add imports that a solution never uses.
    if (NODE_MODULE_NAMES.includes(bare)) return {};
    throw new Error(`Cannot find module '${name}'`);
  }

  const module = { exports: {} };
  const globals = {
    ...Object.fromEntries(WORKER_ONLY_GLOBALS.map((name) => [name, undefined])),
    __dirname: FOLDER,
    __filename: PATH,
    Buffer,
    exports: module.exports,
    global: globalThis,
    module,
    process,
    require: Object.assign(require, { main: module, cache: modules }),
    setTimeout: loop.defer,
    setInterval: loop.repeat,
    /** @param {Callback} callback @param {unknown[]} args */
    setImmediate: (callback, ...args) => loop.defer(callback, 0, ...args),
    clearTimeout: loop.cancel,
    clearInterval: loop.cancel,
    clearImmediate: loop.cancel,
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  return process;
}
