// Builds the site: node tools/build.js WASM_DIR SITE_DIR

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildRunner, runnerVersion } from "./build-runner.js";
import { buildWorkspace } from "./build-workspace.js";
import { bundle, cataloguesOf, generated, read, readFolders, web } from "./bundle.js";
import { playerNotices, writeNotices } from "./notices.js";
import { buildPreview } from "./preview.js";

const [wasmDir, siteDir] = process.argv.slice(2).map((path) => resolve(path));

function publicUrl() {
  const given = process.env.SNAKESCOPE_PUBLIC_URL ?? "";
  if (given === "" || /^https?:\/\/[^\s#]+$/.test(given)) return given;
  throw new Error(`SNAKESCOPE_PUBLIC_URL must be an http(s) address without "#", not "${given}"`);
}

mkdirSync(siteDir, { recursive: true });
const workspaceFiles = await buildWorkspace(wasmDir, siteDir);
const languages = await buildRunner(siteDir);
const modules = generated({
  "build:core-glue": read(wasmDir, "core.js"),
  "build:data": {
    publicUrl: publicUrl(),
    catalogues: cataloguesOf("player"),
    listings: readFolders(join(web, "listings"), (name, text) => [[extname(name).slice(1), text]]),
    workspaceFiles,
  },
});

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [script, style] = await Promise.all([
  bundle("src/main.js", { plugins: [modules] }),
  bundle("styles/index.css"),
]);
/** @type {Record<string, string>} */
const parts = {
  csp: [
    "default-src 'none'",
    `script-src ${hashOf(script.text)} 'self' 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style.text)} 'self'`,
    "img-src data:",
    "worker-src blob: 'self'",
    "connect-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  version: `${Object.values(workspaceFiles)} ${runnerVersion(languages)}`,
  preview: buildPreview(siteDir, publicUrl()),
  notices: playerNotices(script.inputs),
  style: `<style>${style.text}</style>`,
  wasm: gzipSync(readFileSync(join(wasmDir, "core.wasm")), { level: 9 }).toString("base64"),
  script: `<script>${script.text}</script>`,
};
const page = read(web, "index.html")
  .replace(/<!-- %(source|editor|find)% -->/g, (_, name) => read(web, "parts", `${name}.html`))
  .replace(/<!-- biome-ignore.*?-->/g, "")
  .replace(/\n\s+/g, "\n")
  .replace(/(?:<!-- )?%(\w+)%(?: -->)?/g, (whole, name) => parts[name] ?? whole);

writeFileSync(join(siteDir, "index.html"), page);
writeNotices(siteDir);
console.log(`index.html: ${gzipSync(page).length} bytes gzipped`);
