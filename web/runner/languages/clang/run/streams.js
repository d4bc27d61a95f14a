// The program's standard streams and files.
//
// Any file that it opens to read holds the input. What it writes to a file counts as its output
// unless it prints something too, in which case the file is only a log and is not reported.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";

/** @import { Capture } from "../../../host/capture.js" */

const MAX_FILED_LENGTH = 16 << 20;

/** Thrown to stop a program that has passed the output limit. */
export class Flood extends Error {}

/** @param {(text: string, bytes: number) => void} write */
function textSink(write) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => {
    if (bytes.length > 0) write(decoder.decode(bytes, { stream: true }), bytes.length);
  });
}

class AnyFile extends PreopenDirectory {
  #open;

  /** @param {(name: string, isWritten: boolean) => OpenFile | ConsoleStdout | null} open */
  constructor(open) {
    super("/", new Map());
    this.#open = open;
  }

  /** @param {number} _lookup @param {string} name @param {number} flags */
  path_open(_lookup, name, flags) {
    const file = this.#open(name, (flags & wasi.OFLAGS_CREAT) !== 0);
    return { ret: file ? wasi.ERRNO_SUCCESS : wasi.ERRNO_NOENT, fd_obj: file };
  }
}

/**
 * @param {string} input
 * @param {Capture} capture
 * @param {() => number | null} currentLine
 * @param {boolean} hasFiles False to run as on a judge, where there is no file to read.
 * @returns The WASI descriptors, and a function to call once the program has ended.
 */
export function openStreams(input, capture, currentLine, hasFiles) {
  const inputFile = new File(new TextEncoder().encode(input), { readonly: true });
  let hasPrinted = false;
  let filed = "";
  /** @type {{name: string, line: number | null} | null} */
  let written = null;

  /** @param {string} text @param {number} bytes */
  function print(text, bytes) {
    hasPrinted = true;
    capture.write(text, bytes);
    if (capture.flooded) throw new Flood();
  }

  /** @param {string} name @param {boolean} isWritten */
  function open(name, isWritten) {
    if (name === "dev/stdout") return textSink(print);
    if (name === "dev/stdin") return new OpenFile(inputFile);
    if (!isWritten) {
      capture.openFile(name, currentLine(), false);
      return hasFiles ? new OpenFile(inputFile) : null;
    }
    written ??= { name, line: currentLine() };
    return textSink((text) => {
      if (filed.length < MAX_FILED_LENGTH) filed += text;
    });
  }

  return {
    descriptors: [
      new OpenFile(inputFile),
      textSink(print),
      textSink((text) => capture.writeError(text)),
      new AnyFile(open),
    ],
    close() {
      if (hasPrinted || !written || !filed) return;
      capture.openFile(written.name, written.line, true);
      capture.write(filed);
    },
  };
}
