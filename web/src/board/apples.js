// The apples: as fruit, as squares where cells are small, and as a bitmap where they are legion.

import { channelsOf } from "./palette.js";

/** @import { Brush } from "./draw.js" */
/** @import { Frame } from "../core/types.js" */

const SMALLEST_CELL_WITH_FRUIT = 10;
const MOST_DRAWN_ONE_BY_ONE = 4000;

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {number} motion
 */
export function drawApples(brush, { apples, ate, head }, motion) {
  const { pen, layout, palette } = brush;
  const { top, bottom, left, right } = layout.visible;
  /** @type {number[]} */
  const inView = ate && motion < 1 ? [head.row, head.col] : [];
  for (let at = 0; at < apples.length; at += 2) {
    const row = apples[at];
    const col = apples[at + 1];
    if (row >= top && row <= bottom && col >= left && col <= right) inView.push(row, col);
  }
  if (inView.length > 2 * MOST_DRAWN_ONE_BY_ONE) return drawBitmap(brush, inView);

  const side = Math.max(layout.cell * 0.8, 2.5);
  pen.fillStyle = palette.apple;
  for (let at = 0; at < inView.length; at += 2) {
    const [x, y] = [layout.x(inView[at + 1]), layout.y(inView[at])];
    if (layout.cell >= SMALLEST_CELL_WITH_FRUIT) drawFruit(brush, x, y);
    else pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/** @type {(brush: Brush, x: number, y: number) => void} */
function drawFruit({ pen, layout: { cell }, palette }, x, y) {
  pen.fillStyle = palette.apple;
  pen.beginPath();
  pen.ellipse(x - cell * 0.07, y + cell * 0.04, cell * 0.2, cell * 0.25, -0.25, 0, 2 * Math.PI);
  pen.ellipse(x + cell * 0.07, y + cell * 0.04, cell * 0.2, cell * 0.25, 0.25, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = palette["snake-head"];
  pen.beginPath();
  pen.ellipse(x + cell * 0.08, y - cell * 0.27, cell * 0.1, cell * 0.045, -0.7, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * A pixel for each cell in view, stretched over the board.
 * @type {(brush: Brush, cells: number[]) => void}
 */
function drawBitmap({ pen, layout, palette }, cells) {
  const { top, bottom, left, right } = layout.visible;
  const image = new ImageData(right - left + 1, bottom - top + 1);
  const pixels = new Uint32Array(image.data.buffer);
  const [colour] = new Uint32Array(Uint8Array.of(...channelsOf(palette.apple), 255).buffer);
  for (let at = 0; at < cells.length; at += 2) {
    pixels[(cells[at] - top) * image.width + cells[at + 1] - left] = colour;
  }
  const bitmap = new OffscreenCanvas(image.width, image.height);
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  const [x, y] = layout.boxOf({ row: top, col: left });
  pen.imageSmoothingEnabled = layout.cell < 1;
  pen.drawImage(bitmap, x, y, image.width * layout.cell, image.height * layout.cell);
}
