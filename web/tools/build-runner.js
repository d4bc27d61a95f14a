// Builds the sandbox: runner.html, and a folder in languages/ for each one in runner/languages/.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";

/** @import { Build, BuiltLanguage, Kit, Manifest, Parts } from "../runner/host/contract.js" */

const SOURCES = fileURLToPath(new URL("../runner", import.meta.url));
const CACHE = fileURLToPath(new URL("../node_modules/.cache/snakescope", import.meta.url));
// Static hosts refuse files of 25 MB and up.
const PART_BYTES = 20_000_000;
// Smaller files are gzipped in less time than it is worth keeping them for.
const CACHED_FROM_BYTES = 1_000_000;

/** @param {string | Uint8Array} data */
const hashOf = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/** @param {Record<string, BuiltLanguage>} languages They name every file by its hash. */
export const runnerVersion = (languages) => hashOf(JSON.stringify(languages));

/** @param {string} path */
const importDefault = async (path) => (await import(pathToFileURL(path).href)).default;

/** @param {string} entry @param {Record<string, unknown>} [constants] */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    banner: { js: '"use strict";' },
    bundle: true,
    // Libraries import these only when they find themselves in Node.
    external: ["node:*", "ws"],
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
  });
  return outputFiles[0];
}

/** @param {Uint8Array | string} file Bytes or a path. @returns {Promise<Buffer>} */
async function gzipped(file) {
  const isPath = typeof file === "string";
  const compress = async () => promisify(gzip)(isPath ? await readFile(file) : file);
  const { size, mtimeMs } = isPath ? await stat(file) : { size: file.length, mtimeMs: 0 };
  if (size < CACHED_FROM_BYTES) return compress();
  const cached = join(
    CACHE,
    `${hashOf(isPath ? `${basename(file)} ${size} ${mtimeMs}` : file)}.gz`,
  );
  if (!existsSync(cached)) {
    // Written under another name first, so that an interrupted build leaves no half of a file.
    await writeFile(`${cached}.${process.pid}`, await compress());
    await rename(`${cached}.${process.pid}`, cached);
  }
  return readFile(cached);
}

/**
 * Writes a file into the site under names that change with its content, so that a browser may keep
 * it for good, and can tell when it is damaged. They do not end in .gz, which some hosts would unpack
 * on the way.
 * @param {string} siteDir @param {string} stem @param {Uint8Array | string} file
 * @returns {Promise<Parts>}
 */
async function publish(siteDir, stem, file) {
  const bytes = await gzipped(file);
  const parts = [];
  for (let start = 0; start < bytes.length; start += PART_BYTES) {
    const part = bytes.subarray(start, start + PART_BYTES);
    const path = `${stem}.${hashOf(part)}.bin`;
    await writeFile(join(siteDir, path), part);
    parts.push({ path, size: part.length });
  }
  return parts;
}

/** @param {string} siteDir @param {string} id @returns {Promise<BuiltLanguage>} */
async function buildLanguage(siteDir, id) {
  const folder = join(SOURCES, "languages", id);
  const cacheDir = join(CACHE, id);
  await mkdir(cacheDir, { recursive: true });
  await mkdir(join(siteDir, "languages", id), { recursive: true });
  /** @type {Manifest} */
  const manifest = await importDefault(join(folder, "manifest.js"));
  const script = join(folder, "build.js");
  /** @type {Build} */
  const built = existsSync(script) ? await (await importDefault(script))({ cacheDir }) : {};

  /** @param {string} name @param {Uint8Array | string} file */
  const add = (name, file) => publish(siteDir, `languages/${id}/${basename(name)}`, file);
  /** @param {string} entry @param {Build["files"]} files @returns {Promise<Kit>} */
  async function kit(entry, files = {}) {
    const { contents } = await bundle(join(folder, entry), built.constants);
    const entries = Object.entries(files).map(async ([name, file]) => [
      name,
      await add(name, file),
    ]);
    const published = Object.fromEntries(await Promise.all(entries));
    return { script: await add(entry, contents), files: published };
  }
  return {
    limits: manifest.limits,
    worker: await kit(manifest.worker, built.files),
    compiler: manifest.compiler ? await kit(manifest.compiler, built.compilerFiles) : null,
  };
}

/**
 * @param {string} siteDir @param {string[]} [only] The folders to build, if not all.
 * @returns {Promise<Record<string, BuiltLanguage>>} By folder.
 */
export async function buildRunner(siteDir, only) {
  const all = await readdir(join(SOURCES, "languages"));
  const folders =
    only ?? all.filter((id) => existsSync(join(SOURCES, "languages", id, "manifest.js")));
  await rm(join(siteDir, "languages"), { recursive: true, force: true });
  await mkdir(siteDir, { recursive: true });
  const entries = folders.map(async (id) => [id, await buildLanguage(siteDir, id)]);
  const languages = Object.fromEntries(await Promise.all(entries));
  const host = await bundle(join(SOURCES, "host/host.js"), {
    LANGUAGES: languages,
    RUNNER_VERSION: runnerVersion(languages),
  });
  const template = await readFile(join(SOURCES, "host/runner.html"), "utf8");
  const page = template.replace("<!-- host.js -->", () => `<script>${host.text}</script>`);
  await writeFile(join(siteDir, "runner.html"), page);
  return languages;
}
