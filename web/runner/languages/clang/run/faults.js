// What a program calls when it does something wrong: the handlers of Clang's sanitizer, libc++'s
// checks (include/__assertion_handler) and abort(). Each notes the fault at the student's line, and
// stops the program only if it would die on a judge.

import { watchMargins } from "./margins.js";

/** @import { Message } from "../../../../src/core/types.js" */
/** @import { Capture } from "../../../host/capture.js" */

const MAX_NOTES = 8;
// Of the sanitizer's kinds of null check, those that touch memory: load, store and member access.
const NULL_ACCESSES = [0, 1, 3];

/** Thrown to end a program as a signal would. */
export class Crash extends Error {
  /** @param {string} code Of the message that tells why. @param {number} [line] If not the current one. */
  constructor(code, line) {
    super(code);
    this.line = line;
    /** @type {Message} */
    this.reason = { code, args: [] };
  }
}

/**
 * @param {Capture} capture
 * @param {() => ArrayBuffer} memory
 * @param {() => number | null} currentLine
 * @param {string} source
 * @returns {Record<string, (...args: any[]) => unknown>}
 */
export function faultHandlers(capture, memory, currentLine, source) {
  /** @param {number} address */
  const word = (address) => new DataView(memory()).getUint32(address, true);

  /** @param {number} address */
  function stringAt(address) {
    const bytes = new Uint8Array(memory(), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** One note a line. @param {() => Message} describe @param {number | null} [line] */
  function note(describe, line = currentLine()) {
    const notes = capture.undefinedBehaviour;
    if (notes.length >= MAX_NOTES || notes.some((known) => known.line === line)) return;
    notes.push({ message: describe(), line });
  }

  /** @param {string} code @param {number} [line] @returns {never} */
  function die(code, line) {
    const crash = new Crash(code, line);
    note(() => crash.reason, line);
    throw crash;
  }

  function abort() {
    throw new Crash("clang.aborted");
  }

  // The sanitizer's `data` is {file, line, column, type, ...}, and a type is {kind, info, name}.
  return {
    ...watchMargins(() => note(() => ({ code: "clang.heap-overrun", args: [] }))),
    __ubsan_handle_out_of_bounds(data, index) {
      note(() => {
        const info = new DataView(memory()).getUint16(word(data + 16) + 2, true);
        // An index of 64 bits comes by address.
        const value = info >> 1 > 5 ? new DataView(memory()).getBigInt64(index, true) : index;
        const type = stringAt(word(data + 12) + 4).replace(/^'|'.*/g, "");
        // The column counts bytes.
        const line = new TextEncoder().encode(source.split("\n")[word(data + 4) - 1]);
        const text = new TextDecoder().decode(line.subarray(word(data + 8) - 1));
        const access = accessAt(text, type, String(value));
        if (access) return { code: "clang.outside-array", args: [String(value), type, access] };
        return { code: "clang.out-of-bounds", args: [String(value), type] };
      });
    },
    __ubsan_handle_type_mismatch_v1(data) {
      if (NULL_ACCESSES.includes(new Uint8Array(memory())[data + 17])) die("clang.null-pointer");
      note(() => ({ code: "clang.null-pointer", args: [] }));
    },
    __ubsan_handle_divrem_overflow_abort: () => die("clang.division-by-zero"),
    __ubsan_handle_missing_return: (data) => die("clang.missing-return", word(data + 4)),
    __judge_failed_check: (message) => note(() => describeCheck(stringAt(message))),
    __judge_stack_overflow() {
      throw new Crash("clang.stack-overflow");
    },
    __judge_scanf_value: () => die("clang.scanf-value"),
    __wrap_abort: abort,
    // An exception ends the program. If it has a `catch`, run.js does not call that a crash.
    __cxa_allocate_exception: abort,
    __cxa_throw: abort,
    __cxa_rethrow: abort,
    // There is no shell. A judge's has neither `pause` nor `cls`, and goes on as well.
    system: () => 0,
  };
}

/**
 * The access that `text` begins with, showing the bad index. The array's type tells which subscript
 * that is: in `board[r][c]`, int[4][4] gives `board[-1][c]` and int[4] gives `board[r][-1]`.
 * @type {(text: string, type: string, index: string) => string | null} Null if that is in doubt.
 */
function accessAt(text, type, index) {
  const subscript = /\[(?:[^[\]]|\[[^[\]]*\])*\]/g;
  const [, name, rest] = new RegExp(`^(\\w+)((?:${subscript.source})+)`).exec(text) ?? [];
  const subscripts = rest?.match(subscript) ?? [];
  const at = subscripts.length - (type.split("[").length - 1);
  // In an array of vectors or of pointers, the last subscripts are not the array's.
  if (at < 0 || (at > 0 && !/\b(int|long|short|char|bool|_Bool) ?\[/.test(type))) return null;
  return name + subscripts.map((it, place) => (place === at ? `[${index}]` : it)).join("");
}

/** @param {string} message As "FILE:LINE: libc++ Hardening assertion ... failed: WHAT". @returns {Message} */
function describeCheck(message) {
  const what = message.slice(message.lastIndexOf("failed: ") + "failed: ".length).trim();
  const container = /\/(?:__)?(\w+)(?:\.h)?:\d+/.exec(message)?.[1] ?? "";
  const call = /\b((?:pop_)?(?:front|back))\b/.exec(what)?.[1];
  if (call && what.includes("empty")) return { code: "clang.empty-container", args: [`${call}()`] };
  if (/out.of.(bounds|range)/.test(what)) return { code: "clang.bad-index", args: [container] };
  return { code: "verbatim", args: [what] };
}
