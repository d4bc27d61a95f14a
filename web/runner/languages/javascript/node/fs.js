// Node's `fs`, on a disk that holds only what the program has written in this run.
// host/stand-in-files.js explains when a file stands in for the input or the output.
import { Buffer } from "buffer/";
import { resolve } from "./path.js";
import { InputStream, OutputStream, textOf } from "./streams.js";

/** @typedef {string | URL | number} File A path or a descriptor. */
/** @typedef {string | {encoding?: string | null, fd?: number, flag?: string}} Options */
/** @typedef {{bytes: Uint8Array, position: number, write?: (text: string) => void}} OpenFile */

const INPUT_PATHS = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/** @param {Options} [options] */
const settingsOf = (options) =>
  (typeof options === "string" ? { encoding: options } : options) ?? {};

/** @param {string} code @param {string} text */
const failure = (code, text) => Object.assign(new Error(`${code}: ${text}`), { code });

/** @param {string | URL} file */
function nameOf(file) {
  if (file instanceof URL) return decodeURIComponent(file.pathname);
  if (typeof file === "string") return file;
  throw new TypeError(`The "path" argument must be of type string. Received ${file}`);
}

/** @param {import("../execution.js").Machine} machine @param {import("./loop.js").EventLoop} loop */
export function createFs(machine, loop) {
  const input = new TextEncoder().encode(machine.input);
  const empty = { bytes: new Uint8Array(), position: 0 };
  /** By path. @type {Map<string, string>} */
  const disk = new Map();
  /** By descriptor. @type {OpenFile[]} */
  const opened = [
    { bytes: input, position: 0 },
    { ...empty, write: machine.write },
    { ...empty, write: machine.writeError },
  ];

  /** @param {string} name @returns {OpenFile} */
  function openToRead(name) {
    const path = resolve(name);
    const text = disk.get(path);
    if (text !== undefined) return { bytes: new TextEncoder().encode(text), position: 0 };
    if (!INPUT_PATHS.includes(path)) {
      machine.openFile(name, false);
      if (!machine.standIns.reads)
        throw failure("ENOENT", `no such file or directory, open '${name}'`);
    }
    return { bytes: input, position: 0 };
  }

  /** @param {string} name @param {boolean} appends @returns {OpenFile} */
  function openToWrite(name, appends) {
    const path = resolve(name);
    if (path === "/dev/stdout") return opened[1];
    if (path === "/dev/stderr") return opened[2];
    if (path !== "/dev/null") machine.openFile(name, true);
    if (path !== "/dev/null" && machine.standIns.writes) return opened[1];
    if (!appends || !disk.has(path)) disk.set(path, "");
    return { ...empty, write: (text) => disk.set(path, disk.get(path) + text) };
  }

  /** @param {File} file @returns {OpenFile} */
  function open(file, flags = "r") {
    if (typeof file !== "number") {
      return flags[0] === "r"
        ? openToRead(nameOf(file))
        : openToWrite(nameOf(file), flags[0] === "a");
    }
    if (!opened[file]) throw failure("EBADF", "bad file descriptor");
    return opened[file];
  }

  /** @param {OpenFile} file */
  function take(file, length = file.bytes.length) {
    const bytes = file.bytes.subarray(file.position, file.position + length);
    file.position += bytes.length;
    return bytes;
  }

  /** @param {OpenFile} file @param {string} text */
  function put(file, text) {
    if (!file.write) throw failure("EBADF", "bad file descriptor, write");
    file.write(text);
  }

  /** @param {File} file */
  const statSync = (file) => ({ size: open(file).bytes.length, isFile: () => true });

  const sync = {
    /** @param {File} file @param {Options} [options] */
    readFileSync(file, options) {
      const { encoding } = settingsOf(options);
      const bytes = Buffer.from(take(open(file)));
      return encoding ? bytes.toString(encoding) : bytes;
    },
    /** @param {File} file @param {unknown} data @param {Options} [options] */
    writeFileSync: (file, data, options) =>
      put(open(file, settingsOf(options).flag ?? "w"), textOf(data)),
    /** @param {File} file @param {unknown} data */
    appendFileSync: (file, data) => put(open(file, "a"), textOf(data)),
    /** @param {File} file @param {string} [flags] */
    openSync: (file, flags) => opened.push(open(file, flags)) - 1,
    closeSync() {},
    statSync,
    fstatSync: statSync,
    /** @param {number} fd @param {Uint8Array} buffer @param {any[]} rest */
    readSync(fd, buffer, ...rest) {
      const { offset, length, position } = rangeOf(buffer, rest);
      const file = position === null || position < 0 ? open(fd) : { ...open(fd), position };
      const bytes = take(file, length);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @param {number} fd @param {unknown} data @param {any[]} rest */
    writeSync(fd, data, ...rest) {
      if (!(data instanceof Uint8Array)) {
        put(open(fd), textOf(data));
        return Buffer.byteLength(textOf(data));
      }
      const { offset, length } = rangeOf(data, rest);
      put(open(fd), textOf(data.subarray(offset, offset + length)));
      return length;
    },
  };

  /** @type {Record<string, Function>} */
  const withCallbacks = {};
  /** @type {Record<string, Function>} */
  const promises = {};
  for (const [syncName, act] of /** @type {[string, Function][]} */ (Object.entries(sync))) {
    const name = syncName.replace("Sync", "");
    if (name.endsWith("File"))
      promises[name] = async (/** @type {any[]} */ ...args) => act(...args);
    withCallbacks[name] = (/** @type {any[]} */ ...args) => {
      const callback = args.pop();
      try {
        loop.setImmediate(callback, null, act(...args), args[1]);
      } catch (error) {
        loop.setImmediate(callback, error);
      }
    };
  }

  return {
    ...sync,
    ...withCallbacks,
    promises,
    /** @param {string | URL} file */
    existsSync: (file) => [...INPUT_PATHS, ...disk.keys()].includes(resolve(nameOf(file))),
    /** @param {File} file @param {Options} [options] */
    createReadStream(file, options) {
      const { fd, encoding } = settingsOf(options);
      const source = open(fd ?? file);
      return new InputStream(() => take(source), loop).setEncoding(encoding ?? undefined);
    },
    /** @param {File} file @param {Options} [options] */
    createWriteStream(file, options) {
      const target = open(settingsOf(options).fd ?? file, "w");
      return new OutputStream(opened.push(target) - 1, (text) => put(target, text), loop);
    },
  };
}

/**
 * @param {Uint8Array} buffer @param {any[]} rest An offset, a length and a position, or an object of them.
 * @returns {{offset: number, length: number, position: number | null}}
 */
function rangeOf(buffer, rest) {
  const [first, second, third] = rest;
  const given =
    Object(first) === first ? first : { offset: first, length: second, position: third };
  const offset = given.offset ?? 0;
  const length = given.length ?? buffer.length - offset;
  if (offset + length > buffer.length)
    throw new RangeError('The value of "length" is out of range.');
  return { offset, length, position: given.position ?? null };
}
