// The text of a file that the user opened. core/cli/decode.cpp reads the same encodings alike.

/** @import { Message } from "../core/types.js" */

/** @param {string} text A text box counts every line break as one character. */
export const withPlainBreaks = (text) => text.replace(/\r\n?/g, "\n");

/** @type {(bytes: Uint8Array, encoding: string) => string | null} */
function decodeExactly(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * A byte order mark decides. Without one, a file is UTF-8 unless only CP949 reads all of it.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const start = bytes.subarray(0, 3).join();
  if (start.startsWith("255,254")) return new TextDecoder("utf-16le").decode(bytes);
  if (start.startsWith("254,255")) return new TextDecoder("utf-16be").decode(bytes);
  return (
    decodeExactly(bytes, "utf-8") ??
    (start === "239,187,191" ? null : decodeExactly(bytes, "euc-kr")) ??
    new TextDecoder().decode(bytes).replace(/\ufffd+/g, "\ufffd")
  );
}

/** @param {string} text Has a zero byte, or more control characters than a slip would leave. */
function isBinary(text) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = text.match(/[\x01-\x08\x0e-\x19]/g)?.length ?? 0;
  return text.includes("\0") || controls > text.length / 30;
}

/**
 * @param {Pick<File, "name" | "size" | "arrayBuffer">} file
 * @param {number} maxBytes A whole number of MiB.
 * @returns {Promise<{text: string, error?: undefined} | {error: Message}>}
 */
export async function readTextFile(file, maxBytes) {
  /** @param {string} code */
  const refusal = (code) => ({ error: { code, args: [file.name, maxBytes / 2 ** 20] } });
  // UTF-16 takes two bytes where the limit counts one.
  if (file.size > 2 * maxBytes + 2) return refusal("file.too-large");
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal("file.unreadable");
  const text = withPlainBreaks(decode(new Uint8Array(bytes)));
  if (isBinary(text)) return refusal("file.binary");
  return text.length > maxBytes ? refusal("file.too-large") : { text };
}
