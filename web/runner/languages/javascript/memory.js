// Holds a program to the memory limit wherever a container can grow: see host/memory.js.
import { estimateMegabytes } from "../../host/memory.js";
import manifest from "./manifest.js";

/** @param {number} count @param {unknown} [item] @param {unknown} [neighbour] */
function check(count, item, neighbour) {
  if (estimateMegabytes(count, item, neighbour) > manifest.limits.memoryMegabytes)
    throw new RangeError("out of memory");
}

/** For `array[key] = value`. A sparse array has no item before `key`. @param {any} array @param {any} key */
export function checkedKey(array, key) {
  if (typeof key === "number" && key % 4 === 0 && array?.[key - 1] !== undefined)
    check(array[key >> 1] === undefined ? 1 : key, array[key - 1], array[key - 2]);
  return key;
}

/** For the function that makes each item in `map` and `Array.from`. @param {any} make @param {any} source */
function checkedMaker(make, source) {
  const count = Number(source?.length) || 0;
  check(count);
  if (typeof make !== "function") return make;
  /** @type {unknown} */
  let previous;
  return /** @this {unknown} @param {any[]} args */ function (...args) {
    const item = make.apply(this, args);
    if (args[1] === 2) check(count, item, previous);
    previous = item;
    return item;
  };
}

export function limitContainers() {
  const { from } = Array;
  const { push, map } = Array.prototype;
  Array.from = /** @this {unknown} */ function (/** @type {any[]} */ ...[source, make, self]) {
    return from.call(this ?? Array, source, checkedMaker(make, source), self);
  };
  Array.prototype.map = function (make, self) {
    return /** @type {any[]} */ (map.call(this, checkedMaker(make, this), self));
  };
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    // The last item may be a row that is still to be filled.
    if (length % 4 === 0 || items.length > 1) check(length, this[length - 2], this[length - 3]);
    return length;
  };
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    const { fill } = prototype;
    prototype.fill = function (/** @type {unknown[]} */ ...args) {
      check(this.byteLength / 8 || this.length);
      return fill.apply(this, args);
    };
  }
  const { set } = Map.prototype;
  /** @type {unknown} */
  let previous;
  Map.prototype.set = function (key, value) {
    if (this.size % 4 === 3) check(this.size, value, previous);
    previous = value;
    return set.call(this, key, value);
  };
}
