// One frame as a picture to publish: the board, or both boards, above a caption.

import { say, tell } from "../base/words.js";
import { drawBoard } from "../board/draw.js";
import { currentPalette, FONT } from "../board/palette.js";
import { viewOf } from "../board/screen.js";

/** @import { Game } from "../core/core.js" */
/** @import { Comparison } from "../core/types.js" */

const BOARD_PIXELS = 480;
const CAPTION_PIXELS = 36;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{game: Game, comparison: Comparison | null, second: number, phase?: number | null}} scene
 * @param {number} scale
 */
export function paintPicture(canvas, { game, comparison, second, phase }, scale) {
  const mistaken = comparison?.frameAt(second);
  const boards = [game.frameAt(second, phase), ...(mistaken ? [mistaken] : [])];
  canvas.width = boards.length * BOARD_PIXELS * scale;
  canvas.height = (BOARD_PIXELS + CAPTION_PIXELS) * scale;
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const palette = currentPalette();
  pen.scale(scale, scale);
  for (const frame of boards) {
    drawBoard(
      pen,
      frame,
      { ...viewOf(game, frame, BOARD_PIXELS), differing: mistaken?.differing },
      palette,
    );
    pen.fillStyle = palette.surface;
    pen.fillRect(0, BOARD_PIXELS, BOARD_PIXELS, CAPTION_PIXELS);
    pen.fillStyle = palette.ink;
    pen.font = `14px ${FONT}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const whose = mistaken
      ? `${say(frame === mistaken ? "compare.mistaken" : "compare.true")} · `
      : "";
    pen.fillText(
      whose + tell(frame.sentence),
      BOARD_PIXELS / 2,
      BOARD_PIXELS + CAPTION_PIXELS / 2 - 2,
      BOARD_PIXELS - 16,
    );
    pen.translate(BOARD_PIXELS, 0);
  }
  return pen;
}
