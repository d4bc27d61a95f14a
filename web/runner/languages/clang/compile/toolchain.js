// Runs Clang and LLD, which are one WASI program, on files in memory.
//
// @yowasp/clang has a launcher too, but it fetches its files by URL, which the sandbox forbids, and
// starts the compiler once more only to ask it for its command lines.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { unzipSync } from "fflate";
import { withoutComments } from "./source.js";

/** @import { Files } from "../../../host/contract.js" */

/** @typedef {Record<string, string | Uint8Array>} Inputs The files of the working folder. */
/** @typedef {{log: string, output: Uint8Array<ArrayBuffer> | null}} ToolResult No output if the tool failed. */

/** The compiler proper. Its driver would start it as a process, which WASI cannot. */
export const CLANG = [
  ..."clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static".split(" "),
  ..."-mconstructor-aliases -fvisibility=hidden -disable-free -disable-llvm-verifier".split(" "),
];

/** @param {Record<string, Uint8Array>} files By path. */
function directoryOf(files) {
  const root = new Directory([]);
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], new File(bytes, { readonly: true }));
  }
  return root;
}

/** A file that doubles its buffer: the shim's own copies everything at each write. */
class OutputFile extends OpenFile {
  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.buffer.byteLength) {
      this.file.data = new Uint8Array(2 * end);
      this.file.data.set(data);
    }
    this.file.data = new Uint8Array(this.file.data.buffer, 0, Math.max(end, data.length));
    return super.fd_write(bytes);
  }
}

export class Toolchain {
  #llvm;
  #sysroot;
  #headers;

  /** @param {WebAssembly.Module} llvm @param {Record<string, Uint8Array>} sysroot By path. */
  constructor(llvm, sysroot) {
    this.#llvm = llvm;
    this.#sysroot = directoryOf(sysroot);
    this.#headers = Object.entries(sysroot).filter(([path]) => path.startsWith("include/"));
  }

  /** @param {Files} files What build.js made. */
  static async load(files) {
    const sysroot = unzipSync(new Uint8Array(files["sysroot.zip"]));
    return new Toolchain(await WebAssembly.compile(files["llvm.wasm"]), sysroot);
  }

  /** Whether a word occurs in the code of any standard header. @param {string} word */
  libraryMentions(word) {
    const decoder = new TextDecoder();
    return this.#headers.some(([, bytes]) => {
      const text = decoder.decode(bytes);
      return text.includes(word) && new RegExp(`\\b${word}\\b`).test(withoutComments(text));
    });
  }

  /**
   * @param {string[]} command A tool and its arguments, without `-o`. The sysroot is at /usr.
   * @param {Inputs} inputs
   * @returns {Promise<ToolResult>}
   */
  async run(command, inputs) {
    const root = new PreopenDirectory("/", new Map([["usr", this.#sysroot]]));
    for (const [name, content] of Object.entries(inputs)) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      root.dir.contents.set(name, new File(bytes));
    }
    let log = "";
    const output = new File([]);
    const streams = [
      new OpenFile(new File([])),
      new OutputFile(output),
      ConsoleStdout.lineBuffered((line) => {
        log += `${line}\n`;
      }),
    ];
    const wasi = new WASI(["llvm", ...command, "-o", "-"], [], [...streams, root], {
      debug: false,
    });
    const instance = await WebAssembly.instantiate(this.#llvm, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    const exitCode = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
    return { log, output: exitCode === 0 ? output.data.slice() : null };
  }
}
