// The files that Python's worker loads: Pyodide, and a snapshot of its memory once it has started.
// Starting compiles some hundred modules from source, and takes ten times as long as restoring.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";

const PYODIDE = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
const HARNESS = fileURLToPath(new URL("harness", import.meta.url));

// What the harness and most solutions import. Any other module is compiled when it is imported.
const WARM_UP = `
import array, ast, atexit, bisect, collections, contextlib, copy, dataclasses, enum, functools, gc
import heapq, itertools, json, linecache, math, queue, signal, threading, traceback, typing, weakref
traceback.format_exception(ValueError())
gc.collect()
gc.freeze()
`;

/** @param {string} cacheDir @returns {Promise<string>} Its path. */
async function snapshot(cacheDir) {
  const key = createHash("sha256").update(WARM_UP).digest("hex").slice(0, 16);
  const path = join(cacheDir, `snapshot-${version}-${key}`);
  if (!existsSync(path)) {
    const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(WARM_UP);
    writeFileSync(`${path}.${process.pid}`, pyodide.makeMemorySnapshot());
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

/** @param {{cacheDir: string}} options @returns {Promise<import("../../host/contract.js").Build>} */
export default async function build({ cacheDir }) {
  /** @type {import("pyodide").Lockfile} */
  const lock = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const sources = readdirSync(HARNESS)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [name, readFileSync(join(HARNESS, name), "utf8")]);
  return {
    files: {
      "pyodide.asm.wasm": join(PYODIDE, "pyodide.asm.wasm"),
      "python_stdlib.zip": join(PYODIDE, "python_stdlib.zip"),
      snapshot: await snapshot(cacheDir),
    },
    constants: {
      "import.meta.url": "memory://pyodide/",
      PYODIDE_LOCK: { info: lock.info, packages: {} },
      PYTHON_HARNESS: Object.fromEntries(sources),
      PYTHON_PACKAGES: Object.values(lock.packages).flatMap(({ imports }) => imports),
    },
  };
}
