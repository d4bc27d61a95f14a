// The functional interfaces. The library calls all but Comparator by one name, `call`.
import { compare, J, lambda } from "../runtime/objects.js";
import { define } from "./define.js";

const FUNCTIONS = {
  "Function<T, R>": "R apply(T)",
  "BiFunction<T, U, R>": "R apply(T, U)",
  "Supplier<T>": "T get()",
  "Consumer<T>": "void accept(T)",
  "BiConsumer<T, U>": "void accept(T, U)",
  "Predicate<T>": "boolean test(T)",
  "BiPredicate<T, U>": "boolean test(T, U)",
  "ToIntFunction<T>": "int applyAsInt(T)",
  "ToLongFunction<T>": "long applyAsLong(T)",
  "ToDoubleFunction<T>": "double applyAsDouble(T)",
  "IntFunction<R>": "R apply(int)",
  IntSupplier: "int getAsInt()",
  IntConsumer: "void accept(int)",
  IntPredicate: "boolean test(int)",
  IntUnaryOperator: "int applyAsInt(int)",
  IntBinaryOperator: "int applyAsInt(int, int)",
};

for (const [name, signature] of Object.entries(FUNCTIONS)) {
  define(`open interface java.util.function.${name}`, { [`${signature} as call`]: null });
}
define("open interface java.util.function.UnaryOperator<T> : Function<T, T>");
define("open interface java.util.function.BinaryOperator<T> : BiFunction<T, T, T>");
define("open interface java.lang.Runnable", { "void run()": null });

/** @param {(a: any, b: any) => number} order */
export const comparator = (order) => lambda(J.Comparator, "compare", order);

/** @param {any} [order] Natural order, if there is none. */
export const reversed = (order) => comparator((a, b) => compare(b, a, order));

/** @param {any} key @param {any} [order] */
const byKey = (key, order) => comparator((a, b) => compare(key.call(a), key.call(b), order));

/** @param {any} key */
const byNumber = (key) => comparator((a, b) => Math.sign(Number(key.call(a) - key.call(b))));

/** @param {any} first @param {any} second */
const chained = (first, second) =>
  comparator((a, b) => first.compare(a, b) || second.compare(a, b));

define("open interface java.util.Comparator<T>", {
  "int compare(T, T)": null,
  "Comparator<T> reversed()"() {
    return reversed(this);
  },
  "Comparator<T> thenComparing(Comparator<T>)"(next) {
    return chained(this, next);
  },
  "<U> Comparator<T> thenComparing(Function<T, U>) as thenByKey"(key) {
    return chained(this, byKey(key));
  },
  "Comparator<T> thenComparingInt(ToIntFunction<T>)"(key) {
    return chained(this, byNumber(key));
  },
  "static <T> Comparator<T> naturalOrder()": () => comparator(compare),
  "static <T> Comparator<T> reverseOrder()": reversed,
  "static <T, U> Comparator<T> comparing(Function<T, U>)": byKey,
  "static <T, U> Comparator<T> comparing(Function<T, U>, Comparator<U>)": byKey,
  "static <T> Comparator<T> comparingInt(ToIntFunction<T>)": byNumber,
  "static <T> Comparator<T> comparingLong(ToLongFunction<T>)": byNumber,
  "static <T> Comparator<T> comparingDouble(ToDoubleFunction<T>)": byNumber,
});
