// Serves a folder on loopback: node tools/serve.js FOLDER PORT

import { context } from "esbuild";

const [servedir, wantedPort] = process.argv.slice(2);
const server = await context({ logLevel: "silent" });
const options = { servedir, host: "127.0.0.1" };
const { port } = await server.serve({ ...options, port: Number(wantedPort) }).catch(() => {
  console.log(`Port ${wantedPort} is not available, so another is used.`);
  return server.serve(options);
});
console.log(`\nSnakescope is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
