// Tries many texts of a JavaScript solution. ../driver.hpp describes the input and the output.

const { format } = require("node:util");

const KEPT_AT_EACH_END = 200;
const GLOBALS = new Set(Object.keys(globalThis));

/** Thrown to end a run. */
class Stop {
  /** @param {string} status */
  constructor(status) {
    this.status = status;
  }
}

/**
 * The ways in which solutions read their input. All of it is there at once, so nothing waits.
 * @param {string} input
 */
function inputOf(input) {
  const lines = input.trimEnd().split("\n");
  /** @type {Record<string, ((data?: string) => void)[]>} */
  const listeners = { data: [], line: [], close: [], end: [] };
  /** @type {(event: string, data?: string) => void} */
  const emit = (event, data) => {
    for (const listener of [...listeners[event]]) listener(data);
  };
  let isClosed = false;
  const next = () => ({ done: lines.length === 0, value: lines.shift() });
  const stream = {
    fd: 0,
    /** @type {(event: string, listener: () => void) => unknown} */
    on(event, listener) {
      listeners[event]?.push(listener);
      return stream;
    },
    /** @type {(prompt: string, listener: (line?: string) => void) => void} */
    question: (_, listener) => listener(lines.shift()),
    close() {
      if (isClosed) return;
      isClosed = true;
      emit("close");
    },
    setEncoding: () => stream,
    resume: () => stream,
    [Symbol.iterator]: () => ({ next }),
    [Symbol.asyncIterator]: () => ({ next }),
  };
  const modules = {
    fs: { readFileSync: () => input, existsSync: () => true },
    readline: { createInterface: () => stream },
  };
  function deliver() {
    emit("data", input);
    while (lines.length > 0) emit("line", lines.shift());
    stream.close();
    emit("end");
  }
  return { stream, modules, deliver };
}

/** @type {(program: Function, input: string, steps: number) => string} */
function run(program, input, steps) {
  const { stream, modules, deliver } = inputOf(input);
  let printed = "";
  const write = (/** @type {string} */ text) => (printed += text);
  /** @type {(name: string) => unknown} */
  const load = (name) => Reflect.get(modules, name.replace("node:", "")) ?? require(name);
  /** @param {number} [code] */
  const exit = (code) => {
    throw new Stop(code ? "!" : "=");
  };
  const step = () => {
    if (--steps < 0) throw new Stop("~");
  };
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  const own = { platform: "linux", argv: [], env: {}, stdin: stream, stdout: { write }, exit };
  let status = "=";
  try {
    program(load, own, { log, error() {}, table() {} }, step, ".", {});
    deliver();
  } catch (thrown) {
    // Only the end of the driver gives that memory back.
    if (thrown instanceof RangeError && /memory/.test(thrown.message)) throw thrown;
    status = thrown instanceof Stop ? thrown.status : "!";
  }
  // A name that is assigned without being declared is a global, and must not reach the next run.
  for (const name of Object.keys(globalThis)) {
    if (!GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  if (printed.length > 2 * KEPT_AT_EACH_END) {
    printed = `${printed.slice(0, KEPT_AT_EACH_END)}\n${printed.slice(-KEPT_AT_EACH_END)}`;
  }
  return status + printed.replaceAll("\n", "\x1f");
}

/** @type {(source: string, fields: string[]) => string[]} */
function tryText(source, fields) {
  const plain = source
    .replace(/^#!.*|\b(async|await)\b/g, "")
    .replace(/^import (?:\* as )?(.+) from (["'].+["'])/gm, "const $1 = require($2)");
  let program;
  try {
    const names = "require, process, console, snakescope_step, __dirname, module";
    // In a function of its own, the solution may declare one of those names again.
    program = Function(names, `(() => {${plain}\n})()`);
  } catch {
    return [];
  }
  const runs = [];
  for (let at = 0, misses = 0; at < fields.length; at += 4) {
    const [input, expected, steps, mostMisses] = fields.slice(at, at + 4);
    const result = run(program, input, Number(steps));
    runs.push(result);
    if (result[0] !== "=" || !result.includes(expected)) misses++;
    if (misses > Number(mostMisses)) break;
  }
  return runs;
}

const [trials, ...sources] = require("node:fs").readFileSync(0, "utf8").split("\x1e");
for (const source of sources) console.log(tryText(source, trials.split("\x1f")).join("\x1e"));
