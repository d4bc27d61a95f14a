// System.
import { Halt, machine, unsupported } from "../runtime/machine.js";
import { create, exception, isArray, J, nullPointer } from "../runtime/objects.js";
import { define } from "./define.js";
import { errorOutput, standardOutput } from "./output.js";

/** @type {Record<string, string>} Those that the CLI and the judges agree on. */
const PROPERTIES = { ONLINE_JUDGE: "1", "line.separator": "\n" };

/** @param {string} name @param {() => any} open */
const stream = (name, open) => () => {
  machine.streams[name] ??= open();
  return machine.streams[name];
};

define("class java.lang.System", {
  "static InputStream in": stream("in", () => create("InputStream", { buffer: machine.input })),
  "static PrintStream out": stream("out", () => new J.PrintStream().start(standardOutput, 0)),
  "static PrintStream err": stream("err", () => new J.PrintStream().start(errorOutput, 0)),
  "static void setIn(InputStream)"(source) {
    machine.streams.in = source;
  },
  "static void setOut(PrintStream)"(target) {
    machine.streams.out = target;
  },
  "static void exit(int)"(status) {
    const exitCode = status & 255;
    throw new Halt(exitCode === 0 ? "finished" : "crashed", { exitCode });
  },
  "static long currentTimeMillis()": () => BigInt(Date.now()),
  "static long nanoTime()": () => BigInt(Math.round(performance.now() * 1e6)),
  "static String lineSeparator()": () => "\n",
  "static void gc()"() {},
  "static String getProperty(String)"(name) {
    if (Object.hasOwn(PROPERTIES, name)) return PROPERTIES[name];
    throw unsupported("java.unsupported.member", `System.getProperty("${name}")`);
  },
  "static void arraycopy(Object, int, Object, int, int)"(source, from, target, to, count) {
    if (source === null || target === null) nullPointer();
    if (!isArray(source) || source.constructor !== target.constructor)
      throw exception("ArrayStoreException");
    if (
      Math.min(from, to, count) < 0 ||
      from + count > source.length ||
      to + count > target.length
    ) {
      throw exception("ArrayIndexOutOfBoundsException", "arraycopy: index out of bounds");
    }
    for (const [i, item] of source.slice(from, from + count).entries()) target[to + i] = item;
  },
});
