// Draws the board. The screen, the PNG and the GIF all come from here.

import { drawApples, drawCoveredApples } from "./apples.js";
import { drawAxes, drawGround, drawTiles, drawTrail } from "./ground.js";
import { Layout } from "./layout.js";
import { drawEnding, drawEndingBadge, drawLocator, drawPhase, outline } from "./marks.js";
import { drawSnake, headPosition } from "./snake.js";

/** @import { Cell, Cells, Frame } from "../core/types.js" */

/**
 * @typedef {object} View
 * @property {number} size The board's side in cells.
 * @property {number} pixels The picture's side, in the context's units.
 * @property {import("../base/state.js").Camera} camera
 * @property {number} motion
 * @property {boolean} isZeroBased
 * @property {boolean} [isThumbnail] Leaves out the numbers.
 * @property {Cells} [trail]
 * @property {Cells} [differing]
 * @property {Cells} [marks]
 * @property {Cell | null} [pointed]
 */

/**
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} pen
 * @property {Layout} layout
 * @property {import("./palette.js").Palette} palette
 */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Frame} frame
 * @param {View} view
 * @param {import("./palette.js").Palette} palette
 */
export function drawBoard(pen, frame, view, palette) {
  const head = headPosition(frame, view.motion);
  const camera = view.camera.follows ? { ...view.camera, ...head } : view.camera;
  const layout = new Layout(view.size, view.pixels, camera, view.isThumbnail);
  const brush = { pen, layout, palette };
  const crash = frame.ending && frame.ending.kind !== "done" ? frame.ending.cell : null;

  pen.fillStyle = palette.surface;
  pen.fillRect(0, 0, view.pixels, view.pixels);
  pen.save();
  if (layout.zoom > 1) {
    pen.beginPath();
    pen.rect(layout.margin, layout.margin, layout.span, layout.span);
    pen.clip();
  }
  pen.lineCap = pen.lineJoin = "round";
  drawGround(brush);
  if (view.differing)
    drawTiles(brush, view.differing, { colour: palette.focus, opacity: 0.2, inset: 0.01 }, crash);
  if (view.marks)
    drawTiles(brush, view.marks, { colour: palette["snake-tail"], opacity: 0.35, inset: 0.08 });
  if (view.trail) drawTrail(brush, view.trail);
  drawApples(brush, frame, view.motion);
  drawSnake(brush, frame, view.motion);
  if (frame.differing) drawCoveredApples(brush, frame);
  drawPhase(brush, frame);
  if (view.pointed) outline(brush, view.pointed, palette.ink);
  drawEnding(brush, frame, view.motion);
  pen.restore();
  // It reaches past the wall, where a zoomed board is clipped.
  drawEndingBadge(brush, frame, view.motion);
  if (view.isThumbnail) return layout;
  const sought = crash ?? head;
  if (sought) drawLocator(brush, sought, crash !== null, view.isZeroBased);
  drawAxes(brush, crash ?? frame.head, view.isZeroBased);
  return layout;
}
