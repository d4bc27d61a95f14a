// Where libc++'s containers keep their items, on 32-bit WebAssembly with ABI version 2.
// The version of libc++ is pinned, and tests/unit/clang.test.mjs reads every kind.

/** @import { Type } from "../ir/types.js" */

/** @typedef {(memory: DataView, address: number, item: {size: number, align: number}) => number[]} Walk */

/** More items than a value's text has room for, or a size that is garbage. */
const MAX_ITEMS = 100_000;

/** @param {DataView} memory @param {number} address */
export const word = (memory, address) => memory.getUint32(address, true);

/** @param {number} offset @param {number} align */
export const alignUp = (offset, align) => Math.ceil(offset / align) * align;

/** @template Item @param {number} length @param {(index: number) => Item} itemAt */
function collect(length, itemAt) {
  if (length > MAX_ITEMS) throw new RangeError("too many items");
  const items = [];
  for (let index = 0; index < length; index++) items.push(itemAt(index));
  return items;
}

/** @param {number} count @param {number} first @param {(node: number) => number} next @param {number} offset Of the item in a node. */
function chain(count, first, next, offset) {
  let node = first;
  return collect(count, (index) => {
    if (index > 0) node = next(node);
    return node + offset;
  });
}

/** {table: {capacity, begin, end, capacity}, start, size}; the table points to blocks. @type {Walk} */
function deque(memory, address, { size }) {
  const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
  const [table, start, count] = [4, 16, 20].map((offset) => word(memory, address + offset));
  return collect(count, (index) => {
    const at = start + index;
    return word(memory, table + 4 * Math.floor(at / perBlock)) + (at % perBlock) * size;
  });
}

/** {last, first, size}; a node is {previous, next, item}. @type {Walk} */
function list(memory, address, { align }) {
  const next = (/** @type {number} */ node) => word(memory, node + 4);
  return chain(word(memory, address + 8), next(address), next, alignUp(8, align));
}

/** {leftmost, root, size}; a node is {left, right, parent, isBlack, item}. @type {Walk} */
function tree(memory, address, { align }) {
  const count = word(memory, address + 8);
  /** @type {number[]} */
  const items = [];
  /** @param {number} node @param {number} depth */
  function visit(node, depth) {
    if (!node) return;
    if (depth > 64 || items.length >= Math.min(count, MAX_ITEMS))
      throw new RangeError("not a tree");
    visit(word(memory, node), depth + 1);
    items.push(node + alignUp(13, align));
    visit(word(memory, node + 4), depth + 1);
  }
  visit(word(memory, address + 4), 0);
  return items;
}

/** {buckets, bucketCount, first, size}; a node is {next, hash, item}. @type {Walk} */
function hash(memory, address, { align }) {
  const next = (/** @type {number} */ node) => word(memory, node);
  return chain(word(memory, address + 12), next(address + 8), next, alignUp(8, align));
}

/** The addresses of a container's items, in order. */
export const WALKS = { deque, list, tree, hash };

/** {begin, end, capacity}. @param {DataView} memory @param {number} address @param {Type} item */
export function vectorSpan(memory, address, item) {
  const start = word(memory, address);
  return { start, count: (word(memory, address + 4) - start) / item.size };
}

/**
 * {data, size, capacity} if the top bit is set; else eleven characters and their count.
 * @param {DataView} memory @param {number} address
 */
export function stringSpan(memory, address) {
  const last = memory.getUint8(address + 11);
  if (last < 0x80) return { start: address, count: last };
  return { start: word(memory, address), count: word(memory, address + 4) };
}

/** The bits of a bitset or a vector<bool>. @param {DataView} memory @param {number} start @param {number} count */
export function bitsAt(memory, start, count) {
  return collect(
    count,
    (index) => ((memory.getUint8(start + (index >> 3)) >> (index & 7)) & 1) === 1,
  );
}
