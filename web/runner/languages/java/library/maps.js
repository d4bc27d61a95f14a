// Maps. Each kind has `find(key)`, `attach(key, value)`, `detach(entry)` and `entries()`, on which
// the methods of Map, and all the sets, are built.
import { checkCount, unsupported } from "../runtime/machine.js";
import {
  compare,
  create,
  equals,
  exception,
  hashCode,
  isInstance,
  J,
  newString,
  nullPointer,
  text,
} from "../runtime/objects.js";
import { checkUnchanged, isSame, noSuchElement, refuseChange } from "./collection.js";
import { define, forEachOf } from "./define.js";
import { comparator } from "./functions.js";

/** @typedef {{key: any, value: any, hash?: number}} Entry */

/** @param {any} key @param {any} value @returns {Entry} */
function newEntry(key, value) {
  const entry = new J.SimpleEntry();
  entry.key = key;
  entry.value = value;
  return entry;
}

/** @param {string} className @param {any} [setting] A hash table's capacity, or a tree's comparator. */
export const newMap = (className, setting) => new J[className]().start(setting);

/** What `Map.of` and `Set.of` hold. The JVM shuffles their order, so any is faithful. @param {any[]} keys @param {any[]} values */
export function immutableMap(keys, values) {
  const map = newMap("LinkedHashMap");
  for (const [i, key] of keys.entries()) {
    if (map.containsKey(key ?? nullPointer()))
      throw exception("IllegalArgumentException", `duplicate key: ${text(key)}`);
    map.put(key, values[i] ?? nullPointer());
  }
  return Object.assign(map, {
    put: refuseChange,
    attach: refuseChange,
    remove: refuseChange,
    detach: refuseChange,
    clear: refuseChange,
  });
}

const OF_SIGNATURES = Array.from(
  { length: 11 },
  (_, pairs) => `static <K, V> Map<K, V> of(${Array(pairs).fill("K, V").join(", ")})`,
);

define("interface java.util.Map<K, V>", {
  [OF_SIGNATURES.join("; ")]: (...args) =>
    immutableMap(
      args.filter((_, i) => i % 2 === 0),
      args.filter((_, i) => i % 2 === 1),
    ),
  "static <K, V> Entry<K, V> entry(K, V)": newEntry,
  "int size()"() {
    return this.count;
  },
  "boolean isEmpty()"() {
    return this.count === 0;
  },
  "boolean containsKey(Object)"(key) {
    return this.find(key) !== undefined;
  },
  "boolean containsValue(Object)"(wanted) {
    return this.entries().some((/** @type {Entry} */ { value }) => isSame(wanted, value));
  },
  "V get(Object); V getOrDefault(Object, V)"(key, fallback = null) {
    const entry = this.find(key);
    return entry ? entry.value : fallback;
  },
  "V put(K, V)"(key, value) {
    const entry = this.find(key);
    if (entry) return entry.setValue(value);
    this.attach(key, value);
    return null;
  },
  "V putIfAbsent(K, V)"(key, value) {
    return this.get(key) ?? this.put(key, value);
  },
  "V replace(K, V)"(key, value) {
    return this.find(key)?.setValue(value) ?? null;
  },
  "void putAll(Map<K, V>)"(other) {
    this.reserve?.(other.size());
    for (const { key, value } of other.inOrder()) this.put(key, value);
  },
  "V remove(Object)"(key) {
    const entry = this.find(key);
    if (entry) this.detach(entry);
    return entry ? entry.value : null;
  },
  "void clear()"() {
    for (const entry of this.entries().reverse()) this.detach(entry);
  },
  /** Stores what `change` makes of the old value, or removes the key if that is null. */
  update(key, change) {
    this.growIfFull?.();
    const { version } = this;
    const entry = this.find(key);
    const value = change(entry ? entry.value : null);
    checkUnchanged(this, version);
    if (entry && value === null) this.detach(entry);
    else if (entry) entry.value = value;
    else if (value !== null) this.attach(key, value, true);
    return value;
  },
  "V computeIfAbsent(K, Function<K, V>)"(key, make) {
    return this.update(key, (/** @type {any} */ old) => old ?? make.call(key));
  },
  "V compute(K, BiFunction<K, V, V>)"(key, make) {
    return this.update(key, (/** @type {any} */ old) => make.call(key, old));
  },
  "V merge(K, V, BiFunction<V, V, V>)"(key, value, join) {
    return this.update(key, (/** @type {any} */ old) =>
      old === null ? value : join.call(old, value),
    );
  },
  "void forEach(BiConsumer<K, V>)"(action) {
    const { version } = this;
    for (const { key, value } of this.inOrder()) action.call(key, value);
    checkUnchanged(this, version);
  },
  "Set<K> keySet()"() {
    return create("KeyView", { map: this });
  },
  "Collection<V> values()"() {
    return create("Values", { map: this });
  },
  "Set<Entry<K, V>> entrySet()"() {
    return create("EntrySet", { map: this });
  },
  inOrder() {
    return this.entries();
  },
  counted(change) {
    this.count += change;
    this.version++;
    checkCount(this.count);
  },
  equals(other) {
    if (!isInstance(other, J.Map) || other.count !== this.count) return false;
    return this.entries().every((/** @type {Entry} */ entry) =>
      equals(entry, other.find(entry.key) ?? null),
    );
  },
  hashCode() {
    return this.entries().reduce(
      (/** @type {number} */ sum, /** @type {Entry} */ entry) => (sum + hashCode(entry)) | 0,
      0,
    );
  },
  toString() {
    return newString(`{${this.inOrder().map(text).join(", ")}}`);
  },
});

define("interface java.util.Map$Entry<K, V>", {
  "static <K, V> Comparator<Entry<K, V>> comparingByKey()": () =>
    comparator((a, b) => compare(a.key, b.key)),
  "static <K, V> Comparator<Entry<K, V>> comparingByValue()": () =>
    comparator((a, b) => compare(a.value, b.value)),
  "K getKey()"() {
    return this.key;
  },
  "V getValue()"() {
    return this.value;
  },
  "V setValue(V)"(value) {
    const old = this.value;
    this.value = value;
    return old;
  },
  equals(other) {
    return (
      isInstance(other, J.Entry) && isSame(this.key, other.key) && isSame(this.value, other.value)
    );
  },
  hashCode() {
    return hashCode(this.key) ^ hashCode(this.value);
  },
  toString() {
    return newString(`${text(this.key)}=${text(this.value)}`);
  },
});
define("abstract class java.util.AbstractMap<K, V> : Map<K, V>");
define("class java.util.AbstractMap$SimpleEntry<K, V> : Entry<K, V>", { "new(K, V)": newEntry });

const LOAD_FACTOR = 0.75;
const LONGEST_CHAIN = 8;
const SMALLEST_TABLE_WITH_TREES = 64;

/** @param {number} count */
const tableSize = (count) => 2 ** Math.ceil(Math.log2(Math.max(1, count)));

/** @param {any} key */
function spreadHash(key) {
  const hash = hashCode(key);
  return hash ^ (hash >>> 16);
}

/** @type {import("./define.js").Members} */
const HASH_CONSTRUCTORS = {
  "new(); new(int)"(capacity) {
    this.start(capacity);
  },
  "new(Map<K, V>)"(source) {
    this.start(source.isEmpty() ? undefined : 0).putAll(source);
  },
};

// The JDK's table of chains, grown at the same moments, so that iteration has the same order.
define("class java.util.HashMap<K, V> : AbstractMap<K, V>, Cloneable, Serializable", {
  ...HASH_CONSTRUCTORS,
  start(capacity = 16) {
    if (capacity < 0)
      throw exception("IllegalArgumentException", `Illegal initial capacity: ${capacity}`);
    return Object.assign(this, { capacity: tableSize(capacity), chains: [], count: 0, version: 0 });
  },
  find(key) {
    const hash = spreadHash(key);
    return this.chains[hash & (this.capacity - 1)]?.find(
      (/** @type {Entry} */ entry) => entry.hash === hash && isSame(key, entry.key),
    );
  },
  chainFor(hash) {
    this.chains[hash & (this.capacity - 1)] ??= [];
    return this.chains[hash & (this.capacity - 1)];
  },
  // `compute` and `merge` put a new entry first in its chain, and grow the table beforehand.
  attach(key, value, isComputed = false) {
    const entry = newEntry(key, value);
    entry.hash = spreadHash(key);
    const chain = this.chainFor(entry.hash);
    const length = isComputed ? chain.unshift(entry) + 1 : chain.push(entry);
    this.counted(1);
    if (length > LONGEST_CHAIN && this.capacity < SMALLEST_TABLE_WITH_TREES) this.grow();
    else if (length > LONGEST_CHAIN) this.hasTrees = true;
    if (!isComputed) this.growIfFull();
    return entry;
  },
  detach(entry) {
    const chain = this.chainFor(entry.hash);
    chain.splice(chain.indexOf(entry), 1);
    this.counted(-1);
  },
  growIfFull() {
    if (this.count > this.capacity * LOAD_FACTOR) this.grow();
  },
  grow() {
    const entries = this.chains.flat();
    Object.assign(this, { capacity: this.capacity * 2, chains: [] });
    for (const entry of entries) this.chainFor(entry.hash).push(entry);
  },
  reserve(count) {
    if (this.version === 0 && count > 0)
      this.capacity = Math.max(this.capacity, tableSize(Math.floor(count / LOAD_FACTOR + 1)));
    while (count > this.capacity * LOAD_FACTOR) this.grow();
  },
  entries() {
    return this.chains.flat();
  },
  // The JDK turns a long chain into a tree, which reorders it.
  inOrder() {
    if (this.hasTrees) throw unsupported("java.unsupported.hash-order");
    return this.entries();
  },
});

define("class java.util.LinkedHashMap<K, V> : HashMap<K, V>", {
  ...HASH_CONSTRUCTORS,
  start(capacity) {
    return Object.assign(J.HashMap.prototype.start.call(this, capacity), { linked: new Set() });
  },
  attach(key, value) {
    this.linked.add(J.HashMap.prototype.attach.call(this, key, value));
  },
  detach(entry) {
    J.HashMap.prototype.detach.call(this, entry);
    this.linked.delete(entry);
  },
  "entries; inOrder"() {
    return [...this.linked];
  },
});

/** How to find each neighbour of a key: whether to pass over an equal key, and a step from there. @type {Record<string, [boolean, number]>} */
const NEIGHBOURS = {
  lower: [false, -1],
  floor: [true, -1],
  ceiling: [false, 0],
  higher: [true, 0],
};

// A sorted array.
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
