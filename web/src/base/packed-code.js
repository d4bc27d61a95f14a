// A solution as the value of a link's `code` key: UTF-8, in zlib's format, in base64url.

/** Far more than any solution. A few kilobytes of link could otherwise unpack to megabytes. */
export const MAX_CODE_BYTES = 200_000;

/** A browser unpacks all of each piece that it is given, and one this small stays near 1 MB. */
const PIECE_BYTES = 1024;

/** @type {(source: string) => Promise<string | null>} Null if it is too long. */
export async function packCode(source) {
  const text = new Blob([source]);
  if (text.size > MAX_CODE_BYTES) return null;
  const stream = text.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(packed: string) => Promise<{source: string} | {error: "damaged" | "too-large"}>} */
export async function unpackCode(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    let offset = 0;
    const pieces = new ReadableStream({
      pull(controller) {
        if (offset >= bytes.length) return controller.close();
        controller.enqueue(bytes.subarray(offset, offset + PIECE_BYTES));
        offset += PIECE_BYTES;
      },
    });
    const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    let size = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      if (size > MAX_CODE_BYTES) return { error: "too-large" };
      chunks.push(read.value);
    }
    // A text box would change other line breaks, which would then look like an edit.
    return { source: (await new Blob(chunks).text()).replace(/\r\n?/g, "\n") };
  } catch {
    return { error: "damaged" };
  }
}
