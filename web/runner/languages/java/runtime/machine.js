// The state of the current run, and the ways in which it stops that Java code cannot catch.
import { Capture } from "../../../host/capture.js";
import { estimateMegabytes } from "../../../host/memory.js";
import manifest from "../manifest.js";

/** @import { RunResult, RunStatus } from "../../../host/contract.js" */
/** @import { StandIns } from "../../../host/stand-in-files.js" */

const MAX_ITEMS = 2 ** 22;
const MAX_TEXT_LENGTH = 2 ** 24;
const ROUNDS_PER_CLOCK_READING = 256;

export class Halt {
  /** @param {RunStatus} status @param {Partial<Pick<RunResult, "exitCode" | "line" | "limit" | "cause">>} details */
  constructor(status, details) {
    this.status = status;
    this.details = details;
    machine.isHalted = true;
  }
}

export const machine = {
  input: "",
  capture: new Capture(),
  /** @type {Record<string, any>} `System.in`, `out` and `err`, each made when it is first used. */
  streams: {},
  /** Whether a file that is read holds the input, and one that is written is the output. */
  standIns: { reads: false, writes: false },
  isHalted: false,
  deadline: 0,
  /** The last identity hash code. Every run draws the same ones, so that a failure repeats. */
  hash: 0,

  /** @param {string} input @param {Capture} capture @param {StandIns} standIns @param {number} timeMs */
  start(input, capture, standIns, timeMs) {
    const deadline = performance.now() + timeMs;
    Object.assign(this, {
      input,
      capture,
      standIns,
      deadline,
      streams: {},
      isHalted: false,
      hash: 1,
    });
  },
};

/** Loops look at the clock themselves, so that a timeout has a line. @param {number | null} line @returns {number} How many rounds may pass before the next call. */
export function tick(line) {
  if (performance.now() <= machine.deadline) return ROUNDS_PER_CLOCK_READING;
  throw new Halt("time-limit", { line, limit: manifest.limits.timeMs });
}

/** @param {string} code @param {string[]} args */
export function unsupported(code, ...args) {
  return new Halt("unsupported", { cause: { code, args } });
}

export function outOfMemory() {
  return new Halt("memory-limit", { limit: manifest.limits.memoryMegabytes });
}

// Each array, collection and string has a limit of its own: see host/memory.js.

/** @param {number} count The size of a collection. @param {unknown} [item] @param {unknown} [neighbour] */
export function checkCount(count, item, neighbour) {
  if (count % 4 !== 0) return;
  const megabytes = estimateMegabytes(count, item, neighbour);
  if (count > MAX_ITEMS || megabytes > manifest.limits.memoryMegabytes) throw outOfMemory();
}

/** @param {string} text */
export function checkLength(text) {
  if (text.length > MAX_TEXT_LENGTH) throw outOfMemory();
  return text;
}

/** @param {number} bytes The size of an array on the JVM. */
export function checkSize(bytes) {
  if (estimateMegabytes(bytes / 8) > manifest.limits.memoryMegabytes) throw outOfMemory();
}
