// Input streams, readers and Scanner. Each keeps a `buffer` that it fills from its `source` in the
// JDK's portions, so a second reader on System.in finds the input gone, as it does in Java.
// Inputs are ASCII, so bytes and characters are the same here.
import { machine } from "../runtime/machine.js";
import { create, exception, isInstance, J, newString } from "../runtime/objects.js";
import { define } from "./define.js";

const READER_PORTION = 8192;
const SCANNER_PORTION = 1024;

/** @param {number} line @param {any} file A File or its name. */
function openFile(line, file) {
  const name = file.path ?? file;
  if (name !== "/dev/stdin") {
    machine.capture.openFile(name, line, false);
    if (!machine.standIns.reads)
      throw exception("FileNotFoundException", `${name} (No such file or directory)`);
  }
  return create("InputStream", { buffer: machine.input });
}

/** @param {any} source */
const readerOf = (source) => create("Reader", { source, buffer: "" });

define("class java.io.File", {
  "new(String)"(path) {
    this.path = path;
  },
});
define("open interface java.lang.AutoCloseable", { "void close() throws Exception": null });

define("abstract class Source : AutoCloseable", {
  start(source, buffer = "") {
    Object.assign(this, { source, buffer });
  },
  checkOpen() {
    if (this.isClosed) throw exception("IOException", "Stream closed");
  },
  /** Whether there was more to add to the buffer. */
  fill() {
    this.checkOpen();
    const more = this.source?.take(READER_PORTION) ?? "";
    this.buffer += more;
    return more !== "";
  },
  take(count) {
    this.checkOpen();
    if (this.buffer === "") this.fill();
    const taken = this.buffer.slice(0, count);
    this.buffer = this.buffer.slice(count);
    return taken;
  },
  takeLine() {
    this.checkOpen();
    while (!this.buffer.includes("\n") && this.fill());
    if (this.buffer === "") return null;
    const line = this.take(this.buffer.indexOf("\n") + 1 || this.buffer.length).replace(
      /\r?\n$/,
      "",
    );
    return line && newString(line);
  },
  close() {
    this.isClosed = true;
    this.source?.close();
  },
});

for (const [name, item] of [
  ["InputStream", "byte"],
  ["Reader", "char"],
]) {
  define(`abstract class java.io.${name} : Source`, {
    "void close() throws IOException": J.Source.prototype.close,
    "int read() throws IOException"() {
      const taken = this.take(1);
      return taken ? taken.charCodeAt(0) : -1;
    },
    [`int read(${item}[]) throws IOException as readInto; int read(${item}[], int, int) throws IOException as readInto`](
      array,
      start = 0,
      count = array.length,
    ) {
      if (start < 0 || count < 0 || start + count > array.length)
        throw exception("IndexOutOfBoundsException");
      const taken = this.take(count);
      for (let i = 0; i < taken.length; i++) array[start + i] = taken.charCodeAt(i);
      return count > 0 && !taken ? -1 : taken.length;
    },
  });
}

const FROM_FILE =
  "located new(String) throws FileNotFoundException; located new(File) throws FileNotFoundException";

define("class java.io.FileInputStream : InputStream", {
  [FROM_FILE](line, file) {
    this.start(openFile(line, file));
  },
});
define("class java.io.BufferedInputStream : InputStream", {
  "new(InputStream); new(InputStream, int)"(source) {
    this.start(source);
  },
});
define("class java.io.DataInputStream : InputStream", {
  "new(InputStream)"(source) {
    this.start(source);
  },
});
define("class java.io.InputStreamReader : Reader", {
  "new(InputStream)"(source) {
    this.start(source);
  },
});
define("class java.io.FileReader : InputStreamReader", {
  [FROM_FILE](line, file) {
    this.start(openFile(line, file));
  },
});
define("class java.io.StringReader : Reader", {
  "new(String)"(content) {
    this.start(null, content);
  },
});

define("class java.io.BufferedReader : Reader", {
  "new(Reader); new(Reader, int)"(source) {
    this.start(source);
  },
  "String readLine() throws IOException"() {
    return this.takeLine();
  },
  "boolean ready() throws IOException"() {
    return this.buffer !== "" || this.fill();
  },
});

/** @param {string} token @param {number} bits */
const isInteger = (token, bits) =>
  /^[-+]?\d+$/.test(token) && BigInt.asIntN(bits, BigInt(token)) === BigInt(token);

define("class java.util.Scanner : Source", {
  "new(InputStream)"(source) {
    this.start(readerOf(source));
  },
  "new(Reader)"(source) {
    this.start(source);
  },
  "new(String)"(content) {
    this.start(null, content);
  },
  "located new(File) throws FileNotFoundException"(line, file) {
    this.start(openFile(line, file));
  },
  "void close()": J.Source.prototype.close,
  checkOpen() {
    if (this.isClosed) throw exception("IllegalStateException", "Scanner closed");
  },
  fill() {
    try {
      const more = this.source?.take(SCANNER_PORTION) ?? "";
      this.buffer += more;
      return more !== "";
    } catch (error) {
      // A Scanner takes an error of its source for the end of the input.
      if (isInstance(error, J.IOException)) return false;
      throw error;
    }
  },
  /** The next token, with the white space before it. */
  peek() {
    this.checkOpen();
    while (!/\S\s/.test(this.buffer) && this.fill());
    return /^\s*\S+/.exec(this.buffer)?.[0];
  },
  token(isValid) {
    const token = this.peek();
    if (!token) throw exception("NoSuchElementException");
    // The white space is gone even if the token is refused.
    const word = token.trim();
    this.take(token.length - word.length);
    if (!isValid(word)) throw exception("InputMismatchException");
    return this.take(word.length);
  },
  "boolean hasNext()"() {
    return this.peek() !== undefined;
  },
  "boolean hasNextInt()"() {
    return isInteger(this.peek()?.trim() ?? "", 32);
  },
  "boolean hasNextLine()"() {
    return this.buffer !== "" || this.fill();
  },
  "String next()"() {
    return newString(this.token(Boolean));
  },
  "int nextInt()"() {
    return Number(this.token((/** @type {string} */ token) => isInteger(token, 32))) | 0;
  },
  "long nextLong()"() {
    return BigInt(this.token((/** @type {string} */ token) => isInteger(token, 64)));
  },
  "double nextDouble()"() {
    return Number(this.token((/** @type {string} */ token) => !Number.isNaN(Number(token))));
  },
  "String nextLine()"() {
    const line = this.takeLine();
    if (line === null) throw exception("NoSuchElementException", "No line found");
    return line;
  },
});
