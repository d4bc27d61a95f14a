// A bare page with the runner's client, built and served on loopback for runner.spec.mjs.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildRunner } from "../../web/tools/build-runner.js";

const POLICY = "default-src 'none'; script-src 'self' file:; frame-src 'self'; connect-src 'self'";
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<body><script src="client.js"></script>`;

export async function listen(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handler(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

// Serves the site under any folder. Under /without-NAME/ that file is missing, and under
// /damaged-NAME/ it is an HTML page, as on hosts that answer every address.
export async function serveRunnerSite() {
  const folder = await mkdtemp(join(tmpdir(), "snakescope-runner-"));
  await buildRunner(folder);
  await writeFile(join(folder, "index.html"), PAGE);
  await build({
    entryPoints: [fileURLToPath(new URL("../../web/src/check/client.js", import.meta.url))],
    outfile: join(folder, "client.js"),
    globalName: "client",
    bundle: true,
  });
  const server = await listen(async (request, response) => {
    const [, variant, ...path] = request.url.split("/");
    const name = path.at(-1) ?? "";
    const body = await readFile(join(folder, ...path)).catch(() => null);
    if (!body || variant === `without-${name}`) return response.writeHead(404).end("Not found");
    if (name.endsWith(".html")) response.setHeader("Content-Type", "text/html");
    response.end(variant === `damaged-${name}` ? "<p>Welcome" : body);
  });
  const close = async () => {
    server.close();
    await rm(folder, { recursive: true });
  };
  return { ...server, folder, close };
}

// Runs one program on each input, as a check does.
export function runAll(page, language, source, inputs) {
  return page.evaluate(
    async ([language, source, inputs]) => {
      const { signal } = new AbortController();
      const runner = await client.openRunner(language, source, { signal, onLoadProgress() {} });
      const results = [];
      for (const input of inputs) results.push(await runner.run(input));
      runner.close();
      return results;
    },
    [language, source, inputs],
  );
}
