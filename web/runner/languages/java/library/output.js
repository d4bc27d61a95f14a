// Output streams and writers. Each holds up to `capacity` characters before it passes them to its
// `target`, so what is never flushed is never printed, as in Java.
import { charsText } from "../runtime/arrays.js";
import { Halt, machine } from "../runtime/machine.js";
import { exception, J } from "../runtime/objects.js";
import { define } from "./define.js";
import { format } from "./format.js";

const CAPACITY = 8192;

/** @param {(text: string) => void} emit */
const endpoint = (emit) => ({ emit, flush() {}, close() {} });

export const standardOutput = endpoint((text) => {
  machine.capture.write(text);
  if (machine.capture.flooded) throw new Halt("output-limit", {});
});
export const errorOutput = endpoint((text) => machine.capture.writeError(text));

/** @param {number} line @param {any} file A File or its name. */
function createFile(line, file) {
  machine.capture.openFile(file.path ?? file, line, true);
  return machine.standIns.writes ? standardOutput : endpoint(() => {});
}

define("abstract class Sink : AutoCloseable", {
  start(target, capacity) {
    return Object.assign(this, { target, capacity, pending: "" });
  },
  checkOpen() {
    if (this.isClosed) throw exception("IOException", "Stream closed");
  },
  emit(text) {
    this.checkOpen();
    this.pending += text;
    if (this.pending.length <= this.capacity) return;
    const kept = this.capacity && ((this.pending.length - 1) % this.capacity) + 1;
    this.pass(this.pending.length - kept);
  },
  pass(count) {
    const passed = this.pending.slice(0, count);
    this.pending = this.pending.slice(count);
    if (passed && !this.isClosed) this.target.emit(passed);
  },
  flush() {
    this.checkOpen();
    this.pass(this.pending.length);
    this.target.flush();
  },
  close() {
    if (this.isClosed) return;
    this.flush();
    this.isClosed = true;
    this.target.close();
  },
});

/** @param {string} throws @returns {import("./define.js").Members} */
const flushAndClose = (throws) => ({
  [`void flush()${throws}`]: J.Sink.prototype.flush,
  [`void close()${throws}`]: J.Sink.prototype.close,
});

/** @param {string} self @param {string} throws @returns {import("./define.js").Members} */
const writing = (self, throws) => ({
  ...flushAndClose(throws),
  [`void write(String)${throws}`](text) {
    this.emit(text);
  },
  // The character with that code, which is what `writer.write(answer)` prints.
  [`void write(int)${throws} as writeCode`](code) {
    this.emit(String.fromCharCode(code));
  },
  [`void write(char[])${throws} as writeChars`](chars) {
    this.emit(charsText(chars));
  },
  [`${self} append(CharSequence?)${throws}; ${self} append(char)${throws}`](part) {
    this.emit(typeof part === "number" ? String.fromCharCode(part) : String(part));
    return this;
  },
});

/** PrintStream and PrintWriter never throw. @param {string} self @returns {import("./define.js").Members} */
const printing = (self) => ({
  checkOpen() {},
  "void print(Text)"(text) {
    this.emit(text);
  },
  "void println(); void println(Text)"(text = "") {
    this.emit(`${text}\n`);
    if (this.flushesLines) this.flush();
  },
  [`${self} printf(String, Object...); ${self} format(String, Object...)`](template, args) {
    this.emit(format(template, args));
    if (this.flushesLines) this.flush();
    return this;
  },
});

define("abstract class java.io.OutputStream : Sink", flushAndClose(" throws IOException"));
define("class java.io.BufferedOutputStream : OutputStream", {
  "new(OutputStream)"(target) {
    this.start(target, CAPACITY);
  },
});
define("class java.io.FileOutputStream : OutputStream", {
  "located new(String) throws FileNotFoundException; located new(File) throws FileNotFoundException"(
    line,
    file,
  ) {
    this.start(createFile(line, file), 0);
  },
});
define("class java.io.PrintStream : OutputStream", {
  ...flushAndClose(""),
  ...printing("PrintStream"),
  "new(OutputStream)"(target) {
    this.start(target, 0);
  },
});

define("abstract class java.io.Writer : Sink", writing("Writer", " throws IOException"));
define("class java.io.OutputStreamWriter : Writer", {
  "new(OutputStream)"(target) {
    this.start(target, CAPACITY);
  },
});
define("class java.io.FileWriter : OutputStreamWriter", {
  "located new(String) throws IOException; located new(File) throws IOException"(line, file) {
    this.start(createFile(line, file), CAPACITY);
  },
});
define("class java.io.BufferedWriter : Writer", {
  "new(Writer); new(Writer, int)"(target, capacity = CAPACITY) {
    this.start(target, capacity);
  },
  "void newLine() throws IOException"() {
    this.emit("\n");
  },
});
define("class java.io.PrintWriter : Writer", {
  ...writing("PrintWriter", ""),
  ...printing("PrintWriter"),
  "new(OutputStream); new(OutputStream, boolean)"(target, flushesLines) {
    this.start(target, 2 * CAPACITY).flushesLines = flushesLines;
  },
  "new(Writer); new(Writer, boolean)"(target, flushesLines) {
    this.start(target, 0).flushesLines = flushesLines;
  },
});
