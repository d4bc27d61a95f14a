// The page's sandbox client for Node: the built site's own workers, in threads. It is no sandbox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { Capture } from "../../web/runner/host/capture.js";
import { limitsFor } from "../../web/runner/host/protocol.js";
import { pageBuild } from "./build.mjs";

const site = join(pageBuild, "site");
const WORKER = new URL("node-worker.cjs", import.meta.url);
// A worker stops its own programs, and may be slow to on a busy machine.
const PATIENCE = 3;

// runner.html's script lists the files of each language, and tells them to whoever greets it.
function builtLanguages() {
  const html = readFileSync(join(site, "runner.html"), "utf8");
  const [window, page] = [{}, {}];
  new Function("window", "parent", html.match(/<script>(.*)<\/script>/s)[1])(window, window);
  window.onmessage({ source: window, ports: [page] });
  let greeting;
  page.postMessage = (message) => (greeting = message);
  page.onmessage({ data: { kind: "ping" } });
  return greeting.languages;
}

const languages = builtLanguages();
const bytesOf = (parts) => Buffer.concat(parts.map(({ path }) => readFileSync(join(site, path))));

class Thread {
  artifacts = new Set();
  #worker;
  #waiting = [];

  constructor({ script, files }) {
    this.#worker = new Worker(WORKER, {
      workerData: gunzipSync(bytesOf(script)).toString(),
      // About a browser's.
      resourceLimits: { stackSizeMb: 1.2, maxOldGenerationSizeMb: 2048 },
    });
    this.#worker.on("message", (reply) => this.#settle(reply));
    this.#worker.on("error", (error) => this.end(error));
    const entries = Object.entries(files).map(([name, parts]) => [name, bytesOf(parts)]);
    this.loaded = this.ask({ kind: "load", files: Object.fromEntries(entries) });
  }

  ask(request) {
    this.#worker.postMessage(request);
    return this.nextReply();
  }

  nextReply() {
    this.#worker.ref();
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  end(reason) {
    this.isEnded = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #settle({ value, failure }) {
    if (failure) return this.end(new Error(failure));
    this.#waiting.shift()?.resolve(value);
    if (this.#waiting.length === 0) this.#worker.unref();
  }
}

const threads = new Map();
const artifacts = new Map();
let lastId = 0;

async function threadFor(folder, role) {
  const key = `${folder} ${role}`;
  if (threads.get(key)?.isEnded ?? !threads.has(key)) {
    threads.set(key, new Thread(languages[folder][role]));
  }
  await threads.get(key).loaded;
  return threads.get(key);
}

export async function compile(folder, source, { language, traced, isDraft }) {
  const thread = await threadFor(folder, languages[folder].compiler ? "compiler" : "worker");
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const compilation = await thread.ask({
    kind: "compile",
    source: text,
    options: { language, traced, isDraft },
  });
  if (compilation.status !== "ok") return compilation;
  artifacts.set(++lastId, compilation.artifact);
  return { ...compilation, artifact: { folder, id: lastId } };
}

export async function run({ folder, id }, input, { signal, ...options } = {}) {
  signal?.throwIfAborted();
  const thread = await threadFor(folder, "worker");
  if (!thread.artifacts.has(id)) {
    const keep = [...artifacts.keys()];
    await thread.ask({ kind: "prepare", id, artifact: artifacts.get(id), keep });
    thread.artifacts.add(id);
  }
  const { timeMs } = limitsFor(languages[folder].limits, options.steps);
  const timer = setTimeout(() => thread.end("late"), PATIENCE * timeMs);
  try {
    const replies = [thread.ask({ kind: "run", id, input, ...options }), thread.nextReply()];
    const [result, isFit] = await Promise.all(replies);
    if (!isFit) thread.end();
    return result;
  } catch (error) {
    if (error === "late") return new Capture().result("time-limit", { limit: timeMs });
    const cause = { code: "runner.failed", args: [error.message] };
    return new Capture().result("unsupported", { cause });
  } finally {
    clearTimeout(timer);
  }
}

export const release = ({ id }) => artifacts.delete(id);
