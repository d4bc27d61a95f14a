// Reads a value out of the program's memory and writes it as docs/trace-format.md says.

import { listText, MAX_DEPTH, MAX_VALUE_LENGTH, stringText } from "../../../host/recorder.js";
import { alignUp, bitsAt, stringSpan, vectorSpan, WALKS, word } from "./containers.js";

/** @import { Field, Type } from "../ir/types.js" */

/**
 * @typedef {object} Extents What only the running program knows.
 * @property {(id: string) => number} countIn The count of a variable-length array.
 * @property {(address: number, item: Type) => number} arrayAt The bytes of the array that starts there, or 0.
 */

const UNKNOWN = "_";
// An array is read again after each write to it, which a larger one would make too slow.
const MAX_ARRAY_BYTES = 16 << 20;
const MAX_STRING_BYTES = 320;
const decoder = new TextDecoder();

/** Whether a value is an array of rows that can be read one by one. @param {Type} type */
export const isGrid = ({ kind, isFlat, items, size }) =>
  kind === "array" && isFlat && items[0].kind === "array" && size > 0 && size <= MAX_ARRAY_BYTES;

export class ValueReader {
  valuesRead = 0;
  #memory;
  #words;
  #extents;
  /** The structs being read, which a pointer must not lead back to. @type {string[]} */
  #open = [];
  #pointersFollowed = 0;

  /** @param {ArrayBuffer} buffer @param {Extents} extents */
  constructor(buffer, extents) {
    this.#memory = new DataView(buffer);
    this.#words = new Int32Array(buffer);
    this.#extents = extents;
  }

  /** @param {Type} type @param {number} address @param {string[]} path As in a Variable. */
  variable(type, address, path) {
    this.#pointersFollowed = 0;
    this.#open = [];
    const follow = (/** @type {number} */ at, /** @type {string} */ step) =>
      step === "deref" ? word(this.#memory, at) : at + Number(step);
    return this.#guarded(() => this.#text(type, path.reduce(follow, address), 0));
  }

  /**
   * A grid's text, reading only the rows that are missing from `rows` and filling them in.
   * @param {Type} grid @param {number} address @param {(string | undefined)[]} rows
   */
  grid({ items: [row], count = 0 }, address, rows) {
    for (let i = 0; i < count; i++) rows[i] ??= this.#text(row, address + i * row.size, 1);
    this.valuesRead += count / 8;
    return listText(rows);
  }

  /** Memory that is not set yet can hold any address or size. @param {() => string} read */
  #guarded(read) {
    try {
      return read();
    } catch (error) {
      if (error instanceof RangeError) return UNKNOWN;
      throw error;
    }
  }

  /** @param {Type} type @param {number} address @param {number} depth @returns {string} */
  #text(type, address, depth) {
    if (depth > MAX_DEPTH) return UNKNOWN;
    this.valuesRead += 2;
    const memory = this.#memory;
    const [item] = type.items;
    switch (type.kind) {
      case "signed":
      case "unsigned":
      case "bool":
      case "char":
      case "enum":
        return integerText(type, this.#integer(address, type.size, type.kind !== "unsigned"));
      case "float":
        return String(
          type.size === 4
            ? Number(memory.getFloat32(address, true).toPrecision(7))
            : memory.getFloat64(address, true),
        );
      case "pointer":
      case "reference":
        return this.#guarded(() => this.#pointee(type, word(memory, address), depth));
      case "array":
        return this.#array(item, address, this.#countOf(type), depth);
      case "struct":
        return this.#struct(type, address, depth);
      case "tuple":
        return `(${type.fields.map((field) => this.#field(field, address, depth))})`;
      case "string":
        return this.#string(stringSpan(memory, address));
      case "vector": {
        const { start, count } = vectorSpan(memory, address, item);
        return this.#array(item, start, count, depth);
      }
      case "bits":
        return listText(bitsAt(memory, word(memory, address), word(memory, address + 4)));
      case "bitset":
        return listText(bitsAt(memory, address, type.count ?? 0));
      case "deque":
      case "list":
        return listText(WALKS[type.kind](memory, address, item), (at) =>
          this.#text(item, at, depth + 1),
        );
      case "tree":
      case "hash":
        return this.#associative(type.kind, type.items, address, depth);
      default:
        return UNKNOWN;
    }
  }

  /** @param {number} address @param {number} size @param {boolean} isSigned */
  #integer(address, size, isSigned) {
    const memory = this.#memory;
    if (size === 8)
      return isSigned ? memory.getBigInt64(address, true) : memory.getBigUint64(address, true);
    if (size === 4)
      return isSigned ? memory.getInt32(address, true) : memory.getUint32(address, true);
    if (size === 2)
      return isSigned ? memory.getInt16(address, true) : memory.getUint16(address, true);
    return isSigned ? memory.getInt8(address) : memory.getUint8(address);
  }

  /** @param {Type} array */
  #countOf({ count, countIn }) {
    return countIn ? this.#extents.countIn(countIn) : (count ?? 0);
  }

  /** @param {Type} type @returns {number} */
  #sizeOf(type) {
    return type.kind === "array" ? this.#countOf(type) * this.#sizeOf(type.items[0]) : type.size;
  }

  /** @param {{start: number, count: number}} span */
  #string({ start, count }) {
    return stringText(
      decoder.decode(new Uint8Array(this.#memory.buffer, start, Math.min(count, MAX_STRING_BYTES))),
    );
  }

  /**
   * A pointer to the start of a known array stands for that array, and any other for one item.
   * @param {Type} pointer @param {number} address @param {number} depth
   */
  #pointee({ kind, items: [item] }, address, depth) {
    if (address === 0) return "NULL";
    // Linked structs can be reached by more paths than any text has room for.
    if (++this.#pointersFollowed > MAX_VALUE_LENGTH / 4) return UNKNOWN;
    const isNode = item.fields.some(
      ({ type }) => type.kind === "pointer" && type.items[0] === item,
    );
    const bytes = kind === "pointer" && !isNode ? this.#extents.arrayAt(address, item) : 0;
    const count = Math.floor(bytes / this.#sizeOf(item));
    if (count > 1) return this.#array(item, address, count, depth);
    if (kind === "pointer" && item.kind === "char") {
      const text = new Uint8Array(this.#memory.buffer, address).subarray(0, MAX_STRING_BYTES);
      return this.#string({
        start: address,
        count: text.includes(0) ? text.indexOf(0) : text.length,
      });
    }
    return this.#text(item, address, item.kind === "pointer" ? depth + 1 : depth);
  }

  /** @param {Type} item @param {number} start @param {number} count @param {number} depth */
  #array(item, start, count, depth) {
    const size = this.#sizeOf(item);
    if (!Number.isInteger(count) || count < 0 || count * size > MAX_ARRAY_BYTES) return UNKNOWN;
    this.valuesRead += (count * size) / 32;
    if (item.kind === "signed" && size === 4)
      return listText(new Int32Array(this.#memory.buffer, start, count));
    // An item with the bytes of the one before takes its address, so that a run is read only once.
    const addresses = new Uint32Array(count);
    for (let i = 0, at = start; i < count; i++, at += size) {
      addresses[i] = i > 0 && this.#haveSameBytes(at - size, at, size) ? addresses[i - 1] : at;
    }
    return listText(addresses, (at) => this.#text(item, at, depth + 1));
  }

  /** @param {number} a @param {number} b @param {number} size */
  #haveSameBytes(a, b, size) {
    if ((a | b | size) % 4 === 0) {
      const words = this.#words;
      for (let i = 0; i < size; i += 4)
        if (words[(a + i) >> 2] !== words[(b + i) >> 2]) return false;
    } else {
      const memory = this.#memory;
      for (let i = 0; i < size; i++)
        if (memory.getUint8(a + i) !== memory.getUint8(b + i)) return false;
    }
    return true;
  }

  /** @param {Type} type @param {number} address @param {number} depth */
  #struct({ fields, size }, address, depth) {
    const key = `${address}+${size}+${fields[0].name}`;
    if (this.#open.includes(key)) return UNKNOWN;
    this.#open.push(key);
    try {
      return `{${fields.map((field) => `${field.name}=${this.#field(field, address, depth)}`)}}`;
    } finally {
      this.#open.pop();
    }
  }

  /** @param {Field} field @param {number} address Of the struct. @param {number} depth */
  #field({ type, offset, bits }, address, depth) {
    if (!bits) return this.#guarded(() => this.#text(type, address + offset, depth + 1));
    const shifted = this.#memory.getBigUint64(address + offset, true) >> BigInt(bits.from);
    const cut = type.kind === "signed" ? BigInt.asIntN : BigInt.asUintN;
    return integerText(type, cut(bits.count, shifted));
  }

  /** @param {"tree" | "hash"} kind @param {Type[]} items @param {number} address @param {number} depth */
  #associative(kind, [key, value], address, depth) {
    const align = Math.max(key.align, value?.align ?? 1);
    const entries = WALKS[kind](this.#memory, address, { size: key.size, align }).map((at) => {
      const keyText = this.#text(key, at, depth + 1);
      return value
        ? `${keyText}:${this.#text(value, at + alignUp(key.size, value.align), depth + 1)}`
        : keyText;
    });
    return value ? `{${entries}}` : `<${entries}>`;
  }
}

/** @param {Type} type @param {number | bigint} value */
function integerText({ kind, names }, value) {
  if (kind === "bool") return String(Number(value) !== 0);
  // A `char` is as often a small number, as in a grid of 0, 1 and 2.
  if (kind === "char" && value >= 32 && value < 127)
    return stringText(String.fromCharCode(Number(value)));
  return names?.[String(value)] ?? String(value);
}
