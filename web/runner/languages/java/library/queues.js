// Queues and deques. The front is `items[0]`.
import { unsupported } from "../runtime/machine.js";
import { cast, compare, equals, exception, J, nullPointer } from "../runtime/objects.js";
import { itemsOf, noSuchElement } from "./collection.js";
import { define } from "./define.js";
import { CONSTRUCTORS, cursor, newList } from "./lists.js";

define("interface java.util.Queue<E> : Collection<E>", {
  "boolean offer(E)"(item) {
    return this.add(item);
  },
  "E peek()"() {
    return this.items[0] ?? null;
  },
  "E poll()"() {
    return this.isEmpty() ? null : this.take(0);
  },
  "E element()"() {
    return this.isEmpty() ? noSuchElement() : this.items[0];
  },
  "E remove() as removeFirst"() {
    return this.isEmpty() ? noSuchElement() : this.take(0);
  },
});

define("interface java.util.Deque<E> : Queue<E>", {
  "void addFirst(E); void push(E); boolean offerFirst(E)"(item) {
    this.put(0, item);
    return true;
  },
  "void addLast(E); boolean offerLast(E)"(item) {
    return this.add(item);
  },
  "E peekFirst()"() {
    return this.peek();
  },
  "E pollFirst()"() {
    return this.poll();
  },
  "E getFirst()"() {
    return this.element();
  },
  "E removeFirst(); E pop()": J.Queue.prototype.removeFirst,
  "E peekLast()"() {
    return this.items.at(-1) ?? null;
  },
  "E pollLast()"() {
    return this.isEmpty() ? null : this.take(this.size() - 1);
  },
  "E getLast()"() {
    return this.isEmpty() ? noSuchElement() : this.peekLast();
  },
  "E removeLast()"() {
    return this.isEmpty() ? noSuchElement() : this.pollLast();
  },
  "Iterator<E> descendingIterator()"() {
    return cursor(this, this.size(), "BackwardCursor");
  },
});

define("class BackwardCursor : Cursor", {
  hasNext() {
    return this.hasPrevious();
  },
  next() {
    this.sequence.checkIterator?.(this);
    return this.previous();
  },
});

define("class java.util.LinkedList<E> : Sequence, List<E>, Deque<E>, Cloneable, Serializable", {
  ...CONSTRUCTORS,
  "Object clone()"() {
    return newList("LinkedList", [...this.items]);
  },
  hasItemAt(index) {
    return index < this.size();
  },
  checkIndex(index) {
    if (index >= 0 && index < this.size()) return;
    throw exception("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size()}`);
  },
});

// Unlike a list's, it counts down from the size that it began with.
define("class DequeCursor : Cursor", {
  hasNext() {
    return this.remaining > 0;
  },
  next() {
    if (this.remaining-- <= 0) noSuchElement();
    this.sequence.checkIterator(this);
    return this.visit(this.position++);
  },
});

define("class java.util.ArrayDeque<E> : Sequence, Deque<E>, Cloneable, Serializable", {
  ...CONSTRUCTORS,
  "new(int)"() {
    this.start([]);
  },
  "ArrayDeque<E> clone()"() {
    return newList("ArrayDeque", [...this.items]);
  },
  put(index, item) {
    J.Sequence.prototype.put.call(this, index, item ?? nullPointer());
  },
  iterator() {
    return Object.assign(cursor(this, 0, "DequeCursor"), { remaining: this.size() });
  },
  // Whether the JDK notices such a change depends on the layout of its ring buffer.
  checkIterator({ version }) {
    if (version !== this.version) throw unsupported("java.unsupported.deque-changed");
  },
});

// A binary heap that moves its elements as the JDK's does, so that ties and iteration agree.
define("class java.util.PriorityQueue<E> : Sequence, Queue<E>, Serializable", {
  "new(); new(Comparator<E>?)"(order) {
    this.order = order;
    this.start([]);
  },
  "new(int); new(int, Comparator<E>?)"(capacity, order) {
    if (capacity < 1) throw exception("IllegalArgumentException");
    this.order = order;
    this.start([]);
  },
  "new(Collection<E>)"(source) {
    this.order = source.order ?? source.map?.order;
    this.start(itemsOf(source));
    for (let i = (this.size() >> 1) - 1; i >= 0; i--) this.siftDown(i, this.items[i]);
  },
  add(item) {
    if (!this.order) cast(item, J.Comparable);
    this.put(this.size(), item ?? nullPointer());
    this.siftUp(this.size() - 1, item);
    return true;
  },
  take(index) {
    const taken = this.items[index];
    const last = J.Sequence.prototype.take.call(this, this.size() - 1);
    if (index < this.size() && this.siftDown(index, last) === index) this.siftUp(index, last);
    return taken;
  },
  remove(wanted) {
    const index = itemsOf(this).findIndex((item) => equals(wanted, item));
    if (index >= 0) this.take(index);
    return index >= 0;
  },
  hasItemAt(index) {
    return index < this.size();
  },
  iterator() {
    return cursor(this, 0, "HeapCursor");
  },
  siftUp(from, item) {
    let index = from;
    while (index > 0 && compare(item, this.items[(index - 1) >> 1], this.order) < 0) {
      this.items[index] = this.items[(index - 1) >> 1];
      index = (index - 1) >> 1;
    }
    this.items[index] = item;
  },
  siftDown(from, item) {
    const { items, order } = this;
    let index = from;
    for (let child = 2 * index + 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && compare(items[child], items[child + 1], order) > 0) child++;
      if (compare(item, items[child], order) <= 0) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = item;
    return index;
  },
});

define("class HeapCursor : Cursor", {
  remove() {
    throw unsupported("java.unsupported.member", "PriorityQueue.iterator().remove()");
  },
});
