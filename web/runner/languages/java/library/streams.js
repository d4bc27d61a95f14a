// Sequential streams. `items` is a JavaScript iterable, so elements flow one at a time as in Java.
// An IntStream's are numbers and a Stream's are objects; the signatures see to the boxing.
import { arrayOf } from "../runtime/arrays.js";
import {
  asObjectArray,
  compare,
  create,
  exception,
  J,
  newString,
  text,
} from "../runtime/objects.js";
import { define } from "./define.js";
import { reversed } from "./functions.js";
import { newList } from "./lists.js";
import { newMap } from "./maps.js";
import { greatest } from "./utilities.js";

/** @import { Members } from "./define.js" */

/** @param {any} stream @returns {Iterable<any>} */
function consume(stream) {
  if (stream.isUsed)
    throw exception("IllegalStateException", "stream has already been operated upon or closed");
  stream.isUsed = true;
  return stream.items;
}

/** @param {any} stream @param {string} className @param {(items: Iterable<any>) => Iterable<any>} stage */
const pipe = (stream, className, stage) => create(className, { items: stage(consume(stream)) });

/** @param {any} stream @param {string} className @param {(item: any) => any} change */
function map(stream, className, change) {
  return pipe(stream, className, function* (items) {
    for (const item of items) yield change(item);
  });
}

/** @param {any} stream @param {(item: any, index: number) => boolean} test @returns {any} */
function filter(stream, test) {
  return pipe(stream, stream instanceof J.IntStream ? "IntStream" : "Stream", function* (items) {
    let index = 0;
    for (const item of items) if (test(item, index++)) yield item;
  });
}

/** @param {any} stream */
function first(stream) {
  for (const item of consume(stream)) return item;
  return undefined;
}

/** @param {number} from @param {number} to */
function* range(from, to) {
  for (let i = from; i < to; i++) yield i;
}

/** @param {string} self @param {string} item @param {string} kind "Int" or "". @returns {Members} */
function shared(self, item, kind) {
  const name = `${kind}Stream`;
  const of = kind ? "" : "<T>";
  /** @param {any} value */
  const optional = (value) => create(`Optional${kind}`, { value });
  /** @param {any} value */
  const boxed = (value) => (kind ? J.Integer.box(value) : value);
  return {
    [`static ${of && "<T> "}${self} of(${item}...)`]: (items) => create(name, { items }),
    [`${self} filter(${kind}Predicate${of})`](test) {
      return filter(this, (value) => test.call(value));
    },
    [`${self} skip(long)`](count) {
      return filter(this, (_, index) => index >= count);
    },
    [`${self} limit(long)`](count) {
      return pipe(this, name, function* (items) {
        let left = count;
        for (const value of left > 0 ? items : []) {
          yield value;
          if (--left <= 0) return;
        }
      });
    },
    [`${self} distinct()`]() {
      const seen = newMap("HashMap");
      return filter(this, (value) => seen.put(boxed(value), true) === null);
    },
    [kind ? `${self} sorted()` : `${self} sorted(); ${self} sorted(Comparator<T>)`](order) {
      return pipe(this, name, function* (items) {
        yield* [...items].sort((a, b) => compare(boxed(a), boxed(b), order));
      });
    },
    [`void forEach(${kind}Consumer${of})`](action) {
      for (const value of consume(this)) action.call(value);
    },
    [`boolean anyMatch(${kind}Predicate${of})`](test) {
      return first(this.filter(test)) !== undefined;
    },
    [`boolean noneMatch(${kind}Predicate${of})`](test) {
      return !this.anyMatch(test);
    },
    [`boolean allMatch(${kind}Predicate${of})`](test) {
      return first(filter(this, (value) => !test.call(value))) === undefined;
    },
    [`Optional${kind}${of} findFirst(); Optional${kind}${of} findAny()`]() {
      return optional(first(this));
    },
    [`${item} reduce(${item}, ${kind}BinaryOperator${of})`](start, join) {
      return [...consume(this)].reduce((sum, value) => join.call(sum, value), start);
    },
    [`Optional${kind}${of} max(${of && "Comparator<T>"})`](order) {
      const items = [...consume(this)].map(boxed);
      const best = items.length > 0 ? greatest(items, order) : undefined;
      return optional(kind ? best?.value : best);
    },
    [`Optional${kind}${of} min(${of && "Comparator<T>"})`](order) {
      return this.max(reversed(order));
    },
    "long count()"() {
      return BigInt([...consume(this)].length);
    },
  };
}

define("class java.util.stream.IntStream", {
  ...shared("IntStream", "int", "Int"),
  "static IntStream range(int, int)": (from, to) => create("IntStream", { items: range(from, to) }),
  "static IntStream rangeClosed(int, int)": (from, to) =>
    create("IntStream", { items: range(from, to + 1) }),
  "IntStream map(IntUnaryOperator)"(change) {
    return map(this, "IntStream", (item) => change.call(item));
  },
  "<U> Stream<U> mapToObj(IntFunction<U>)"(change) {
    return map(this, "Stream", (item) => change.call(item));
  },
  "Stream<Integer> boxed()"() {
    return map(this, "Stream", J.Integer.box);
  },
  "int sum()"() {
    return [...consume(this)].reduce((sum, item) => (sum + item) | 0, 0);
  },
  "int[] toArray()"() {
    return arrayOf("int", [...consume(this)]);
  },
});

define("class java.util.stream.Stream<T>", {
  ...shared("Stream<T>", "T", ""),
  "<R> Stream<R> map(Function<T, R>)"(change) {
    return map(this, "Stream", (item) => change.call(item));
  },
  "IntStream mapToInt(ToIntFunction<T>)"(change) {
    return map(this, "IntStream", (item) => change.call(item));
  },
  "Object[] toArray(); <A> A[] toArray(IntFunction<A[]>)"(make) {
    return make ? [...consume(this)] : asObjectArray([...consume(this)]);
  },
  "List<T> toList()"() {
    return newList("ImmutableList", this.toArray());
  },
  "<A, R> R collect(Collector<T, A, R>)"({ finish }) {
    return finish([...consume(this)]);
  },
});

/** @param {(items: any[]) => any} finish */
const collector = (finish) => create("Collector", { finish });

/** @param {any} target @param {any[]} items */
function filled(target, items) {
  for (const item of items) target.add(item);
  return target;
}

define("class java.util.stream.Collector<T, A, R>");
define("class java.util.stream.Collectors", {
  "static <T> Collector<T, Object, List<T>> toList()": () =>
    collector((items) => newList("ArrayList", items)),
  "static <T> Collector<T, Object, Set<T>> toSet()": () =>
    collector((items) => filled(create("HashSet", { map: newMap("HashMap") }), items)),
  "static <T, C> Collector<T, Object, C> toCollection(Supplier<C>)": (make) =>
    collector((items) => filled(make.call(), items)),
  "static Collector<CharSequence, Object, String> joining(); static Collector<CharSequence, Object, String> joining(CharSequence)":
    (separator = "") => collector((items) => newString(items.map(text).join(separator))),
});

for (const [name, item, getter] of [
  ["Optional<T>", "T", "get"],
  ["OptionalInt", "int", "getAsInt"],
]) {
  define(`class java.util.${name}`, {
    "boolean isPresent()"() {
      return this.value !== undefined;
    },
    "boolean isEmpty()"() {
      return this.value === undefined;
    },
    [`${item} orElse(${item})`](other) {
      return this.value ?? other;
    },
    [`${item} ${getter}(); ${item} orElseThrow()`]() {
      if (this.isEmpty()) throw exception("NoSuchElementException", "No value present");
      return this.value;
    },
    toString() {
      return newString(
        name.replace("<T>", "") +
          (this.isEmpty() ? ".empty" : `[${item === "int" ? this.value : text(this.value)}]`),
      );
    },
  });
}
