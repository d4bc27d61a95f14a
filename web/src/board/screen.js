// Keeps the canvases on the page drawn.

import { byId } from "../base/dom.js";
import { frames, POSITION, state, watch } from "../base/state.js";
import { startCamera } from "./camera.js";
import { drawBoard } from "./draw.js";
import { currentPalette } from "./palette.js";
import { cellsAlong } from "./strokes.js";

/** @import { Frame } from "../core/types.js" */
/** @import { Game } from "../core/core.js" */

const MAX_TRAIL_CORNERS = 2000;
const MAX_CANVAS_PIXELS = 4096; // iOS draws nothing on a larger one

/**
 * How to show a frame, on the page or in a saved picture.
 * @param {Game} game
 * @param {Frame} frame
 * @param {number} pixels
 * @param {Pick<typeof state, "camera" | "isZeroBased" | "showsTrail">} settings
 * @returns {import("./draw.js").View}
 */
export function viewOf(game, frame, pixels, { camera, isZeroBased, showsTrail }) {
  const hasTrail = showsTrail && !frame.differing;
  const headSecond = frame.second - (frame.entered ? 0 : 1);
  const trail = hasTrail ? game.trailAt(headSecond, MAX_TRAIL_CORNERS) : undefined;
  return { size: game.summary.size, pixels, camera, isZeroBased, trail, motion: 1 };
}

/**
 * What a comparison adds under the snake, on either board. Beside a program's grid, the true board
 * marks what a right grid would, so that a missing mark is seen to be missing.
 * @param {Frame} frame
 * @param {Frame | null} [compared]
 */
export function tilesOf(frame, compared) {
  const marks = compared?.marks && (frame.marks ?? (frame.body[0] && cellsAlong(frame.body[0])));
  return { differing: compared?.differing, marks };
}

/**
 * Gives the canvas one pixel for each of the screen's, and a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function sharpPen(canvas, width, height) {
  const scale = Math.min(devicePixelRatio, MAX_CANVAS_PIXELS / width);
  const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(across / width, 0, 0, down / height, 0, 0);
  return pen;
}

/**
 * @param {string} id
 * @param {"frame" | "mistaken"} which
 */
function startCanvas(id, which) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
  let pixels = canvas.clientWidth;
  /** @type {import("./layout.js").Layout | null} */
  let layout = null;
  const draw = () => {
    const { game, pointed } = state;
    const frame = frames()[which];
    if (!game || !frame || pixels === 0) return;
    const view = {
      ...viewOf(game, frame, pixels, state),
      pointed,
      motion: frame.second === state.second ? state.motion : 1,
      ...tilesOf(frame, frames().mistaken),
    };
    layout = drawBoard(sharpPen(canvas, pixels, pixels), frame, view, currentPalette());
  };
  new ResizeObserver(([{ contentRect }]) => {
    pixels = contentRect.width;
    draw();
  }).observe(canvas);
  addEventListener("resize", draw); // a move to another screen may change only the density
  watch([...POSITION, "motion", "camera", "pointed", "theme", "isZeroBased", "showsTrail"], draw);
  return { canvas, layout: () => layout };
}

export function startBoard() {
  startCamera([startCanvas("board", "frame"), startCanvas("mistaken-board", "mistaken")]);
}
