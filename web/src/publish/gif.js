// A range of seconds as an animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { speedOf } from "../player/playback.js";
import { momentAt, paintPicture } from "./picture.js";

const MAX_FRAMES = 200;
const COLOURS = 128;
const SHORTEST_FRAME_MS = 40;
const LONGEST_FRAME_MS = 1000;
const LAST_FRAME_MS = 2500;

/**
 * Every second, or an even sample that keeps both ends.
 * @param {number} from
 * @param {number} to
 */
function secondsToShow(from, to) {
  const gaps = Math.min(to - from, MAX_FRAMES - 1);
  return Array.from(
    { length: gaps + 1 },
    (_, index) => from + Math.round((index * (to - from)) / Math.max(1, gaps)),
  );
}

/**
 * @param {import("./picture.js").Look} look
 * @param {[from: number, to: number]} range
 * @param {AbortSignal} signal Abort it before closing the game.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>} Null if aborted.
 */
export async function encodeGif(look, [from, to], signal, onProgress) {
  const canvas = document.createElement("canvas");
  /** @param {number} second */
  const pixelsAt = (second) =>
    paintPicture(canvas, look, [momentAt(look, second)], 1).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    ).data;
  const seconds = secondsToShow(from, to);
  const frameMs = (1000 * (to - from)) / Math.max(1, seconds.length - 1) / speedOf(to - from);
  const delay = Math.min(LONGEST_FRAME_MS, Math.max(SHORTEST_FRAME_MS, frameMs));

  const encoder = GIFEncoder();
  for (const [index, second] of seconds.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return null;
    const pixels = pixelsAt(second);
    const palette = quantize(pixels, COLOURS);
    encoder.writeFrame(applyPalette(pixels, palette), canvas.width, canvas.height, {
      palette,
      delay: second === to ? LAST_FRAME_MS : delay,
    });
    onProgress((index + 1) / seconds.length);
  }
  encoder.finish();
  return encoder.bytes();
}
