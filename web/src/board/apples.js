// The apples: as fruit, as squares where cells are small, and as a bitmap where they are legion.

import { channelsOf } from "./palette.js";
import { cellAt, stepsTo } from "./strokes.js";

/** @import { Brush } from "./draw.js" */
/** @import { Frame } from "../core/types.js" */

const SMALLEST_CELL_WITH_FRUIT = 10;
const MOST_DRAWN_ONE_BY_ONE = 4000;
const MOST_LOOKED_FOR = 100;

// SVG paths around a cell's middle, in hundredths of a cell.
const FRUIT =
  "M0-14C14-27 31-16 28 5C26 21 14 34 5 30Q0 28-5 30C-14 34-26 21-28 5C-31-16-14-27 0-14";
const STALK_AND_LEAF = "M-2-12Q-1-24-7-31L-3-33Q3-25 2-12M3-24Q5-37 19-35Q16-23 3-24";
const SHINE = "M-12-12Q-23-10-20 4Q-18-7-12-12";

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {number} motion
 */
export function drawApples(brush, { apples, ate, head }, motion) {
  const { pen, layout, palette } = brush;
  const { top, bottom, left, right } = layout.visible;
  /** @type {number[]} */
  const inView = ate && head && motion < 1 ? [head.row, head.col] : [];
  for (let at = 0; at < apples.length; at += 2) {
    const row = apples[at];
    const col = apples[at + 1];
    if (row >= top && row <= bottom && col >= left && col <= right) inView.push(row, col);
  }
  if (inView.length > 2 * MOST_DRAWN_ONE_BY_ONE) return drawBitmap(brush, inView);

  if (layout.cell >= SMALLEST_CELL_WITH_FRUIT) return drawFruit(brush, inView);

  const side = Math.max(layout.cell * 0.9, 3.5);
  pen.fillStyle = palette.apple;
  for (let at = 0; at < inView.length; at += 2) {
    pen.fillRect(layout.x(inView[at + 1]) - side / 2, layout.y(inView[at]) - side / 2, side, side);
  }
}

/**
 * A mistake can leave an apple under the snake, which is then drawn small on top of it.
 * @type {(brush: Brush, frame: Frame) => void}
 */
export function drawCoveredApples(brush, { apples, body }) {
  if (brush.layout.cell < SMALLEST_CELL_WITH_FRUIT || apples.length > 2 * MOST_LOOKED_FOR) return;
  const covered = Array.from({ length: apples.length / 2 }, (_, index) => cellAt(apples, index))
    .filter((apple) => body.some((stroke) => stepsTo(stroke, apple) >= 0))
    .flatMap(({ row, col }) => [row + 0.2, col + 0.2]);
  drawFruit(brush, covered, 0.8);
}

/** @type {(brush: Brush, cells: number[], scale?: number) => void} */
function drawFruit({ pen, layout, palette }, cells, scale = 1) {
  const parts = [
    { shape: new Path2D(FRUIT), colour: palette.apple },
    { shape: new Path2D(STALK_AND_LEAF), colour: palette.stalk },
    { shape: new Path2D(SHINE), colour: "#fffb" },
  ];
  for (let at = 0; at < cells.length; at += 2) {
    pen.save();
    pen.translate(layout.x(cells[at + 1]), layout.y(cells[at]));
    pen.scale((scale * layout.cell) / 100, (scale * layout.cell) / 100);
    for (const { shape, colour } of parts) {
      pen.fillStyle = colour;
      pen.fill(shape);
    }
    pen.restore();
  }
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
