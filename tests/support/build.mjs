// What ./run has built: the page, the WASM core and the program.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { context } from "esbuild";
import { startCore } from "../../web/src/core/core.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageBuild = resolve(root, process.env.SNAKESCOPE_PAGE_BUILD ?? "build");
export const pageFile = join(pageBuild, "site/index.html");
export const pageFileUrl = pathToFileURL(pageFile).href;

export function snakescope(args, input = "") {
  const program = join(root, "build/bin/snakescope");
  const { stdout, error } = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1e9 });
  if (error) throw error;
  return stdout;
}

// The page is served under a sub-path, by a server that sends no special headers.
export async function serveSite(folder = pageBuild) {
  const server = await context({ logLevel: "silent" });
  const { port } = await server.serve({ servedir: folder, host: "127.0.0.1", port: 0 });
  return { url: `http://127.0.0.1:${port}/site/`, close: () => server.dispose() };
}

// Starts the core in Node, and returns its memory.
export async function startBuiltCore() {
  const read = (name) => readFileSync(join(pageBuild, "wasm/bin", name));
  const createCore = new Function(`${read("core.js")}; return createCore;`)();
  const instance = await startCore(createCore, await WebAssembly.compile(read("core.wasm")));
  return Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
}
