// Node's `fs`, where any file that the program has not written holds the input.
import { Buffer, textOf } from "./buffer.js";
import { InputStream } from "./streams.js";

/** @typedef {string | number} File A path or a descriptor. */
/** @typedef {string | {encoding?: string | null}} Options */

/** @param {Options} [options] */
const encodingOf = (options) => (typeof options === "string" ? options : options?.encoding);

/** @param {import("./globals.js").Machine} machine @param {import("./loop.js").EventLoop} loop */
export function createFs(machine, loop) {
  const input = Buffer.from(machine.input);
  let consumed = 0;
  /** @type {Map<File, string>} */
  const written = new Map();

  /** @param {number} length */
  function consume(length) {
    const bytes = input.subarray(consumed, consumed + length);
    consumed += bytes.length;
    return bytes;
  }

  /** @param {File} file @param {Options} [options] */
  function readFileSync(file, options) {
    const bytes = Buffer.from(file === 0 ? consume(input.length) : (written.get(file) ?? input));
    return encodingOf(options) ? bytes.toString() : bytes;
  }

  /** @param {File} file @param {unknown} data */
  function appendFileSync(file, data) {
    const text = textOf(data);
    if (file === 1 || file === "/dev/stdout") machine.write(text);
    else if (file === 2 || file === "/dev/stderr") machine.writeError(text);
    else written.set(file, (written.get(file) ?? "") + text);
    return text.length;
  }

  /** @param {File} file @param {unknown} data */
  function writeFileSync(file, data) {
    written.delete(file);
    appendFileSync(file, data);
  }

  return {
    readFileSync,
    writeFileSync,
    appendFileSync,
    writeSync: appendFileSync,
    /** @param {File} file */
    existsSync: (file) => file === "/dev/stdin" || written.has(file),
    /** @param {string} path */
    openSync: (path, flags = "r") => (flags.startsWith("r") ? 0 : path),
    closeSync() {},
    fstatSync: () => ({ size: input.length }),
    /** @param {File} _file @param {Uint8Array} buffer */
    readSync(_file, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = consume(length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @param {File} file @param {any[]} rest Options, if any, and the callback. */
    readFile(file, ...rest) {
      const callback = rest.pop();
      loop.defer(() => callback(null, readFileSync(file, rest[0])));
    },
    /** @param {File} file @param {Options} [options] */
    createReadStream(file, options) {
      const chunks = [Buffer.from(readFileSync(file))];
      const stream = new InputStream(() => chunks.pop() ?? Buffer.alloc(0), loop);
      return stream.setEncoding(encodingOf(options) ?? undefined);
    },
    promises: {
      /** @param {File} file @param {Options} [options] */
      readFile: async (file, options) => readFileSync(file, options),
    },
  };
}
