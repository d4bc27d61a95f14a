// A worker's side of the conversation with the page.
//
// The page sends one request at a time. Each gets one reply, `{value}` or `{failure}`, except that
// `run` gets two: the result as soon as it is known, and then whether the worker is fit for more.

/** @import { Limits, Runtime } from "./contract.js" */

/**
 * @typedef {{kind: "load", files: Record<string, ArrayBuffer>}
 *   | {kind: "compile", source: string, options: {language: string, traced: boolean}}
 *   | {kind: "prepare", id: number, artifact: unknown, keep: number[]}
 *   | {kind: "run", id: number, input: string, steps?: number}} Request
 * `load` brings gzipped files. `prepare` brings an artifact, and names the others still in use.
 */

// Taken now, because a JavaScript solution may replace it.
const now = performance.now.bind(performance);

/**
 * A traced run ends by its budget of steps. Its time limit is ten times what those take, and is only
 * for a program that hangs within one step.
 * @param {Limits} limits @param {number} [steps] @returns {Limits}
 */
export const limitsFor = (limits, steps) =>
  steps ? { ...limits, steps, timeMs: 1000 + steps / 20 } : limits;

/** @param {ArrayBuffer} gzipped */
export function unpack(gzipped) {
  const stream = /** @type {ReadableStream} */ (new Response(gzipped).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Record<string, ArrayBuffer>} files */
async function unpackAll(files) {
  const entries = Object.entries(files).map(async ([name, gzipped]) => [
    name,
    await unpack(gzipped).arrayBuffer(),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * Answers the page's requests with `runtime`. A worker's script calls this last.
 * @template Artifact @param {Runtime<Artifact>} runtime
 */
export function serveLanguage(runtime) {
  /** @type {Map<number, any>} */
  const artifacts = new Map();

  /** @param {Request} request @param {(value?: unknown) => void} reply */
  async function answer(request, reply) {
    switch (request.kind) {
      case "load":
        await runtime.load?.(await unpackAll(request.files));
        return reply();
      case "compile":
        return reply(await runtime.compile?.(request.source, request.options));
      case "prepare":
        for (const id of artifacts.keys()) if (!request.keep.includes(id)) artifacts.delete(id);
        artifacts.set(request.id, request.artifact);
        await runtime.prepare?.(artifacts.get(request.id));
        return reply();
      case "run": {
        const start = now();
        const result = await runtime.run?.(artifacts.get(request.id), request.input, request.steps);
        reply({ ...result, milliseconds: (now() - start) | 0 });
        return reply((await runtime.reset?.()) ?? true);
      }
    }
  }

  /** @param {MessageEvent} event */
  function connect({ ports: [port] }) {
    port.onmessage = ({ data }) =>
      answer(data, (value) => port.postMessage({ value })).catch((error) =>
        port.postMessage({ failure: String(error) }),
      );
  }
  addEventListener("message", connect, { once: true });
}
