// HashMap and LinkedHashMap.
import { unsupported } from "../runtime/machine.js";
import { exception, hashCode, J } from "../runtime/objects.js";
import { isSame } from "./collection.js";
import { define } from "./define.js";
import { newEntry } from "./maps.js";

/** @import { Entry } from "./maps.js" */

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
