// Gives the worker the globals of Node that judge solutions use, for one run.
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { FILE_NAME } from "../source/compile.js";
import { format } from "./format.js";
import { createFs } from "./fs.js";
import { Modules } from "./modules.js";
import { FOLDER, resolve } from "./path.js";
import { InputStream, OutputStream } from "./streams.js";

/** @import { Machine } from "../execution.js" */
/** @import { EventLoop } from "./loop.js" */

const PATH = resolve(FILE_NAME);
const VERSION = "20.0.0";

/** @param {Machine} machine @param {EventLoop} loop @param {InputStream} stdin */
function createProcess(machine, loop, stdin) {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  /** @param {number[]} since */
  function hrtime([seconds, rest] = [0, 0]) {
    const elapsed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: new OutputStream(1, machine.write, loop),
    stderr: new OutputStream(2, machine.writeError, loop),
    platform: "linux",
    version: `v${VERSION}`,
    versions: { node: VERSION },
    argv: ["node", PATH],
    execArgv: [],
    env: {},
    /** @type {number | undefined} */
    exitCode: undefined,
    cwd: () => FOLDER,
    openStdin: () => stdin.resume(),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    uptime: () => performance.now() / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    nextTick: loop.nextTick,
    /** @param {number} [code] */
    exit(code) {
      process.exitCode = code ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      machine.exit(Number(process.exitCode) & 0xff);
    },
  });
  return process;
}

/** @param {{stdout: OutputStream, stderr: OutputStream}} process */
function createConsole({ stdout, stderr }) {
  /** @param {unknown[]} values */
  const log = (...values) => void stdout.write(`${format(...values)}\n`);
  /** @param {unknown[]} values */
  const error = (...values) => void stderr.write(`${format(...values)}\n`);
  /** @type {Map<string, number>} */
  const started = new Map();
  const timeEnd = (label = "default") =>
    log(`${label}: ${(performance.now() - Number(started.get(label))).toFixed(3)}ms`);
  return {
    ...{ log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error },
    time: (label = "default") => void started.set(label, performance.now()),
    timeEnd,
    timeLog: timeEnd,
    /** @param {unknown} holds @param {unknown[]} values */
    assert: (holds, ...values) => holds || error("Assertion failed:", ...values),
    clear() {},
  };
}

/** @param {EventLoop} loop @param {Machine} machine */
export function installNode(loop, machine) {
  const fs = createFs(machine, loop);
  const stdin = new InputStream(() => /** @type {Uint8Array} */ (fs.readFileSync(0)), loop);
  const process = createProcess(machine, loop, stdin);
  const { setTimeout, setInterval, setImmediate, clear } = loop;
  const clears = { clearTimeout: clear, clearInterval: clear, clearImmediate: clear };
  const timers = { setTimeout, setInterval, setImmediate, ...clears };
  const modules = new Modules(
    { console: createConsole(process), fs, process, timers },
    machine.lack,
  );
  modules.fillGaps("process.stdin", process.stdin);
  modules.fillGaps("process.stdout", process.stdout);
  const module = { exports: {} };
  const require = Object.assign(modules.require, { main: module });

  const globals = { ...timers, Buffer, global: globalThis, console: require("node:console") };
  for (const [name, value] of Object.entries({ ...globals, process: require("node:process") })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  return {
    process,
    modules,
    /** The values of `exports`, `require`, `module`, `__filename` and `__dirname`. */
    commonJs: [module.exports, require, module, PATH, FOLDER],
    meta: { url: `file://${PATH}`, filename: PATH, dirname: FOLDER, main: true },
  };
}
