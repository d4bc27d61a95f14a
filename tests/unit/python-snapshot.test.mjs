// Python's snapshot is made by the build's engine and opened by the student's, which may be older.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import build from "../../web/runner/languages/python/build.js";

const { loadPyodide } = createRequire(new URL("../../web/", import.meta.url))("pyodide");
const { Module, Instance } = WebAssembly;

// (module (func (export "trampoline_call") (import "m" "f") (param i32 i32 i32 i32 i32) (result i32)))
const PASS_THROUGH = Buffer.from(
  "0061736d01000000010a0160057f7f7f7f7f017f020701016d01660000" +
    "0713010f7472616d706f6c696e655f63616c6c0000",
  "hex",
);

// Only CPython's trampoline needs WasmGC, so an engine is imitated by what it does with that module.
function imitateEngine(t, { hasWasmGc }) {
  const standIn = new Module(PASS_THROUGH);
  const seen = { trampolines: 0 };
  t.mock.restoreAll();
  t.mock.method(WebAssembly, "Module", function compile(bytes) {
    if (!Buffer.from(bytes).includes("trampoline_call")) return new Module(bytes);
    seen.trampolines++;
    if (!hasWasmGc) throw new WebAssembly.CompileError("no WasmGC");
    return standIn;
  });
  t.mock.method(WebAssembly, "Instance", function start(module, imports) {
    if (module !== standIn) return new Instance(module, imports);
    const table = imports.env.__indirect_function_table;
    return new Instance(module, { m: { f: (_, index, ...args) => table.get(index)(...args) } });
  });
  return seen;
}

test("a snapshot made with WasmGC runs with it and without", async (t) => {
  const cacheDir = mkdtempSync(join(tmpdir(), "snakescope-snapshot-"));
  t.after(() => rmSync(cacheDir, { recursive: true }));
  imitateEngine(t, { hasWasmGc: true });
  const { files } = await build({ cacheDir });
  for (const hasWasmGc of [true, false]) {
    const seen = imitateEngine(t, { hasWasmGc });
    const pyodide = await loadPyodide({
      _loadSnapshot: new Uint8Array(readFileSync(files.snapshot)),
    });
    assert.equal(pyodide.runPython("sum(sorted(map(int, '4 5'.split())))"), 9);
    assert.equal(seen.trampolines, 1);
  }
});
