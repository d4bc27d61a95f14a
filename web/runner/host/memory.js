// Estimates the memory of a program that runs on the browser's own heap, as JavaScript and Java do.
//
// A worker cannot ask how much it uses, and a browser answers too much by closing the whole tab.
// Adding up allocations would count garbage too. What fills memory is one container that is huge or
// grows without end, so each container is estimated as it grows: its length times the size of an
// item. Two neighbours are measured together, and what they share counts as a reference: a list of
// `[second, board]` is small if it is the same board each time, and large if it is a copy.

const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;
const MAX_DEPTH = 4;
/** A heap that has grown this far is given back to the system only when its worker ends. */
const LARGE_BYTES = 64 << 20;

let largest = 0;

/** @param {any} item @param {any} other @param {number} depth @returns {number} */
function bytesOf(item, other, depth) {
  if (item === other || item === null || depth > MAX_DEPTH) return SLOT_BYTES;
  if (typeof item === "string" || item instanceof String) return SLOT_BYTES + item.length;
  if (typeof item !== "object") return SLOT_BYTES;
  if (item.constructor !== other?.constructor) return SLOT_BYTES;
  if (ArrayBuffer.isView(item)) return OBJECT_BYTES + item.byteLength;
  if (item instanceof Map || item instanceof Set) return OBJECT_BYTES * (1 + item.size);
  if (Array.isArray(item)) {
    const at = item.length >> 1;
    const neighbour = item[at] === item[at - 1] ? item[at] : other[at];
    return OBJECT_BYTES + item.length * bytesOf(item[at], neighbour, depth + 1);
  }
  let bytes = OBJECT_BYTES;
  for (const key of Object.keys(item)) bytes += bytesOf(item[key], other[key], depth + 1);
  return bytes;
}

/**
 * The megabytes of `count` items like these two.
 * @param {number} count @param {unknown} [item] @param {unknown} [neighbour]
 */
export function estimateMegabytes(count, item, neighbour) {
  const bytes = count * bytesOf(item, neighbour, 0);
  if (bytes > largest) largest = bytes;
  return bytes / 2 ** 20;
}

export const hasUsedMuchMemory = () => largest > LARGE_BYTES;
