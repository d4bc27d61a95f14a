// What the player's and the workspace's builds share: esbuild's settings, and the catalogues.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const web = fileURLToPath(new URL("..", import.meta.url));

/** @type {(...parts: string[]) => string} */
export const read = (...parts) => readFileSync(join(...parts), "utf8");

/**
 * For each folder in `parent`, one object made of what `entriesOf` finds in its files.
 * @param {string} parent
 * @param {(name: string, text: string) => [string, string][]} entriesOf
 */
export function readFolders(parent, entriesOf) {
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

const PLAYER_TOPICS = ["game", "judge", "read", "page", "input", "find"];

/** @param {"player" | "workspace"} part The workspace gets every other topic but the CLI's. */
export const cataloguesOf = (part) =>
  readFolders(join(web, "../core/words"), (name, text) => {
    const topic = basename(name, ".json");
    const isWanted = topic !== "cli" && PLAYER_TOPICS.includes(topic) === (part === "player");
    return isWanted ? Object.entries(JSON.parse(text)) : [];
  });

/**
 * Supplies the modules named "build:…", which src/build.d.ts declares.
 * @param {Record<string, string | object>} modules Source text, or an object to export.
 * @returns {import("esbuild").Plugin}
 */
export const generated = (modules) => ({
  name: "generated-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    bundler.onLoad({ filter: /./, namespace: "build" }, ({ path }) => {
      const module = modules[path];
      if (typeof module === "string") return { contents: module };
      return { loader: "json", contents: JSON.stringify(module) };
    });
  },
});

/**
 * @param {string} entry Below web/.
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}) {
  const { outputFiles = [], metafile } = await build({
    entryPoints: [join(web, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "chrome114", "firefox125", "safari17"],
    legalComments: "none",
    write: false,
    metafile: true,
    ...options,
  });
  const [{ inputs }] = Object.values(metafile?.outputs ?? {});
  return { text: outputFiles[0].text.trim(), inputs: Object.keys(inputs) };
}
