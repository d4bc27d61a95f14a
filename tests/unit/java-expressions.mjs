// Seeded random Java expressions over every primitive type, operator, cast and compound assignment.

const VARIABLES = {
  byte: ["b", "(byte) -100"],
  short: ["s", "(short) 30000"],
  char: ["c", "'D'"],
  int: ["i", "2000000011"],
  long: ["l", "-9000000000000000007L"],
  float: ["f", "1.1f"],
  double: ["d", "-1234.56"],
  Integer: ["boxed", "-3"],
};
const INTEGRAL = ["byte", "short", "char", "int", "long"];
const INTEGERS = [
  "0",
  "1",
  "3",
  "31",
  "33",
  "(-1)",
  "255",
  "'a'",
  "65536",
  "2147483647",
  "(-2147483648)",
  "7L",
  "4294967297L",
  "Long.MIN_VALUE",
];
const FRACTIONS = ["0.5", "0.1f", "1e10", "3e38f", "(-0.0)"];

/** The statements of a `main` that prints `count` expressions, one a line, each after its type. */
export function randomExpressions(seed, count) {
  let state = seed;
  function pick(choices) {
    state = (state * 48271) % 0x7fffffff;
    return choices[state % choices.length];
  }

  function number(depth, isIntegral) {
    const types = isIntegral ? INTEGRAL : [...INTEGRAL, "float", "double"];
    const variable = (from) => VARIABLES[pick(from)][0];
    if (depth === 0) {
      return pick([
        variable([...types, "Integer"]),
        pick(isIntegral ? INTEGERS : [...INTEGERS, ...FRACTIONS]),
      ]);
    }
    const [same, whole, any] = [isIntegral, true, false].map(
      (kind) => () => number(depth - 1, kind),
    );
    return pick([
      () => `(${same()} ${pick([..."+-*/%"])} ${same()})`,
      () => `(${same()} ${pick([..."+-*"])} ${same()} ${pick([..."+-*/%"])} ${same()})`,
      () => `(${whole()} ${pick(["&", "|", "^", "<<", ">>", ">>>"])} ${whole()})`,
      () => pick([`(- ${same()})`, `(~${whole()})`]),
      () => `(${pick(types)}) (${any()} + 0)`,
      () => `(${test(depth - 1)} ? ${same()} : ${same()})`,
      () => `(${variable(types)} ${pick([..."+-*/%"])}= ${any()})`,
      () => `(${variable(INTEGRAL)} ${pick(["^", "<<", ">>>"])}= ${whole()})`,
      () => pick([`(${variable(types)}++)`, `(--${variable([...types, "Integer"])})`]),
      () => `Math.${pick(["max", "min"])}(${same()}, ${same()})`,
    ])();
  }

  function test(depth) {
    const compare = () =>
      `${number(depth, false)} ${pick(["<", "<=", "==", "!=", ">"])} ${number(depth, false)}`;
    return pick([compare, () => `!(${compare()}) ${pick(["&&", "||", "^", "&"])} ${compare()}`])();
  }

  const reset = Object.values(VARIABLES)
    .map(([name, value]) => `${name} = ${value};`)
    .join(" ");
  const lines = Array.from(
    { length: count },
    () =>
      `try { reset(); show(${number(pick([1, 2, 3]), false)}); } catch (ArithmeticException e) { System.out.println(e); }`,
  );
  // Fractions are shown by their bits, since JDK 17 does not always print their shortest form.
  const members = `${Object.entries(VARIABLES)
    .map(([type, [name]]) => `static ${type} ${name};`)
    .join(" ")}
    static void reset() { ${reset} }
    static void show(Object value) {
      boolean isNaN = value instanceof Number n && n.doubleValue() != n.doubleValue();
      Object shown = isNaN ? "NaN" : value instanceof Long ? value : value.hashCode();
      System.out.println(value.getClass().getName() + " " + shown + " " + b + s + (int) c + i + l + boxed);
    }`;
  return [lines.join("\n"), members];
}
