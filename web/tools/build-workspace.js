// Builds check/: what the "Find my bug" tab loads on first use, but for the languages.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { bundle, cataloguesOf, generated, read, web } from "./bundle.js";

const SOURCES = join(web, "src");
const CHECK = join(SOURCES, "check");
const OWN_FOLDERS = ["workspace", "sandbox"].map((name) => join(CHECK, name) + sep);

/**
 * Turns an import of one of the player's modules into a look-up of the copy that is already running.
 * @type {import("esbuild").Plugin}
 */
const sharedModules = {
  name: "shared-modules",
  setup(bundler) {
    const listed = read(CHECK, "shared.js").matchAll(/^export \* as (\w+) from "(.+)";$/gm);
    const names = new Map([...listed].map(([, name, path]) => [join(CHECK, path), name]));
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(SOURCES) || OWN_FOLDERS.some((it) => path.startsWith(it))) return;
      if (!names.has(path)) return { errors: [{ text: `${path} is not in check/shared.js` }] };
      const exported = read(path).matchAll(/^export (?:async )?(?:const|function|class) (\w+)/gm);
      const list = [...exported].map(([, name]) => name);
      return { contents: `export const { ${list} } = snakescopeShared.${names.get(path)};` };
    });
  },
};

/**
 * @param {string} wasmDir
 * @param {string} siteDir
 * @returns {Promise<{script: string, style: string}>} Their paths in the site.
 */
export async function buildWorkspace(wasmDir, siteDir) {
  rmSync(join(siteDir, "check"), { recursive: true, force: true });
  mkdirSync(join(siteDir, "check"), { recursive: true });
  /**
   * The name has the content's hash, so that no cache pairs a page with another build's file.
   * @type {(name: string, content: string | Buffer) => string}
   */
  const emit = (name, content) => {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
    const path = `check/${name.replace(".", `-${hash}.`)}`;
    writeFileSync(join(siteDir, path), content);
    return path;
  };

  const wasm = emit("check.wasm", readFileSync(join(wasmDir, "check.wasm")));
  const glue = generated({ "build:check-glue": read(wasmDir, "check.js") });
  const worker = emit(
    "worker.js",
    (await bundle("src/core/check-worker.js", { plugins: [glue] })).text,
  );
  const data = generated({
    "build:workspace": {
      wasm,
      worker,
      catalogues: cataloguesOf("workspace"),
      example: read(web, "listings/wrong-example.py"),
    },
  });
  const script = await bundle("src/check/workspace/main.js", {
    globalName: "snakescopeWorkspace",
    // A server may name no charset for a script, or the wrong one.
    charset: "ascii",
    plugins: [data, sharedModules],
  });
  return {
    script: emit("workspace.js", script.text),
    style: emit("workspace.css", (await bundle("styles/workspace.css")).text),
  };
}
