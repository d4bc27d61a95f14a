// The page's Java against the real JDK: what programs print, how they end, and what compiles.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inPage, onJdk, program } from "../support/jdk.mjs";
import { ERRORS, INPUT, RUNS, UNSUPPORTED } from "./java-cases.mjs";
import { randomExpressions } from "./java-expressions.mjs";

const FOLDER = new URL("programs/java/", import.meta.url);
const SEEDS = [1, 2, 3, 4];

// A busy machine must not turn a run into a timeout.
Object.defineProperty(performance, "now", { value: () => 0, configurable: true });

const snippet = ([code, members]) => ({
  name: `${code} ${members ?? ""}`,
  source: program(code, members),
  input: INPUT,
});
const withCode =
  (prefix) =>
  ([code, ...rest]) => ({ code: prefix + code, ...snippet(rest) });

const programs = [
  ...readdirSync(FOLDER).map((name) => ({
    name,
    source: readFileSync(new URL(name, FOLDER), "utf8"),
    input: INPUT,
  })),
  ...SEEDS.map((seed) => ({
    name: `seed ${seed}`,
    source: program(...randomExpressions(seed, 250)),
  })),
];
const runs = RUNS.map(snippet);
const errors = ERRORS.map(withCode("java.error."));
const refusals = UNSUPPORTED.map(withCode("java.unsupported."));
const all = [...programs, ...runs, ...errors, ...refusals];
const jdk = new Map(onJdk(all).map((result, index) => [all[index], result]));

/** The JVM words these from its bytecode, and the page from the source. */
const withoutNullDetails = (result) => ({
  ...result,
  message: result.message?.replace?.(/(NullPointerException).*/, "$1") ?? result.message,
});

for (const entry of programs) {
  test(`prints what the JDK prints, traced or not: ${entry.name}`, async () => {
    const expected = jdk.get(entry);
    assert.deepEqual([expected.status, expected.line, expected.message], ["finished", null, null]);
    const { output, ...ending } = await inPage(entry);
    assert.deepEqual(ending, { status: "finished", line: null, message: null });
    assert.deepEqual(output.split("\n"), expected.output.split("\n"));
    // A trace's budget may stop the program.
    const traced = await inPage(entry, true);
    assert.match(traced.status, /finished|time-limit/);
    assert.equal(
      traced.output,
      traced.status === "finished" ? output : output.slice(0, traced.output.length),
    );
  });
}

// Later JDKs put 16 right after 0, so the installed one cannot be asked.
test("copies a full hash table in Java 17's order", async () => {
  const source = program(`
    Map<Integer, Integer> map = new HashMap<>();
    for (int key = 0; key < 11; key++) map.put(key, 0);
    map.put(16, 0);
    System.out.print(new HashMap<>(map).keySet());`);
  assert.equal((await inPage({ source })).output, "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 16]");
});

for (const entry of runs) {
  test(`ends as on the JDK: ${entry.name}`, async () => {
    assert.deepEqual(withoutNullDetails(await inPage(entry)), withoutNullDetails(jdk.get(entry)));
  });
}

for (const entry of errors) {
  test(`is refused as by javac: ${entry.name}`, async () => {
    const { status, line, message } = await inPage(entry);
    assert.deepEqual([status, line, message?.code], ["error", jdk.get(entry).line, entry.code]);
    assert.equal(jdk.get(entry).status, "error");
  });
}

for (const entry of refusals) {
  test(`is unsupported, and no error: ${entry.name}`, async () => {
    assert.notEqual(jdk.get(entry).status, "error");
    const { status, line, message } = await inPage(entry);
    assert.deepEqual([status, line, message?.code], ["unsupported", 2, entry.code]);
  });
}
