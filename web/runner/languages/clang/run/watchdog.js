// Stops a program that is over its time or memory from the inside, so that its line is known and
// its worker lives on. The program asks for fuel from its loops (ir/guards.js).

const FUEL = 1024;
// When time is up, the loop that happens to be running may be an inner one that ends. The next
// ticks are counted by line, and the loop that goes round least often is the outermost.
const MIN_SAMPLES = 500;
const MAX_SAMPLES = 50_000;
const SAMPLING_MS = 100;

export class OverLimit extends Error {
  /** @param {"time-limit" | "memory-limit"} status @param {number} limit @param {number} line */
  constructor(status, limit, line) {
    super(status);
    this.status = status;
    this.limit = limit;
    this.line = line;
  }
}

/**
 * @param {{timeMs: number, memoryMegabytes: number}} limits
 * @param {() => number} heapBytes
 * @returns {(line: number) => number} Gives the ticks until it is called again.
 */
export function startWatchdog({ timeMs, memoryMegabytes }, heapBytes) {
  const deadline = performance.now() + timeMs;
  /** @type {Map<number, number>} */
  const ticksByLine = new Map();
  let sampled = 0;
  return (line) => {
    if (heapBytes() > memoryMegabytes << 20)
      throw new OverLimit("memory-limit", memoryMegabytes, line);
    const overtime = performance.now() - deadline;
    if (overtime < 0) return FUEL;
    ticksByLine.set(line, (ticksByLine.get(line) ?? 0) + 1);
    if (++sampled < (overtime < SAMPLING_MS ? MAX_SAMPLES : MIN_SAMPLES)) return 1;
    const [[outermost]] = [...ticksByLine].sort((a, b) => a[1] - b[1]);
    throw new OverLimit("time-limit", timeMs, outermost);
  };
}
