// What lies under the snake: floor, wall, numbers, trail and tinted cells.

import { FONT } from "./palette.js";
import { distance, listOf } from "./strokes.js";

/** @import { Brush } from "./draw.js" */
/** @import { Cell, Cells } from "../core/types.js" */

const MAX_TILES = 10_000;

/**
 * Every how many cells a thing that needs `pixels` of room can stand.
 * @type {(cell: number, pixels: number) => number}
 */
const intervalFor = (cell, pixels) =>
  [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cell >= pixels) ?? 500;

/** @param {Brush} brush */
export function drawGround({ pen, layout, palette }) {
  const { left, top, cell, wall, size, visible } = layout;
  const side = size * cell;
  pen.strokeStyle = palette.wall;
  pen.lineWidth = 2 * wall;
  pen.strokeRect(left, top, side, side);
  pen.fillStyle = palette.floor;
  pen.fillRect(left, top, side, side);

  // Whole device pixels keep the lines sharp.
  const scale = pen.getTransform().a;
  const thickness = Math.max(1, Math.floor(scale)) / scale;
  /** @param {number} at */
  const snapped = (at) => Math.round((at - thickness / 2) * scale) / scale;
  const step = intervalFor(cell, 8) > 1 ? intervalFor(cell, 24) : 1;
  pen.fillStyle = palette.grid;
  for (let index = step; index < size; index += step) {
    if (index >= visible.left - 1 && index <= visible.right) {
      pen.fillRect(snapped(left + index * cell), top, thickness, side);
    }
    if (index >= visible.top - 1 && index <= visible.bottom) {
      pen.fillRect(left, snapped(top + index * cell), side, thickness);
    }
  }
}

/**
 * Tints and frames cells. The snake is narrower than a tile, so neither hides the other.
 * @param {Brush} brush
 * @param {Cells} cells
 * @param {{colour: string, opacity: number, inset: number}} look The inset is a share of a cell.
 * @param {Cell | null} [except]
 */
export function drawTiles({ pen, layout }, cells, { colour, opacity, inset }, except) {
  pen.beginPath();
  for (const cell of listOf(cells.subarray(0, 2 * MAX_TILES))) {
    if (except && distance(cell, except) === 0) continue;
    const [x, y, width, height] = layout.boxOf(cell);
    const gap = Math.min(width, height) * inset + 0.5;
    pen.roundRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap, gap);
  }
  pen.fillStyle = pen.strokeStyle = colour;
  pen.globalAlpha = opacity;
  pen.fill();
  pen.globalAlpha = 1;
  pen.lineWidth = layout.cell < 40 ? 1 : 2;
  pen.stroke();
}

/**
 * @param {Brush} brush
 * @param {Cell | null} stressed Its row and column are always named, in bold.
 * @param {boolean} isZeroBased
 */
export function drawAxes({ pen, layout, palette }, stressed, isZeroBased) {
  const { margin, span, size, cell, fontSize, numberWidth: room } = layout;
  const shift = isZeroBased ? 1 : 0;
  const step = intervalFor(cell, size > 20 ? 2 * room : room - 2);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  /** @type {(at: (index: number) => number, special: number | undefined, isRow: boolean) => void} */
  const drawAxis = (at, special, isRow) => {
    /** @param {number} index */
    const write = (index) => {
      if (at(index) < margin || at(index) > margin + span) return;
      const text = String(index - shift);
      if (isRow) pen.fillText(text, margin - room / 2, at(index));
      else
        pen.fillText(text, Math.min(at(index), layout.pixels - room / 2), margin - 0.7 * fontSize);
    };
    pen.font = `${fontSize}px ${FONT}`;
    pen.fillStyle = palette.muted;
    for (let index = 1; index <= size; index++) {
      const isRound = (index - shift) % step === 0 || (index === 1 && (step - 1) * cell >= room);
      if (!isRound) continue;
      if (special === undefined || Math.abs(at(index) - at(special)) >= room - 2) write(index);
    }
    if (special === undefined) return;
    pen.font = `bold ${fontSize}px ${FONT}`;
    pen.fillStyle = palette.ink;
    write(special);
  };
  drawAxis(layout.y, stressed?.row, true);
  drawAxis(layout.x, stressed?.col, false);
}

/**
 * @param {Brush} brush
 * @param {Cells} trail
 */
export function drawTrail({ pen, layout, palette }, trail) {
  pen.beginPath();
  for (let at = 0; at < trail.length; at += 2) {
    pen.lineTo(layout.x(trail[at + 1]), layout.y(trail[at]));
  }
  pen.strokeStyle = palette["snake-tail"];
  pen.lineWidth = Math.max(1, layout.cell * 0.07);
  pen.stroke();
}
