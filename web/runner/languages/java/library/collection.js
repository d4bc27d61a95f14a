// Iterator, Iterable and Collection, whose methods here need only `iterator`, `size` and `add`.
import { asObjectArray, create, equals, exception, newString, text } from "../runtime/objects.js";
import { define } from "./define.js";

/** Goes through Java's iterator, and so fails as it does on a change. @param {any} iterable */
export function* iterate(iterable) {
  for (const iterator = iterable.iterator(); iterator.hasNext(); ) yield iterator.next();
}

/** @param {any} iterable */
export const itemsOf = (iterable) => [...iterate(iterable)];

/** As collections compare: by identity first. @param {any} a @param {any} b */
export const isSame = (a, b) => a === b || equals(a, b);

/** @returns {never} */
export function refuseChange() {
  throw exception("UnsupportedOperationException");
}

/** @returns {never} */
export function noSuchElement() {
  throw exception("NoSuchElementException");
}

/** Every collection counts its changes in `version`. @param {{version: number}} collection @param {number} version */
export function checkUnchanged(collection, version) {
  if (collection.version !== version) throw exception("ConcurrentModificationException");
}

define("open interface java.util.Iterator<E>", {
  "boolean hasNext(); E next()": null,
  "void remove()": refuseChange,
});

define("open interface java.lang.Iterable<T>", {
  "Iterator<T> iterator()": null,
  "void forEach(Consumer<T>)"(action) {
    const { version } = this;
    for (const item of iterate(this)) action.call(item);
    checkUnchanged(this, version);
  },
});

define("interface java.util.Collection<E> : Iterable<E>", {
  "int size(); boolean add(E); void clear()": null,
  "boolean isEmpty()"() {
    return this.size() === 0;
  },
  "boolean contains(Object)"(wanted) {
    return itemsOf(this).some((item) => equals(wanted, item));
  },
  "boolean containsAll(Collection<Object>)"(others) {
    return itemsOf(others).every((item) => this.contains(item));
  },
  "boolean addAll(Collection<E>)"(others) {
    return itemsOf(others).filter((item) => this.add(item)).length > 0;
  },
  "boolean remove(Object)"(wanted) {
    for (const iterator = this.iterator(); iterator.hasNext(); ) {
      if (!equals(wanted, iterator.next())) continue;
      iterator.remove();
      return true;
    }
    return false;
  },
  "boolean removeIf(Predicate<E>)"(test) {
    const before = this.size();
    for (const iterator = this.iterator(); iterator.hasNext(); ) {
      if (test.call(iterator.next())) iterator.remove();
    }
    return this.size() < before;
  },
  "boolean removeAll(Collection<Object>)"(others) {
    return this.removeIf({ call: (/** @type {any} */ item) => others.contains(item) });
  },
  "boolean retainAll(Collection<Object>)"(others) {
    return this.removeIf({ call: (/** @type {any} */ item) => !others.contains(item) });
  },
  "Object[] toArray(); <T> T[] toArray(T[])"(array) {
    const items = itemsOf(this);
    if (array === undefined) return asObjectArray(items);
    if (array.length < items.length) return items;
    return Object.assign(array, array.length > items.length ? [...items, null] : items);
  },
  "Stream<E> stream()"() {
    return create("Stream", { items: iterate(this) });
  },
  toString() {
    return newString(`[${itemsOf(this).map(text).join(", ")}]`);
  },
});
