// Builds what the page loads on the first check: runner.html, and Pyodide beside it.
import { copyFile, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { builtinModules, createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SOURCES = fileURLToPath(new URL("../runner", import.meta.url));
const PYODIDE = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string} entry @param {Record<string, unknown>} constants See runner/defines.d.ts. */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCES, entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} siteDir @returns {Promise<Record<string, number>>} Sizes by path in the site. */
async function copyPyodide(siteDir) {
  await mkdir(join(siteDir, "pyodide"), { recursive: true });
  const sizes = PYODIDE_FILES.map(async (name) => {
    const path = `pyodide/${name}`;
    await copyFile(join(PYODIDE, name), join(siteDir, path));
    return [path, (await stat(join(siteDir, path))).size];
  });
  return Object.fromEntries(await Promise.all(sizes));
}

/** @param {string} siteDir */
export async function buildRunner(siteDir) {
  /** @param {string} name */
  const read = (name) => readFile(join(SOURCES, name), "utf8");
  const host = await bundle("host/host.js", {
    JAVASCRIPT_WORKER_SOURCE: await bundle("languages/javascript/worker.js", {
      NODE_MODULE_NAMES: builtinModules,
    }),
    PYTHON_WORKER_SOURCE: await bundle("languages/python/worker.js", {
      PYTHON_HARNESS_SOURCE: await read("languages/python/harness.py"),
    }),
    PYODIDE_FILE_SIZES: await copyPyodide(siteDir),
  });
  const template = await read("host/runner.html");
  const page = template.replace("<!-- host.js -->", () => `<script>${host}</script>`);
  await writeFile(join(siteDir, "runner.html"), page);
}
