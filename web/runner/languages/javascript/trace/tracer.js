// Answers the probes: finds the variables that have changed, and tells the recorder.
import { TraceFull } from "../../../host/recorder.js";
import { isRecorded, PRIVATE_FIELDS, valueText } from "./values.js";

/** @typedef {() => unknown} Getter */

/**
 * @typedef {object} Call
 * @property {string} prefix Of its variables' names.
 * @property {Map<string, Getter | undefined>} hidden What those names stood for before the call.
 * @property {boolean} hasClosures Whether its variables may live on after it.
 * @property {boolean} callerMutates
 */

export class Tracer {
  privateFields = PRIVATE_FIELDS;
  /** How many loops that fill a table are under way. Their changes are recorded at their end. */
  fills = 0;
  /** Calls of short callbacks, such as those of `map`, in the current step. */
  rounds = 0;
  /** @type {Map<string, Getter>} */
  #getters = new Map();
  /** @type {Map<string, unknown>} */
  #seen = new Map();
  /** @type {Call[]} */
  #calls = [];
  /** Whether the current line may change an object in place. */
  #mutates = true;
  /** Reading a value can run the program's own getters. That is not traced. */
  #isBusy = false;
  #isFinished = false;
  #recorder;

  /** @param {import("../../../host/recorder.js").Recorder} recorder */
  constructor(recorder) {
    this.#recorder = recorder;
  }

  get line() {
    return this.#recorder.line;
  }

  /** @param {string} name @param {Getter} getter */
  watch(name, getter) {
    if (this.#isBusy) return;
    const call = this.#calls.at(-1);
    if (call && name.startsWith(call.prefix) && !call.hidden.has(name)) {
      call.hidden.set(name, this.#getters.get(name));
    }
    this.#getters.set(name, getter);
  }

  /** Watches variables that may be assigned without a declaration. @param {string[]} names */
  watchGlobals(names) {
    const absent = () => {};
    for (const name of names) this.watch(name, () => Reflect.get(globalThis, name) ?? absent);
  }

  /** @param {number} line @param {number} column @param {0 | 1} mutates */
  step(line, column, mutates, isTest = false) {
    if (this.#isBusy) return;
    // The program has caught what was thrown to end it.
    if (this.#isFinished) throw new TraceFull();
    this.#recordChanges();
    this.#recorder.step(line, column, isTest);
    this.#mutates = mutates === 1 && this.fills === 0;
  }

  /** @param {number} line @param {number} column @param {0 | 1} mutates */
  test(line, column, mutates) {
    this.step(line, column, mutates, true);
  }

  /**
   * Makes a loop's header a test, tried before each item and once more at the end.
   * @param {number} line @param {number} column @param {Iterable<unknown>} items
   */
  *each(line, column, items) {
    this.test(line, column, 0);
    for (const item of items) {
      yield item;
      this.test(line, column, 0);
    }
  }

  /** @param {string} name @param {boolean} hasClosures */
  enter(name, hasClosures) {
    if (this.#isBusy) return;
    this.#recordChanges();
    this.#recorder.enter(name);
    const callerMutates = this.#mutates;
    this.#calls.push({ prefix: `${name}/`, hidden: new Map(), hasClosures, callerMutates });
    this.#mutates = false;
  }

  leave() {
    if (this.#isBusy) return;
    this.#recordChanges();
    this.#recorder.leave();
    const { prefix, hidden, hasClosures, callerMutates } = /** @type {Call} */ (this.#calls.pop());
    this.#mutates = callerMutates;
    if (hasClosures && !this.#calls.some((call) => call.prefix === prefix)) return;
    for (const [name, getter] of hidden) {
      if (getter) this.#getters.set(name, getter);
      else this.#getters.delete(name);
    }
  }

  endFill() {
    this.#mutates = --this.fills === 0;
  }

  finish() {
    this.#recordChanges();
    this.#isFinished = true;
  }

  #recordChanges() {
    if (this.#isFinished || this.#recorder.isFull) return;
    if (this.rounds > 0) this.#recorder.rounds(this.rounds);
    this.rounds = 0;
    this.#isBusy = true;
    try {
      for (const [name, getter] of this.#getters) this.#record(name, getter);
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {string} name @param {Getter} getter */
  #record(name, getter) {
    try {
      const value = getter();
      const isSame = this.#seen.get(name) === value && this.#seen.has(name);
      if (isSame && (!this.#mutates || Object(value) !== value)) return;
      this.#seen.set(name, value);
      if (isRecorded(value)) this.#recorder.set(name, valueText(value, this.#recorder));
      else if (typeof value === "function") this.#recordStatics(name, value);
    } catch {
      // It has no value yet, as `this` has none before `super()`.
    }
  }

  /** @param {string} name @param {Function} owner A class. */
  #recordStatics(name, owner) {
    if (Symbol.toStringTag in owner) return; // one of Node's modules
    for (const [key, value] of Object.entries(owner)) {
      if (isRecorded(value)) this.#recorder.set(`${name}.${key}`, valueText(value, this.#recorder));
    }
  }
}
