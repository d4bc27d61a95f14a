// A bare page with the runner's client, built and served on loopback for the runner's tests.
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

// How the site is changed under /CHANGE-NAME/, for each file whose name starts with NAME.
const CHANGES = {
  without: () => null,
  // As on hosts that answer every address.
  replaced: () => "<p>Welcome",
  damaged: (body) => Buffer.from(body).fill(0, 100, 200),
  unguarded: (body) => String(body).replace(/<meta\s+http-equiv[^>]*>/, ""),
};

// Serves the site under any folder, and sends no cache headers.
export async function serveRunnerSite(languages) {
  const folder = await mkdtemp(join(tmpdir(), "snakescope-runner-"));
  await buildRunner(folder, languages);
  await writeFile(join(folder, "index.html"), PAGE);
  await build({
    entryPoints: [fileURLToPath(new URL("../../web/src/check/sandbox/client.js", import.meta.url))],
    outfile: join(folder, "client.js"),
    globalName: "client",
    bundle: true,
  });
  const server = await listen(async (request, response) => {
    const [, variant, ...path] = request.url.split("/");
    const [change, changed] = variant.split("-");
    const name = path.at(-1) ?? "";
    let body = await readFile(join(folder, ...path)).catch(() => null);
    if (change in CHANGES && name.startsWith(changed)) body = CHANGES[change](body);
    if (!body) return response.writeHead(404).end("Not found");
    if (name.endsWith(".html")) response.setHeader("Content-Type", "text/html");
    if (name.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
    response.end(body);
  });
  const close = async () => {
    server.close();
    await rm(folder, { recursive: true });
  };
  return { ...server, folder, close };
}

// Runs one program on each input, as a check does. Gives the compilation if that fails.
export function runAll(page, folder, source, inputs, options = {}) {
  return page.evaluate(
    async ([folder, source, inputs, options]) => {
      const compilation = await client.compile(folder, source, options);
      if (!compilation.artifact) return [compilation];
      const results = [];
      for (const input of inputs) results.push(await client.run(compilation.artifact, input));
      client.release(compilation.artifact);
      return results;
    },
    [folder, source, inputs, options],
  );
}
