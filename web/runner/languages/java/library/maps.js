// Map. Each kind has `find(key)`, `attach(key, value)`, `detach(entry)` and `entries()`, on which
// the methods of Map, and all the sets, are built.
import { checkCount } from "../runtime/machine.js";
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
import { checkUnchanged, isSame, refuseChange } from "./collection.js";
import { define } from "./define.js";
import { comparator } from "./functions.js";

/** @typedef {{key: any, value: any, hash?: number}} Entry */

/** @param {any} key @param {any} value @returns {Entry} */
export function newEntry(key, value) {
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
    checkCount(this.count, value, this.lastPut);
    this.lastPut = value;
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
