// Fetches a language's files for the sandbox, which has no network, and keeps them in Cache Storage.
// Their names hold a hash of their content, so a kept file that matches its name is used without
// asking the server, and one that does not is fetched again.
import { unpack } from "../../../runner/host/protocol.js";

/** @import { BuiltLanguage, Kit, Parts } from "../../../runner/host/contract.js" */
/** @typedef {{script: string, files: Record<string, ArrayBuffer>}} FetchedKit The files are gzipped. */
/** @typedef {(received: number, total: number) => void} OnDownload */

const STALL_LIMIT_MS = 30_000;

/** @param {string} path */
const urlOf = (path) => new URL(path, document.baseURI).href;

/** @param {ArrayBuffer} bytes @param {Parts[number]} part */
async function isWhole(bytes, { path, size }) {
  // Plain HTTP has no digests. Nothing is kept there, and unpacking finds the damage.
  if (bytes.byteLength !== size || !crypto.subtle) return bytes.byteLength === size;
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return path.endsWith(`.${digest.getBigUint64(0).toString(16).padStart(16, "0")}.bin`);
}

export class Download {
  /** In bytes. Files that were kept count in neither. */
  received = 0;
  total = 0;
  /** @type {Set<OnDownload>} */
  listeners = new Set();
  #stop = new AbortController();
  #watchdog = 0;
  #language;
  /** The sizes of the files that were not kept, by URL. @type {Map<string, number>} */
  #missing = new Map();
  /** @type {Promise<Cache | null>} */
  #cache;
  /** @type {Promise<{worker: FetchedKit, compiler: FetchedKit | null}> | undefined} */
  #kits;

  /** @param {string} folder @param {BuiltLanguage} language */
  constructor(folder, language) {
    this.#language = language;
    this.#cache = this.#openCache(urlOf(`languages/${folder}/`));
  }

  /** The bytes still to fetch. */
  async remaining() {
    await this.#cache;
    return this.total - this.received;
  }

  /** Starts the download, unless it has begun. */
  kits() {
    this.#kits ??= this.#fetchAll().finally(() => clearTimeout(this.#watchdog));
    return this.#kits;
  }

  cancel() {
    this.#stop.abort();
  }

  /** Drops the files of other versions, and counts what is missing. @param {string} name */
  async #openCache(name) {
    const { worker, compiler } = this.#language;
    const parts = [worker, compiler].flatMap((kit) =>
      kit ? [...kit.script, ...Object.values(kit.files).flat()] : [],
    );
    const missing = this.#missing;
    for (const { path, size } of parts) missing.set(urlOf(path), size);
    try {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) if (!missing.delete(url)) await cache.delete(url);
      return cache;
    } catch {
      return null; // as on plain http, or where the user forbids storage
    } finally {
      for (const size of missing.values()) this.total += size;
    }
  }

  async #fetchAll() {
    const { worker, compiler } = this.#language;
    const kits = await Promise.all([this.#kit(worker), compiler && this.#kit(compiler)]);
    return { worker: kits[0], compiler: kits[1] };
  }

  /** @param {Kit} kit @returns {Promise<FetchedKit>} */
  async #kit(kit) {
    const entries = Object.entries(kit.files).map(async ([name, parts]) => [
      name,
      await this.#file(parts),
    ]);
    const [script, files] = await Promise.all([this.#file(kit.script), Promise.all(entries)]);
    return { script: await unpack(script).text(), files: Object.fromEntries(files) };
  }

  /** @param {Parts} parts */
  async #file(parts) {
    const pieces = await Promise.all(parts.map((part) => this.#part(part)));
    return pieces.length === 1 ? pieces[0] : new Blob(pieces).arrayBuffer();
  }

  /** @param {Parts[number]} part */
  async #part(part) {
    const { path, size } = part;
    const cache = await this.#cache;
    const kept = await cache
      ?.match(path)
      .then((response) => response?.arrayBuffer())
      .catch(() => null);
    if (kept && (await isWhole(kept, part))) return kept;
    if (!this.#missing.has(urlOf(path))) this.total += size;
    this.#advance(0);
    // The browser's own cache would hold a second copy, and would keep a damaged one.
    const response = await fetch(path, {
      signal: this.#stop.signal,
      cache: cache ? "no-store" : "default",
    });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#advance(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // Some hosts answer every address with their front page.
    if (!(await isWhole(bytes, part))) throw new Error(`${path} is damaged`);
    // A full disk only means fetching again on the next visit.
    await cache?.put(path, new Response(bytes)).catch(() => {});
    return bytes;
  }

  /** @param {number} bytes */
  #advance(bytes) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.cancel(), STALL_LIMIT_MS);
    this.received = Math.min(this.received + bytes, this.total);
    for (const listener of this.listeners) listener(this.received, this.total);
  }
}
