// As much of Node's Buffer as reading and printing UTF-8 text needs.

const encoder = new TextEncoder();
const decoder = new TextDecoder();

class Bytes extends Uint8Array {
  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }
}

export const Buffer = {
  /** @param {string | ArrayLike<number>} data */
  from: (data) => new Bytes(typeof data === "string" ? encoder.encode(data) : data),
  /** @param {number} size */
  alloc: (size) => new Bytes(size),
  /** @param {number} size */
  allocUnsafe: (size) => new Bytes(size),
  /** @param {Uint8Array[]} parts */
  concat: (parts) => new Bytes(parts.flatMap((part) => [...part])),
  /** @param {string} text */
  byteLength: (text) => encoder.encode(text).length,
  /** @param {unknown} value */
  isBuffer: (value) => value instanceof Bytes,
};

/** @param {unknown} data What a program passed to a `write` function. */
export function textOf(data) {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return decoder.decode(data);
  // Node refuses a number too, and `process.stdout.write(answer)` is a common slip.
  throw new TypeError(
    `The "chunk" argument must be a string, Buffer or Uint8Array. Received type ${typeof data}`,
  );
}
