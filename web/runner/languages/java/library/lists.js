// Lists. They and the queues keep their elements in one JavaScript array, `items`.
import { checkIndex } from "../runtime/arrays.js";
import { checkCount } from "../runtime/machine.js";
import {
  combinedHash,
  compare,
  create,
  equals,
  exception,
  isInstance,
  J,
  nullPointer,
} from "../runtime/objects.js";
import { checkUnchanged, itemsOf, noSuchElement, refuseChange } from "./collection.js";
import { define } from "./define.js";

/** @param {string} className @param {any[]} items */
export const newList = (className, items) => create(className, { items, version: 0 });

/** @param {any[]} items */
export const immutableList = (items) =>
  newList(
    "ImmutableList",
    items.map((item) => item ?? nullPointer()),
  );

/** A view, whose `items` are a window on those of `parent`. @param {any} parent @param {number} from @param {number} count */
function subList(parent, from, count) {
  const view = create("SubList", { parent, from, count, version: parent.version });
  /** @param {any} key */
  const isIndex = (key) => typeof key === "string" && Number(key) >= 0;
  view.items = new Proxy([], {
    has: (_, key) => isIndex(key) && Number(key) < view.count,
    get(array, key) {
      checkUnchanged(parent, view.version);
      if (isIndex(key)) return parent.items[from + Number(key)];
      return key === "length" ? view.count : Reflect.get(array, key);
    },
    set(_, key, item) {
      parent.set(from + Number(key), item);
      return true;
    },
  });
  return view;
}

/** @param {any} sequence @param {number} position @param {string} className */
export function cursor(sequence, position, className = "Cursor") {
  return create(className, { sequence, position, last: -1, version: sequence.version });
}

/** @type {import("./define.js").Members} */
export const CONSTRUCTORS = {
  "new()"() {
    this.start([]);
  },
  "new(Collection<E>)"(source) {
    this.start(itemsOf(source));
  },
};

/** @type {import("./define.js").Members} */
const WITH_CAPACITY = {
  ...CONSTRUCTORS,
  "new(int)"(capacity) {
    if (capacity < 0) throw exception("IllegalArgumentException", `Illegal Capacity: ${capacity}`);
    this.start([]);
  },
};

define("interface java.util.ListIterator<E> : Iterator<E>", {
  "boolean hasPrevious(); E previous(); int nextIndex(); void set(E); void add(E)": null,
});

define("class Cursor : ListIterator<Object>", {
  hasNext() {
    return this.sequence.hasItemAt(this.position);
  },
  hasPrevious() {
    return this.position > 0;
  },
  nextIndex() {
    return this.position;
  },
  next() {
    return this.visit(this.position++);
  },
  previous() {
    return this.visit(--this.position);
  },
  visit(index) {
    checkUnchanged(this.sequence, this.version);
    this.last = index;
    return index in this.sequence.items ? this.sequence.items[index] : noSuchElement();
  },
  visited() {
    if (this.last < 0) throw exception("IllegalStateException");
    checkUnchanged(this.sequence, this.version);
    return this.last;
  },
  set(item) {
    this.sequence.set(this.visited(), item);
  },
  remove() {
    this.sequence.take(this.visited());
    Object.assign(this, { position: this.last, last: -1, version: this.sequence.version });
  },
  add(item) {
    checkUnchanged(this.sequence, this.version);
    this.sequence.put(this.position++, item);
    Object.assign(this, { last: -1, version: this.sequence.version });
  },
});

define("abstract class Sequence", {
  start(items) {
    Object.assign(this, { items, version: 0 });
  },
  put(index, item) {
    this.version++;
    checkCount(this.items.length, item, this.items[index === 0 ? 0 : index - 1]);
    if (index === this.items.length) this.items.push(item);
    else if (index === 0) this.items.unshift(item);
    else this.items.splice(index, 0, item);
  },
  take(index) {
    this.version++;
    if (index === this.items.length - 1) return this.items.pop();
    return index === 0 ? this.items.shift() : this.items.splice(index, 1)[0];
  },
  checkIndex(index) {
    checkIndex(this.items, index, "IndexOutOfBoundsException");
  },
  // Not `<`: that is why removing the last element in a for-each loop throws.
  hasItemAt(index) {
    return index !== this.items.length;
  },
  size() {
    return this.items.length;
  },
  add(item) {
    this.put(this.items.length, item);
    return true;
  },
  clear() {
    this.version++;
    this.items.length = 0;
  },
  contains(wanted) {
    return this.items.some((/** @type {any} */ item) => equals(wanted, item));
  },
  iterator() {
    return cursor(this, 0);
  },
});

define("interface java.util.List<E> : Collection<E>", {
  "static <E> List<E> of(E...)": immutableList,
  "static <E> List<E> copyOf(Collection<E>)": (source) => immutableList(itemsOf(source)),
  "E get(int)"(index) {
    this.checkIndex(index);
    return this.items[index];
  },
  "E set(int, E)"(index, item) {
    const old = this.get(index);
    this.items[index] = item;
    return old;
  },
  checkPosition(index) {
    if (index >= 0 && index <= this.size()) return index;
    throw exception("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size()}`);
  },
  "void add(int, E) as insert"(index, item) {
    this.put(this.checkPosition(index), item);
  },
  "E remove(int) as removeAt"(index) {
    this.checkIndex(index);
    return this.take(index);
  },
  "int indexOf(Object)"(wanted) {
    return this.items.findIndex((/** @type {any} */ item) => equals(wanted, item));
  },
  "int lastIndexOf(Object)"(wanted) {
    return this.items.findLastIndex((/** @type {any} */ item) => equals(wanted, item));
  },
  "void sort(Comparator<E>?)"(order) {
    this.items.sort((/** @type {any} */ a, /** @type {any} */ b) => compare(a, b, order));
    // The other lists sort through `set`, which is no change to a loop that is under way.
    if (this instanceof J.ArrayList || this instanceof J.Vector) this.version++;
  },
  "List<E> subList(int, int)"(from, to) {
    if (from < 0) throw exception("IndexOutOfBoundsException", `fromIndex = ${from}`);
    if (to > this.size()) throw exception("IndexOutOfBoundsException", `toIndex = ${to}`);
    if (from > to)
      throw exception("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
    return subList(this, from, to - from);
  },
  "ListIterator<E> listIterator(); ListIterator<E> listIterator(int)"(index = 0) {
    return cursor(this, this.checkPosition(index));
  },
  equals(other) {
    if (!isInstance(other, J.List) || other.size() !== this.size()) return false;
    return itemsOf(this).every((item, i) => equals(item, other.items[i]));
  },
  hashCode() {
    return combinedHash(this.items, 1);
  },
});

define("class java.util.ArrayList<E> : Sequence, List<E>, Cloneable, Serializable", {
  ...WITH_CAPACITY,
  "Object clone()"() {
    return newList("ArrayList", [...this.items]);
  },
});

define("class java.util.Vector<E> : Sequence, List<E>, Cloneable, Serializable", {
  ...WITH_CAPACITY,
  checkIndex(index) {
    if (index < this.size()) checkIndex(this.items, index);
    else throw exception("ArrayIndexOutOfBoundsException", `Array index out of range: ${index}`);
  },
  "E elementAt(int)"(index) {
    return this.get(index);
  },
  "E firstElement()"() {
    return this.isEmpty() ? noSuchElement() : this.items[0];
  },
  "E lastElement()"() {
    return this.isEmpty() ? noSuchElement() : this.items.at(-1);
  },
});

define("class java.util.Stack<E> : Vector<E>", {
  "new()"() {
    this.start([]);
  },
  "boolean empty()"() {
    return this.isEmpty();
  },
  "E push(E)"(item) {
    this.add(item);
    return item;
  },
  "E peek()"() {
    if (this.isEmpty()) throw exception("EmptyStackException");
    return this.items.at(-1);
  },
  "E pop()"() {
    this.peek();
    return this.take(this.size() - 1);
  },
});

define("class SubList : Sequence, List<Object>", {
  put(index, item) {
    this.parent.put(this.from + index, item);
    Object.assign(this, { count: this.count + 1, version: this.parent.version });
  },
  take(index) {
    const item = this.parent.take(this.from + index);
    Object.assign(this, { count: this.count - 1, version: this.parent.version });
    return item;
  },
  clear() {
    while (this.size() > 0) this.take(this.size() - 1);
  },
});

// What `Arrays.asList` gives.
define("class FixedList : Sequence, List<Object>", {
  "put; take; clear; removeAt": refuseChange,
  checkIndex(index) {
    checkIndex(this.items, index);
  },
});
define("class ImmutableList : FixedList", { "set; sort; remove; removeIf; addAll": refuseChange });
