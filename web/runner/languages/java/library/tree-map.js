// TreeMap, kept as a sorted array.
import { compare } from "../runtime/objects.js";
import { noSuchElement } from "./collection.js";
import { define, forEachOf } from "./define.js";
import { newEntry } from "./maps.js";

/** How to find each neighbour of a key: whether to pass over an equal key, and a step from there. @type {Record<string, [boolean, number]>} */
const NEIGHBOURS = {
  lower: [false, -1],
  floor: [true, -1],
  ceiling: [false, 0],
  higher: [true, 0],
};

define("class java.util.TreeMap<K, V> : AbstractMap<K, V>, Cloneable, Serializable", {
  "new(); new(Comparator<K>?)"(order) {
    this.start(order);
  },
  "new(Map<K, V>)"(source) {
    this.start(source.order).putAll(source);
  },
  start(order) {
    return Object.assign(this, { order, sorted: [], count: 0, version: 0 });
  },
  search(key, isAfterEqual) {
    if (!this.order) compare(key, key);
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(key, this.sorted[middle].key, this.order) >= (isAfterEqual ? 0 : 1))
        low = middle + 1;
      else high = middle;
    }
    return low;
  },
  find(key) {
    const entry = this.sorted[this.search(key, false)];
    return entry && compare(key, entry.key, this.order) === 0 ? entry : undefined;
  },
  attach(key, value) {
    this.sorted.splice(this.search(key, false), 0, newEntry(key, value));
    this.counted(1);
  },
  detach(entry) {
    this.sorted.splice(this.sorted.lastIndexOf(entry), 1);
    this.counted(-1);
  },
  entries() {
    return [...this.sorted];
  },
  takeEntry(entry) {
    if (entry) this.detach(entry);
    return entry;
  },
  "Entry<K, V> firstEntry()"() {
    return this.sorted[0] ?? null;
  },
  "Entry<K, V> lastEntry()"() {
    return this.sorted.at(-1) ?? null;
  },
  "Entry<K, V> pollFirstEntry()"() {
    return this.takeEntry(this.firstEntry());
  },
  "Entry<K, V> pollLastEntry()"() {
    return this.takeEntry(this.lastEntry());
  },
  "K firstKey()"() {
    return (this.firstEntry() ?? noSuchElement()).key;
  },
  "K lastKey()"() {
    return (this.lastEntry() ?? noSuchElement()).key;
  },
  ...forEachOf("lower floor ceiling higher", (name) => ({
    [`Entry<K, V> ${name}Entry(K)`](key) {
      const [isAfterEqual, offset] = NEIGHBOURS[name];
      return this.sorted[this.search(key, isAfterEqual) + offset] ?? null;
    },
    [`K ${name}Key(K)`](key) {
      return this[`${name}Entry`](key)?.key ?? null;
    },
  })),
});
