// A worker cannot ask how much memory it uses, and a browser answers too much by closing the whole
// tab. What a runaway solution does is push without end, so `push` estimates the size of its array.
import manifest from "./manifest.js";

const SLOT_BYTES = 8;
const OBJECT_BYTES = 48;

/** About what an item costs, leaving out the objects inside it. @param {any} item */
function bytesOf(item) {
  if (typeof item !== "object" || item === null) return SLOT_BYTES;
  if (Array.isArray(item)) return OBJECT_BYTES + item.length * SLOT_BYTES;
  return OBJECT_BYTES + (ArrayBuffer.isView(item) ? item.byteLength : 0);
}

/** Makes `push` throw when its array would pass the limit, were all items like the new one. */
export function limitArrays() {
  const { push } = Array.prototype;
  const limit = manifest.limits.memoryMegabytes << 20;
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    if (length * bytesOf(items[0]) > limit) throw new RangeError("out of memory");
    return length;
  };
}
