// Sets and the views of a map. Each is a map's keys, values or entries.
import { create, exception, hashCode, isInstance, J } from "../runtime/objects.js";
import { checkUnchanged, itemsOf, noSuchElement, refuseChange } from "./collection.js";
import { define, forEachOf } from "./define.js";
import { immutableMap, newMap } from "./maps.js";

define("interface java.util.Set<E> : Collection<E>", {
  "static <E> Set<E> of(E...)": (items) => create("KeyView", { map: immutableMap(items, items) }),
  equals(other) {
    return isInstance(other, J.Set) && other.size() === this.size() && this.containsAll(other);
  },
  hashCode() {
    return itemsOf(this).reduce((sum, item) => (sum + hashCode(item)) | 0, 0);
  },
});

define("class MapCursor : Iterator<Object>", {
  hasNext() {
    return this.position < this.entries.length;
  },
  next() {
    checkUnchanged(this.view.map, this.version);
    this.last = this.entries[this.position++] ?? noSuchElement();
    return this.view.itemOf(this.last);
  },
  remove() {
    if (!this.last) throw exception("IllegalStateException");
    checkUnchanged(this.view.map, this.version);
    this.view.map.detach(this.last);
    Object.assign(this, { last: null, version: this.view.map.version });
  },
});

define("abstract class MapView", {
  add: refuseChange,
  size() {
    return this.map.size();
  },
  clear() {
    this.map.clear();
  },
  iterator() {
    const { map } = this;
    return create("MapCursor", {
      view: this,
      entries: map.inOrder(),
      position: 0,
      version: map.version,
    });
  },
  forEach(action) {
    const { version } = this.map;
    for (const entry of this.map.inOrder()) action.call(this.itemOf(entry));
    checkUnchanged(this.map, version);
  },
});
define("class Values : MapView, Collection<Object>", { itemOf: (entry) => entry.value });
define("class EntrySet : MapView, Set<Object>", { itemOf: (entry) => entry });

define("class KeySet : MapView", {
  itemOf: (entry) => entry.key,
  contains(item) {
    return this.map.containsKey(item);
  },
  remove(item) {
    const before = this.size();
    this.map.remove(item);
    return this.size() < before;
  },
});
define("class KeyView : KeySet, Set<Object>");

/** @type {import("./define.js").Members} */
const ADD = {
  add(item) {
    return this.map.put(item, true) === null;
  },
};

for (const [name, parent] of [
  ["Hash", "KeySet, Set<E>, Cloneable, Serializable"],
  ["LinkedHash", "HashSet<E>"],
]) {
  define(`class java.util.${name}Set<E> : ${parent}`, {
    ...ADD,
    "new(); new(int)"(capacity) {
      this.map = newMap(`${name}Map`, capacity);
    },
    "new(Collection<E>)"(source) {
      this.map = newMap(`${name}Map`, Math.max(Math.floor(source.size() / 0.75) + 1, 16));
      this.addAll(source);
    },
  });
}

define("class java.util.TreeSet<E> : KeySet, Set<E>, Cloneable, Serializable", {
  ...ADD,
  "new(); new(Comparator<E>?)"(order) {
    this.map = newMap("TreeMap", order);
  },
  "new(Collection<E>)"(source) {
    this.map = newMap("TreeMap", source.map?.order);
    this.addAll(source);
  },
  "E first()"() {
    return this.map.firstKey();
  },
  "E last()"() {
    return this.map.lastKey();
  },
  "E pollFirst()"() {
    return this.map.pollFirstEntry()?.key ?? null;
  },
  "E pollLast()"() {
    return this.map.pollLastEntry()?.key ?? null;
  },
  ...forEachOf("lower floor ceiling higher", (name) => ({
    [`E ${name}(E)`](item) {
      return this.map[`${name}Key`](item);
    },
  })),
});
