// Node's input and output streams, and `readline`. The whole input arrives as one chunk.
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";

/** @import { Callback, EventLoop } from "./loop.js" */

/**
 * The text of what a program passed to a `write` function. Node refuses a number too, and
 * `process.stdout.write(answer)` is a common slip.
 * @param {unknown} data
 */
export function textOf(data) {
  if (typeof data === "string") return data;
  if (ArrayBuffer.isView(data)) return new TextDecoder().decode(/** @type {Uint8Array} */ (data));
  throw new TypeError(
    `The "chunk" argument must be a string, Buffer or Uint8Array. Received type ${typeof data}`,
  );
}

/**
 * Starts listening at once, so that nothing emitted before the first `next()` is lost.
 * @param {EventEmitter} emitter @param {string} itemEvent @param {string} endEvent
 */
function iterate(emitter, itemEvent, endEvent) {
  /** @type {unknown[]} */
  const items = [];
  emitter.on(itemEvent, (item) => items.push(item));
  const ended = new Promise((resolve) => emitter.once(endEvent, resolve));
  return (async function* () {
    await ended;
    yield* items;
  })();
}

export class OutputStream extends EventEmitter {
  #send;
  #loop;

  /** @param {number} fd @param {(text: string) => void} send @param {EventLoop} loop */
  constructor(fd, send, loop) {
    super();
    this.fd = fd;
    this.#send = send;
    this.#loop = loop;
  }

  /** @param {unknown} data @param {unknown[]} rest An encoding, a callback, or both. */
  write(data, ...rest) {
    this.#send(textOf(data));
    const callback = rest.at(-1);
    if (typeof callback === "function") this.#loop.nextTick(() => callback());
    return true;
  }

  /** @param {unknown[]} rest As for `write`, but the data may be left out. */
  end(...rest) {
    const [data, ...others] =
      rest.length === 0 || typeof rest[0] === "function" ? ["", ...rest] : rest;
    this.write(data, ...others);
    this.#loop.nextTick(() => this.emit("finish"));
    return this;
  }

  setDefaultEncoding = () => this;
  setEncoding = () => this;
  cork() {}
  uncork() {}
}

export class InputStream extends EventEmitter {
  fd = 0;
  /** @type {string | undefined} */
  #encoding;
  #isFlowing = false;
  #isDestroyed = false;
  #take;
  #loop;

  /** @param {() => Uint8Array} take Gives what is left to read. @param {EventLoop} loop */
  constructor(take, loop) {
    super();
    this.#take = take;
    this.#loop = loop;
    this.on("newListener", (event) => (event === "data" || event === "readable") && this.resume());
  }

  resume() {
    if (this.#isFlowing) return this;
    this.#isFlowing = true;
    this.#loop.setImmediate(() => {
      if (this.#isDestroyed) return;
      const chunk = this.emit("readable") ? null : this.read();
      if (chunk) this.emit("data", chunk);
      this.#loop.setImmediate(() => {
        if (!this.#isDestroyed) this.emit("end");
        this.emit("close");
      });
    });
    return this;
  }

  read() {
    const bytes = Buffer.from(this.#take());
    if (bytes.length === 0) return null;
    return this.#encoding ? bytes.toString(this.#encoding) : bytes;
  }

  /** @param {string} [encoding] */
  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  destroy() {
    this.#isDestroyed = true;
    return this;
  }

  pause = () => this;
  unref = () => this;

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end");
  }
}

export class LineReader extends EventEmitter {
  #isClosed = false;
  #unfinished = "";
  #prompt;
  /** @type {Callback | undefined} */
  #answer;

  /** @param {any} options The input stream, or `{input, output, prompt}`. @param {any} [output] */
  constructor(options, output) {
    super();
    this.input = options.input ?? options;
    this.output = options.output ?? output;
    this.#prompt = options.prompt ?? "> ";
    // As in Node, the rest of a chunk's lines still arrive after `close()`.
    this.input.on("data", (/** @type {unknown} */ chunk) => {
      const lines = String(chunk).split(/\r?\n|\r/);
      this.#unfinished = lines.pop() ?? "";
      for (const line of lines) this.#deliver(line);
    });
    this.input.on("end", () => {
      if (this.#unfinished && !this.#isClosed) this.emit("line", this.#unfinished);
      this.close();
    });
  }

  /** @param {string} line */
  #deliver(line) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /** Returns a promise if there is no callback. @param {string} query @param {Callback} [callback] */
  question(query, callback) {
    this.output?.write(query);
    return new Promise((resolve) => {
      this.#answer = callback ?? resolve;
    });
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.output?.write(this.#prompt);
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;

  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close");
  }
}
