// Builds the site: node tools/build.js WASM_DIR SITE_DIR

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { buildRunner } from "./build-runner.js";

const web = fileURLToPath(new URL("..", import.meta.url));
const [wasmDir, siteDir] = process.argv.slice(2).map((path) => resolve(path));

/** @type {(...parts: string[]) => string} */
const read = (...parts) => readFileSync(join(...parts), "utf8");

/**
 * For each folder in `parent`, one object made of what `entriesOf` finds in its files.
 * @param {string} parent
 * @param {(name: string, text: string) => [string, string][]} entriesOf
 */
function readFolders(parent, entriesOf) {
  const folders = readdirSync(parent, { withFileTypes: true }).filter((it) => it.isDirectory());
  return Object.fromEntries(
    folders.map(({ name: folder }) => {
      const files = readdirSync(join(parent, folder), { withFileTypes: true });
      const entries = files
        .filter((file) => file.isFile())
        .flatMap(({ name }) => entriesOf(name, read(parent, folder, name)));
      return [folder, Object.fromEntries(entries)];
    }),
  );
}

function publicUrl() {
  const given = process.env.SNAKESCOPE_PUBLIC_URL ?? "";
  if (given === "" || /^https?:\/\/[^\s#]+$/.test(given)) return given;
  throw new Error(`SNAKESCOPE_PUBLIC_URL must be an http(s) address without "#", not "${given}"`);
}

/** @type {import("esbuild").Plugin} */
const generatedModules = {
  name: "generated-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    bundler.onLoad({ filter: /core-glue/, namespace: "build" }, () => ({
      contents: read(wasmDir, "core.js"),
    }));
    bundler.onLoad({ filter: /data/, namespace: "build" }, () => ({
      loader: "json",
      contents: JSON.stringify({
        publicUrl: publicUrl(),
        catalogues: readFolders(join(web, "../core/words"), (name, text) =>
          name === "cli.json" ? [] : Object.entries(JSON.parse(text)),
        ),
        listings: readFolders(join(web, "listings"), (name, text) => [
          [extname(name).slice(1), text],
        ]),
      }),
    }));
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(web, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "chrome114", "firefox125", "safari17"],
    legalComments: "none",
    plugins: [generatedModules],
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [script, style] = await Promise.all([bundle("src/main.js"), bundle("styles/index.css")]);
/** @type {Record<string, string>} */
const parts = {
  csp: [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "worker-src blob:",
    "connect-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style: `<style>${style}</style>`,
  wasm: gzipSync(readFileSync(join(wasmDir, "core.wasm")), { level: 9 }).toString("base64"),
  script: `<script>${script}</script>`,
};
const page = read(web, "index.html")
  .replace(/<!-- %(source|editor|find)% -->/g, (_, name) => read(web, "parts", `${name}.html`))
  .replace(/<!-- biome-ignore.*?-->/g, "")
  .replace(/\n\s+/g, "\n")
  .replace(/(?:<!-- )?%(\w+)%(?: -->)?/g, (whole, name) => parts[name] ?? whole);

mkdirSync(siteDir, { recursive: true });
writeFileSync(join(siteDir, "index.html"), page);
await buildRunner(siteDir);
console.log(`index.html: ${gzipSync(page).length} bytes gzipped`);
