// Answers the probes of ir/probes.js: follows which variables are alive and which may have changed,
// and gives their values to the recorder at the end of each step.

import { word } from "./containers.js";
import { isGrid, ValueReader } from "./values.js";

/** @import { Recorder } from "../../../host/recorder.js" */
/** @import { Symbols } from "../ir/probes.js" */
/** @import { Type } from "../ir/types.js" */
/** @import { Variable } from "../ir/variables.js" */

/**
 * @typedef {object} Slot A living variable.
 * @property {Variable} variable
 * @property {string} name
 * @property {number} address
 * @property {boolean} isStale Whether it must be read afresh, written or not.
 * @property {(string | undefined)[]} [rows] A grid's, as text, so that filling it cell by cell is cheap.
 */
/** @typedef {{name: string, slots: Map<string, Slot>, hidden: Frame | undefined}} Frame `hidden`: the call of the same function that it interrupts. */

// new[] keeps the count before an array whose items have a destructor.
const ARRAY_HEADERS = [0, 4, 8];

export class Tracer {
  #symbols;
  #recorder;
  #memory;
  /** @type {Slot[]} */
  #globals = [];
  /** @type {Frame[]} Empty before and after `main`, when nothing is recorded. */
  #stack = [];
  /** @type {Map<string, Frame>} The innermost call of each running function. */
  #visible = new Map();
  /** @type {Map<number, number>} The size of each array on the heap, by its address. */
  #blocks = new Map();
  /** @type {number[]} The addresses written during this step. */
  #writes = [];
  /** Whether the library has written: from one of those addresses to anywhere in its variable. */
  #hasWideWrite = false;
  #hasNewSlot = false;

  /** @param {Symbols} symbols @param {Recorder} recorder @param {() => ArrayBuffer} memory */
  constructor(symbols, recorder, memory) {
    this.#symbols = symbols;
    this.#recorder = recorder;
    this.#memory = memory;
  }

  /** @type {Record<string, (...args: number[]) => void>} */
  imports = {
    __judge_step: (line, column, isTest) => {
      if (this.#stack.length === 0) return;
      this.flush();
      this.#recorder.step(line, column, isTest === 1);
    },
    __judge_enter: (index) => this.#enter(index),
    __judge_leave: () => this.#leave(),
    __judge_global: (index, address) => {
      const variable = this.#symbols.variables[index];
      if (variable.line !== this.#recorder.line) this.#recorder.step(variable.line, 0);
      this.#globals.push({ variable, name: variable.name, address, isStale: true });
      this.#hasNewSlot = true;
      this.flush();
    },
    __judge_local: (index, address) => this.#meet(this.#symbols.variables[index], address),
    __judge_destroy: (address) => {
      this.flush();
      const slots = this.#stack.at(-1)?.slots;
      for (const [key, slot] of slots ?? []) if (slot.address === address) slots?.delete(key);
    },
    __judge_store: (address) => {
      if (this.#stack.length > 0) this.#writes.push(address);
    },
    __judge_write: (address) => {
      this.imports.__judge_store(address);
      this.#hasWideWrite = true;
    },
    __judge_allocate: (address, count, size) => void this.#blocks.set(address, count * size),
    __judge_free: (address) => void this.#blocks.delete(address),
  };

  /** Records the changes made so far in this step. */
  flush() {
    const writes = this.#writes;
    if (writes.length === 0 && !this.#hasNewSlot) return;
    const reader = new ValueReader(this.#memory(), {
      countIn: (id) => this.#countIn(id),
      arrayAt: (address, item) => this.#arrayAt(address, item),
    });
    for (const slot of this.#visibleSlots()) {
      const { type, path } = slot.variable;
      // A value that reaches beyond its own bytes may have changed by any write.
      const isWritten =
        type.isFlat && path.length === 0
          ? writes.some((address) => address >= slot.address && address < slot.address + type.size)
          : writes.length > 0;
      if (slot.name && (slot.isStale || isWritten)) {
        this.#recorder.set(slot.name, this.#read(slot, reader));
      }
      slot.isStale = false;
    }
    this.#recorder.charge(reader.valuesRead);
    this.#writes = [];
    this.#hasWideWrite = false;
    this.#hasNewSlot = false;
  }

  /** @param {Slot} slot @param {ValueReader} reader */
  #read(slot, reader) {
    const { type, path } = slot.variable;
    if (!isGrid(type) || path.length > 0) return reader.variable(type, slot.address, path);
    if (!slot.rows || slot.isStale || this.#hasWideWrite) slot.rows = [];
    for (const address of this.#writes) {
      const row = Math.floor((address - slot.address) / type.items[0].size);
      if (row in slot.rows) slot.rows[row] = undefined;
    }
    return reader.grid(type, slot.address, slot.rows);
  }

  #visibleSlots() {
    const slots = [...this.#globals];
    for (const frame of this.#visible.values()) slots.push(...frame.slots.values());
    return slots;
  }

  /** @param {number} index */
  #enter(index) {
    const { name, line } = this.#symbols.functions[index];
    if (this.#stack.length === 0) {
      if (name !== "main") return;
      this.#recorder.step(line, 0);
    }
    this.flush();
    this.#recorder.enter(name);
    const frame = { name, slots: new Map(), hidden: this.#visible.get(name) };
    this.#stack.push(frame);
    this.#visible.set(name, frame);
  }

  #leave() {
    this.flush();
    const frame = this.#stack.pop();
    if (!frame) return;
    this.#recorder.leave();
    if (!frame.hidden) return void this.#visible.delete(frame.name);
    this.#visible.set(frame.name, frame.hidden);
    for (const slot of frame.hidden.slots.values()) slot.isStale = true;
    this.#hasNewSlot = true;
  }

  /** @param {Variable} variable @param {number} address */
  #meet(variable, address) {
    const frame = this.#stack.at(-1);
    const key = variable.name || variable.id;
    const known = frame?.slots.get(key);
    if (!frame || (known?.variable === variable && known.address === address)) return;
    const name = variable.name && `${frame.name}/${variable.name}`;
    frame.slots.set(key, { variable, name, address, isStale: true });
    this.#hasNewSlot = true;
  }

  /** @param {string} id */
  #countIn(id) {
    const slot = this.#visibleSlots().find(({ variable }) => variable.id === id);
    return slot ? word(new DataView(this.#memory()), slot.address) : Number.NaN;
  }

  /** @param {number} address @param {Type} item */
  #arrayAt(address, item) {
    for (const header of item.isFlat ? [0] : ARRAY_HEADERS) {
      const size = this.#blocks.get(address - header);
      if (size) return size - header;
    }
    for (const { variable, address: start } of this.#visibleSlots()) {
      const { type } = variable;
      if (start !== address || type.kind !== "array") continue;
      const [first] = type.items;
      if (first.kind !== item.kind || first.size !== item.size) continue;
      return type.countIn ? this.#countIn(type.countIn) * first.size : type.size;
    }
    return 0;
  }
}
