// The words just before and after each array on the heap, which no program should touch.
// ir/heap-checks.js makes the calls.

import { MARGIN_BYTES } from "../ir/heap-checks.js";

// Later accesses of a run go unchecked, so that checking cannot make a program time out.
const MAX_CHECKS = 2_000_000;
const MAX_ARRAYS = 20_000;

/** @param {number} address @param {number} size @returns {number[]} Addresses divided by four. */
function marginsOf(address, size) {
  const end = (address + size + 3) >> 2;
  const words = [(address >> 2) - 1];
  for (let word = end; word < (address + size + MARGIN_BYTES) >> 2; word++) words.push(word);
  return words;
}

/** @param {() => void} onOverrun @returns {Record<string, (...args: number[]) => void>} */
export function watchMargins(onOverrun) {
  /** @type {Map<number, number>} */
  const sizes = new Map();
  /** @type {Set<number>} */
  const margins = new Set();
  let checks = 0;
  return {
    __judge_add_margins(address, size) {
      if (address === 0 || sizes.size >= MAX_ARRAYS) return;
      sizes.set(address, size);
      for (const word of marginsOf(address, size)) margins.add(word);
    },
    __judge_drop_margins(address) {
      const size = sizes.get(address);
      if (size === undefined) return;
      sizes.delete(address);
      for (const word of marginsOf(address, size)) margins.delete(word);
    },
    __judge_access(address) {
      if (++checks < MAX_CHECKS && margins.has(address >> 2)) onOverrun();
    },
  };
}
