// The files that Python's worker loads: Pyodide, and a snapshot of its memory once it has started.
// Starting compiles two hundred modules from source, which takes seconds; restoring does not.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const PYODIDE = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
const HARNESS = fileURLToPath(new URL("harness", import.meta.url));

// Imports the harness, and what most solutions use. Any other module is compiled when it is needed.
const IMPORTS = `
import sys
sys.path.append("/lib")
import harness.process
sys.path.pop()
import bisect, copy, dataclasses, functools, gc, heapq, math, traceback, typing
traceback.format_exception(ValueError())
gc.collect()
gc.freeze()
`;

/**
 * An engine with WasmGC, such as Node 22, gives CPython a WebAssembly trampoline for its C calls,
 * and CPython keeps its index in memory. That index means nothing in an engine without WasmGC,
 * such as Safari before 18.2. Zero selects the JavaScript trampoline, which every engine has.
 * @param {any} wasm Pyodide's Emscripten module.
 */
function forgetTrampoline({ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET }) {
  HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] = 0;
}

/** @param {string} cacheDir @returns {Promise<string>} Its path. */
async function snapshot(cacheDir) {
  const sources = readdirSync(HARNESS)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [name, readFileSync(join(HARNESS, name), "utf8")]);
  const key = createHash("sha256")
    .update(`${version}${IMPORTS}${forgetTrampoline}${sources}`)
    .digest("hex");
  const path = join(cacheDir, `snapshot-${key.slice(0, 16)}`);
  if (existsSync(path)) return path;
  const pyodide = await loadPyodide({ indexURL: PYODIDE, _makeSnapshot: true });
  pyodide.FS.mkdir("/lib/harness");
  for (const [name, text] of sources) pyodide.FS.writeFile(`/lib/harness/${name}`, text);
  pyodide.runPython(IMPORTS);
  forgetTrampoline(/** @type {any} */ (pyodide)._module);
  writeFileSync(`${path}.${process.pid}`, pyodide.makeMemorySnapshot());
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

/** @param {{cacheDir: string}} options @returns {Promise<import("../../host/contract.js").Build>} */
export default async function build({ cacheDir }) {
  /** @type {import("pyodide").Lockfile} */
  const lock = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  return {
    files: {
      "pyodide.asm.wasm": join(PYODIDE, "pyodide.asm.wasm"),
      "python_stdlib.zip": join(PYODIDE, "python_stdlib.zip"),
      snapshot: await snapshot(cacheDir),
    },
    constants: {
      "import.meta.url": "memory://pyodide/",
      PYODIDE_LOCK: { info: lock.info, packages: {} },
      PYTHON_PACKAGES: Object.values(lock.packages).flatMap(({ imports }) => imports),
    },
  };
}
