// What lies under the snake: floor, wall, numbers and trail.

import { FONT } from "./palette.js";

/** @import { Brush } from "./draw.js" */
/** @import { Cell, Cells } from "../core/types.js" */

/**
 * Every how many cells a thing that needs `pixels` of room can stand.
 * @type {(cell: number, pixels: number) => number}
 */
const intervalFor = (cell, pixels) =>
  [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cell >= pixels) ?? 500;

/** @param {Brush} brush */
export function drawGround({ pen, layout, palette }) {
  const { left, top, cell, wall, size, visible, margin, span } = layout;
  const side = size * cell;
  pen.fillStyle = palette.wall;
  pen.fillRect(margin, margin, span, span);
  pen.fillStyle = palette.floor;
  pen.fillRect(left, top, side, side);

  // Lines run on through the wall and cut it into cells; whole device pixels keep them sharp.
  const scale = pen.getTransform().a;
  const thickness = Math.max(1, Math.floor(scale)) / scale;
  /** @param {number} at */
  const snapped = (at) => Math.round((at - thickness / 2) * scale) / scale;
  const step = intervalFor(cell, 5) > 1 ? intervalFor(cell, 24) : 1;
  pen.fillStyle = palette.grid;
  for (let index = 0; index <= size; index++) {
    if (index % step !== 0 && index !== size) continue;
    if (index >= visible.left - 1 && index <= visible.right) {
      pen.fillRect(snapped(left + index * cell), top - wall, thickness, side + 2 * wall);
    }
    if (index >= visible.top - 1 && index <= visible.bottom) {
      pen.fillRect(left - wall, snapped(top + index * cell), side + 2 * wall, thickness);
    }
  }
}

/**
 * @param {Brush} brush
 * @param {Cell} stressed Its row and column are always named, in bold.
 * @param {boolean} isZeroBased
 */
export function drawAxes({ pen, layout, palette }, stressed, isZeroBased) {
  const { margin, span, size, cell } = layout;
  const shift = isZeroBased ? 1 : 0;
  const room = 7 * String(size).length + 7;
  const step = intervalFor(cell, room);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  /** @type {(at: (index: number) => number, special: number, isRow: boolean) => void} */
  const drawAxis = (at, special, isRow) => {
    /** @param {number} index */
    const write = (index) => {
      if (at(index) < margin || at(index) > margin + span) return;
      const text = String(index - shift);
      if (isRow) pen.fillText(text, margin / 2 - 1, at(index), margin - 2);
      else pen.fillText(text, Math.min(at(index), layout.pixels - 4.5 * text.length), margin - 8);
    };
    pen.font = `11px ${FONT}`;
    pen.fillStyle = palette.muted;
    for (let index = 1; index <= size; index++) {
      const isRound = (index - shift) % step === 0 || (index === 1 && (step - 1) * cell >= room);
      if (isRound && Math.abs(at(index) - at(special)) >= room - 1) write(index);
    }
    pen.font = `bold 12px ${FONT}`;
    pen.fillStyle = palette.ink;
    write(special);
  };
  drawAxis(layout.y, stressed.row, true);
  drawAxis(layout.x, stressed.col, false);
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
