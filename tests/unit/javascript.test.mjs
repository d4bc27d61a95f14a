// The parts of the page's JavaScript that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { compile } from "../../web/runner/languages/javascript/source/compile.js";

const { text: limits } = buildSync({
  entryPoints: [
    new URL("../../web/runner/languages/javascript/memory.js", import.meta.url).pathname,
  ],
  globalName: "memory",
  bundle: true,
  write: false,
}).outputFiles[0];

/** Runs a program in a realm of its own, whose arrays are limited. */
function run(source) {
  const { code } = compile(source, { traced: false }).artifact;
  const hooks = "{tick() {}, key: memory.checkedKey}";
  return runInNewContext(`${limits}; memory.limitContainers(); (${code}\n)(${hooks})()`);
}

// Rows of typed arrays take no memory until they are written to.
const TOO_LARGE = [
  "Array.from({ length: 10001 }, () => Array(10001).fill(0))",
  "new Array(10001).fill().map(() => new Array(10001).fill(0))",
  "Array.from({ length: 500 }, () => Array.from({ length: 500 }, () => Array(500).fill(0)))",
  "new Array(1e8).fill(0)",
  "new Int32Array(2e8).fill(1)",
  "const maps = []; for (let i = 0; i < 999; i++) maps[i] = new Int32Array(1e6);",
  "const all = []; for (let i = 0; i < 999; i++) all.push({ i, copy: new Int32Array(1e6) });",
  "const all = new Map(); for (let i = 0; i < 999; i++) all.set(i, new Int32Array(1e6));",
];
for (const source of TOO_LARGE) {
  test(`is over the memory limit: ${source}`, () =>
    assert.throws(() => run(source), /out of memory/));
}

test("garbage, shared items and sparse arrays are within the memory limit", () => {
  const source = `
    const board = new Int32Array(1e6), history = [], seen = [];
    for (let t = 0; t < 999; t++) history.push([t, board], { board });
    for (let t = 0; t < 200; t++) Array.from({ length: 4 }, () => new Int32Array(1e6));
    for (let x = 0; x < 9; x++) seen[1e9 + x] = true;
    let k = 0; seen[k++, k++] = seen[1e9];
    return [history.length, k, seen[1], Array.from("ab", (c, i) => c + i)].join();`;
  assert.equal(run(source), "1998,2,true,a0,b1");
});

test("a missing } is named, with the block that the indentation leaves open", () => {
  const firstError = (source) => {
    const [{ message, line }] = compile(source, { traced: false }).diagnostics;
    return `${line}: ${message.code}`;
  };
  assert.equal(
    firstError("while (1) {\n  if (a) {\n    b();\n  c();\n}\n"),
    "2: runner.unclosed-brace",
  );
  assert.equal(firstError("a();\non(() => {\n  b('}', /{/);\n);"), "2: runner.unclosed-brace");
  assert.equal(firstError("if (a) {\n  b = ;\n}"), "2: verbatim");
});
