// runner.html in a sandboxed frame, and the workers in it.
import { siteVersion, uncached } from "../unavailable.js";
import { within } from "./waiting.js";

/** @import { BuiltLanguage } from "../../../runner/host/contract.js" */
/** @import { Order } from "../../../runner/host/host.js" */
/** @import { Request } from "../../../runner/host/protocol.js" */

const LOAD_LIMIT_MS = 30_000;
const GREETING_LIMIT_MS = 8_000;
const PING_LIMIT_MS = 2_000;

/** @typedef {{languages: Record<string, BuiltLanguage>, version: string}} Greeting */

/** The page's end of one worker. Its replies are taken in order. */
export class Thread {
  channel = new MessageChannel();
  /** The ids of the artifacts that the worker has been given. @type {Set<number>} */
  artifacts = new Set();
  /** @type {({value: any} | {failure: string})[]} */
  #replies = [];
  #onReply = () => {};
  #onEnd;

  /** @param {() => void} onEnd */
  constructor(onEnd) {
    this.#onEnd = onEnd;
    this.channel.port1.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {Request} request @param {number} limitMs */
  ask(request, limitMs) {
    this.channel.port1.postMessage(request);
    return this.nextReply(limitMs);
  }

  /** @param {number} limitMs @returns {Promise<any>} */
  async nextReply(limitMs) {
    if (this.#replies.length === 0) {
      await within(limitMs, new Promise((resolve) => (this.#onReply = () => resolve(null))));
    }
    const [reply] = this.#replies;
    // A failure stays, so that every later call fails at once.
    if ("failure" in reply) throw new Error(reply.failure);
    this.#replies.shift();
    return reply.value;
  }

  /** Ends the worker, whatever it is doing. A call that is waiting fails with `reason`. */
  end(reason = "ended") {
    this.channel.port1.close();
    this.#receive({ failure: reason });
    this.#onEnd();
  }

  /** @param {{value: any} | {failure: string}} reply */
  #receive(reply) {
    this.#replies.push(reply);
    this.#onReply();
  }
}

export class Frame {
  #element = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {Map<number, Thread>} */
  #threads = new Map();
  #lastId = 0;
  /** @type {((greeting: Greeting) => void)[]} */
  #pings = [];

  constructor() {
    /** What the site has, by folder. */
    this.languages = this.#open();
  }

  /** runner.html keeps its name, so the browser's copy or the server's may be another build's. */
  async #open() {
    const [, wanted] = siteVersion().split(" ");
    this.#element.hidden = true;
    this.#element.sandbox.add("allow-scripts");
    for (const address of [uncached("runner.html"), `runner.html?${wanted}`]) {
      const { languages, version } = await this.#visit(address);
      if (!wanted || version === wanted) return languages;
    }
    throw new Error("runner.html is of another version");
  }

  /** @param {string} address */
  async #visit(address) {
    const element = this.#element;
    // Changing the address of a frame that is in the page would add a step to Back.
    element.remove();
    element.src = address;
    document.body.append(element);
    await within(LOAD_LIMIT_MS, new Promise((resolve) => (element.onload = resolve)));
    this.#channel = new MessageChannel();
    this.#channel.port1.onmessage = ({ data }) => {
      if ("languages" in data) this.#pings.shift()?.(data);
      else this.#threads.get(data.id)?.end(data.failure);
    };
    element.contentWindow?.postMessage(null, "*", [this.#channel.port2]);
    // A host's error page loads too, but never answers.
    return within(GREETING_LIMIT_MS, this.#ping());
  }

  /** False if the browser has killed the frame, as it does when a program takes all memory. */
  isAlive() {
    return within(PING_LIMIT_MS, this.#ping()).then(Boolean, () => false);
  }

  /** @param {string} script */
  start(script) {
    const id = ++this.#lastId;
    const thread = new Thread(() => {
      if (this.#threads.delete(id)) this.#order({ kind: "end", id });
    });
    this.#threads.set(id, thread);
    this.#order({ kind: "start", id, script }, [thread.channel.port2]);
    return thread;
  }

  close() {
    for (const thread of this.#threads.values()) thread.end();
    this.#channel.port1.close();
    this.#element.remove();
  }

  /** @returns {Promise<Greeting>} */
  #ping() {
    this.#order({ kind: "ping" });
    return new Promise((resolve) => this.#pings.push(resolve));
  }

  /** @param {Order} order @param {MessagePort[]} [ports] */
  #order(order, ports = []) {
    this.#channel.port1.postMessage(order, ports);
  }
}
