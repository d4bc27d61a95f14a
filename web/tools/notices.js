// The licence notices of what the site and the packages redistribute. npm packages bring their own
// texts; licenses/ has the rest, each file starting with what it covers and where that is used.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("..", import.meta.url));
const licenses = join(web, "tools/licenses");

/** These ship no licence file, and licenses/ covers them. */
const COVERED_PACKAGES = ["pyodide", "@yowasp/clang"];

/** @type {(...parts: string[]) => string} */
const read = (...parts) => readFileSync(join(...parts), "utf8").trim();

/** @typedef {{name: string, version: string, license: string, text: string}} Package */

/** @returns {Package[]} The production dependencies, direct and indirect. */
function packages() {
  /** @type {Record<string, {version: string, license: string, dev?: boolean}>} */
  const locked = JSON.parse(read(web, "package-lock.json")).packages;
  return Object.entries(locked)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path, { version, license }]) => {
      const name = packageOf(`${path}/`) ?? path;
      const files = readdirSync(join(web, path)).filter((file) => /^(licen|notice)/i.test(file));
      if (files.length === 0 && !COVERED_PACKAGES.includes(name)) {
        throw new Error(`${name} ships no licence file. Add its text to web/tools/licenses/.`);
      }
      const text = files.map((file) => read(web, path, file)).join("\n\n");
      return { name, version, license, text };
    });
}

/** @param {string} path */
const packageOf = (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)\//)?.[1];

/** @param {string} siteDir */
export function writeNotices(siteDir) {
  const { python } = JSON.parse(read(web, "node_modules/pyodide/pyodide-lock.json")).info;
  if (!read(licenses, "cpython.txt").startsWith(`CPython ${python},`)) {
    throw new Error(`Pyodide has CPython ${python}. Put its licence in web/tools/licenses/.`);
  }
  const all = packages();
  const sections = [
    [
      "Third-party notices for Snakescope\n",
      "Snakescope's page and program contain the software below. From npm:\n",
      ...all.map(({ name, version }) => `  ${name} ${version}`),
    ].join("\n"),
    `Snakescope itself\n\n${read(web, "../LICENSE")}`,
    ...readdirSync(licenses).map((file) => read(licenses, file)),
    ...all.filter(({ text }) => text).map(({ name, text }) => `${name}\n\n${text}`),
  ];
  // A static host names no encoding for a text file, so the byte order mark does.
  const text = `\ufeff${sections.join(`\n\n${"=".repeat(100)}\n`)}\n`;
  writeFileSync(join(siteDir, "THIRD-PARTY-NOTICES.txt"), text);
}

/**
 * What the player must carry when it travels as one file: the copyright lines of its parts, and
 * once the MIT licence that they share. libc++ asks for no notice in compiled form.
 * @param {string[]} inputs The paths of the files that are bundled into it.
 * @returns {string} HTML.
 */
export function playerNotices(inputs) {
  const names = inputs.map(packageOf);
  const bundled = packages().filter(({ name }) => names.includes(name));
  const other = bundled.find(({ license }) => license !== "MIT");
  if (other) throw new Error(`The player's notice covers only MIT; ${other.name} is not under it.`);
  const own = read(web, "../LICENSE");
  const parts = [
    { name: "Snakescope", text: own },
    { name: "Emscripten", text: read(licenses, "emscripten.txt") },
    { name: "musl", text: read(licenses, "musl.txt") },
    ...bundled,
  ];
  const lines = parts.map(({ name, text }) => `${name}: ${text.match(/^Copyright .*/m)?.[0]}`);
  const terms = own.slice(own.indexOf("Permission is")).replace(/(?<!\n)\n(?!\n)/g, " ");
  return `${lines.join("\n")}\n\n${terms}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
