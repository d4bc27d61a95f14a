// Arrays, Collections and Objects.
import { boxedItems, newArray } from "../runtime/arrays.js";
import {
  combinedHash,
  compare,
  create,
  elementType,
  equals,
  exception,
  hashCode,
  isArray,
  newString,
  nullPointer,
  stringOf,
  text,
} from "../runtime/objects.js";
import { isSame, itemsOf, noSuchElement } from "./collection.js";
import { define, forEachOf } from "./define.js";
import { reversed } from "./functions.js";
import { newList } from "./lists.js";

/** @param {any} array @param {number} from @param {number} to */
function checkRange(array, from, to) {
  if (from > to) throw exception("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from >= 0 && to <= array.length) return;
  throw exception(
    "ArrayIndexOutOfBoundsException",
    `Array index out of range: ${from < 0 ? from : to}`,
  );
}

/** @param {any} array @param {number} from @param {number} to */
function copyOfRange(array, from, to) {
  const copy = newArray(elementType(array) ?? "Object", [to - from]);
  for (let i = from; i < to && i < array.length; i++) copy[i - from] = array[i];
  return copy;
}

/** @param {any} array @param {number} from @param {number} to @param {any} [order] */
function sort(array, from, to, order) {
  checkRange(array, from, to);
  if (!Array.isArray(array)) array.subarray(from, to).sort();
  else
    for (const [i, item] of array
      .slice(from, to)
      .sort((a, b) => compare(a, b, order))
      .entries())
      array[from + i] = item;
}

/** @param {any} array @param {(item: any) => string} textOf */
const arrayText = (array, textOf) =>
  array === null ? "null" : `[${boxedItems(array).map(textOf).join(", ")}]`;

/** @param {any} value @returns {string} */
const deepText = (value) => (isArray(value) ? arrayText(value, deepText) : text(value));

/** @param {any} a @param {any} b @param {(a: any, b: any) => boolean} areEqual */
function arraysEqual(a, b, areEqual) {
  if (a === null || b === null || a.length !== b.length) return a === b;
  const others = boxedItems(b);
  return boxedItems(a).every((item, i) => areEqual(item, others[i]));
}

/** @param {any} a @param {any} b @returns {boolean} */
const deepEquals = (a, b) =>
  isArray(a) && isArray(b) ? arraysEqual(a, b, deepEquals) : isSame(a, b);

/** @param {number} length @param {(index: number) => number} orderAt How that element compares with the key. */
function binarySearch(length, orderAt) {
  let [low, high] = [0, length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const order = orderAt(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -(low + 1);
}

define("class java.util.Arrays", {
  ...forEachOf("boolean byte char short int long float double T", (type) => ({
    [`static <T> void fill(${type}[], ${type})`]: (array, value) => array.fill(value),
    [`static <T> void fill(${type}[], int, int, ${type})`](array, from, to, value) {
      checkRange(array, from, to);
      array.fill(value, from, to);
    },
    [`static <T> ${type}[] copyOf(${type}[], int)`]: (array, length) =>
      copyOfRange(array, 0, length),
    [`static <T> ${type}[] copyOfRange(${type}[], int, int)`](array, from, to) {
      if (from > to) throw exception("IllegalArgumentException", `${from} > ${to}`);
      checkRange(array, from, from);
      return copyOfRange(array, from, to);
    },
    [`static <T> void sort(${type}[])`]: (array) => sort(array, 0, array.length),
    [`static <T> void sort(${type}[], int, int)`]: sort,
    [`static <T> boolean equals(${type}[]?, ${type}[]?)`]: (a, b) => arraysEqual(a, b, isSame),
    [`static <T> int hashCode(${type}[]?)`]: (array) =>
      array === null ? 0 : combinedHash(boxedItems(array), 1),
    [`static <T> String toString(${type}[]?)`]: (array) => newString(arrayText(array, text)),
  })),
  "static <T> void sort(T[], Comparator<T>?)": (array, order) =>
    sort(array, 0, array.length, order),
  "static <T> void sort(T[], int, int, Comparator<T>?)": sort,
  "static int binarySearch(int[], int)": (array, key) =>
    binarySearch(array.length, (i) => array[i] - key),
  "static boolean deepEquals(Object[]?, Object[]?)": deepEquals,
  "static String deepToString(Object[]?)": (array) => newString(deepText(array)),
  "static <T> List<T> asList(T...)": (items) => newList("FixedList", items),
  "static IntStream stream(int[])": (items) => create("IntStream", { items }),
  "static <T> Stream<T> stream(T[])": (items) => create("Stream", { items }),
  "static void setAll(int[], IntUnaryOperator); static <T> void setAll(T[], IntFunction<T>)"(
    array,
    make,
  ) {
    for (let i = 0; i < array.length; i++) array[i] = make.call(i);
  },
});

/** The first of the greatest items. @param {any[]} items @param {any} [order] */
export const greatest = (items, order) =>
  items.reduce((best, item) => (compare(item, best, order) > 0 ? item : best));

define("class java.util.Collections", {
  "static <T> void sort(List<T>); static <T> void sort(List<T>, Comparator<T>?)": (list, order) =>
    list.sort(order),
  "static <T> Comparator<T> reverseOrder(); static <T> Comparator<T> reverseOrder(Comparator<T>?)":
    reversed,
  "static void reverse(List<Object>)"(list) {
    for (const [i, item] of itemsOf(list).reverse().entries()) list.set(i, item);
  },
  "static void swap(List<Object>, int, int)": (list, i, j) => list.set(i, list.set(j, list.get(i))),
  "static <T> T max(Collection<T>); static <T> T max(Collection<T>, Comparator<T>?)": (
    items,
    order,
  ) => (items.isEmpty() ? noSuchElement() : greatest(itemsOf(items), order)),
  "static <T> T min(Collection<T>); static <T> T min(Collection<T>, Comparator<T>?)": (
    items,
    order,
  ) => (items.isEmpty() ? noSuchElement() : greatest(itemsOf(items), reversed(order))),
  "static int frequency(Collection<Object>, Object)": (items, wanted) =>
    itemsOf(items).filter((item) => equals(wanted, item)).length,
  "static <T> int binarySearch(List<T>, T)": (list, key) =>
    binarySearch(list.size(), (i) => compare(list.get(i), key)),
  "static <T> boolean addAll(Collection<T>, T...)": (target, items) =>
    target.addAll(newList("FixedList", items)),
  "static <T> List<T> nCopies(int, T)": (count, item) =>
    newList("ImmutableList", newArray("Object", [count]).fill(item)),
  "static <T> List<T> emptyList()": () => newList("ImmutableList", []),
});

define("class java.util.Objects", {
  "static boolean equals(Object, Object)": isSame,
  "static int hash(Object...)": (items) => combinedHash(items, 1),
  "static int hashCode(Object)": hashCode,
  "static String toString(Object)": stringOf,
  "static boolean isNull(Object)": (value) => value === null,
  "static boolean nonNull(Object)": (value) => value !== null,
  "static <T> T requireNonNull(T); static <T> T requireNonNull(T, String?)": (value, message) =>
    value ?? nullPointer(message),
});
