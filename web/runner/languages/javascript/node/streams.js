// Node's events, input streams and `readline`. The whole input arrives as one chunk.
import { Buffer } from "./buffer.js";

/** @typedef {import("./loop.js").Callback} Callback */

export class EventEmitter {
  /** @type {Map<string, {listener: Callback, once: boolean}[]>} */
  #entries = new Map();

  /** @param {string} event @param {Callback} listener */
  on(event, listener, once = false) {
    this.#entries.set(event, [...(this.#entries.get(event) ?? []), { listener, once }]);
    return this;
  }

  /** @param {string} event @param {Callback} listener */
  once(event, listener) {
    return this.on(event, listener, true);
  }

  /** @param {string} event @param {Callback} listener */
  off(event, listener) {
    const kept = this.#entries.get(event)?.filter((entry) => entry.listener !== listener);
    this.#entries.set(event, kept ?? []);
    return this;
  }

  /** @param {string} [event] */
  removeAllListeners(event) {
    if (event === undefined) this.#entries.clear();
    else this.#entries.delete(event);
    return this;
  }

  /** @param {string} event @param {unknown[]} args */
  emit(event, ...args) {
    const entries = this.#entries.get(event) ?? [];
    for (const { listener, once } of entries) {
      if (once) this.off(event, listener);
      listener.apply(this, args);
    }
    return entries.length > 0;
  }

  addListener = this.on;
  removeListener = this.off;

  /** @param {EventEmitter} emitter @param {string} event */
  static once = (emitter, event) =>
    new Promise((resolve) => emitter.once(event, (...args) => resolve(args)));
  static EventEmitter = EventEmitter;
}

/**
 * Starts listening at once, so that nothing emitted before the first `next()` is lost.
 * @param {EventEmitter} emitter @param {string} itemEvent @param {string} endEvent
 */
function iterate(emitter, itemEvent, endEvent) {
  /** @type {unknown[]} */
  const items = [];
  emitter.on(itemEvent, (item) => items.push(item));
  const ended = EventEmitter.once(emitter, endEvent);
  return (async function* () {
    await ended;
    yield* items;
  })();
}

export class InputStream extends EventEmitter {
  fd = 0;
  #encoded = false;
  #flowing = false;
  #take;
  #loop;

  /** @param {() => Uint8Array} take Gives what is left to read. @param {import("./loop.js").EventLoop} loop */
  constructor(take, loop) {
    super();
    this.#take = take;
    this.#loop = loop;
  }

  /** @param {string} event @param {Callback} listener */
  on(event, listener, once = false) {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, listener, once);
  }

  resume() {
    if (this.#flowing) return this;
    this.#flowing = true;
    this.#loop.defer(() => {
      const chunk = this.emit("readable") ? null : this.read();
      if (chunk) this.emit("data", chunk);
      this.#loop.defer(() => {
        this.emit("end");
        this.emit("close");
      });
    });
    return this;
  }

  read() {
    const bytes = Buffer.from(this.#take());
    if (bytes.length === 0) return null;
    return this.#encoded ? bytes.toString() : bytes;
  }

  /** @param {string} [encoding] */
  setEncoding(encoding) {
    this.#encoded = Boolean(encoding);
    return this;
  }

  pause = () => this;
  destroy = () => this;

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end");
  }
}

export class LineReader extends EventEmitter {
  #closed = false;
  #prompt = "> ";
  /** @type {Callback | undefined} */
  #answer;
  #output;

  /** @param {any} options The input stream, or `{input, output}`. @param {any} [output] */
  constructor(options, output) {
    super();
    const input = options.input ?? options;
    this.#output = options.output ?? output;
    // As in Node, the rest of a chunk's lines still arrive after `close()`.
    input.on("data", (/** @type {unknown} */ chunk) => {
      const lines = String(chunk)
        .replace(/\r?\n$/, "")
        .split(/\r?\n/);
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => this.close());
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
    this.#output?.write(query);
    return new Promise((resolve) => {
      this.#answer = callback ?? resolve;
    });
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;

  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close");
  }
}
