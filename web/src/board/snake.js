// The snake: a body with arrowheads, and a head that shows its heading.
// A student's program may give any cells at all, so its body can be torn, empty or off the board.

import { ANGLES, angleOf, between, distance, listOf, pointAlong } from "./strokes.js";

/** @import { Brush } from "./draw.js" */
/** @import { Cell, Frame } from "../core/types.js" */

const SMALLEST_DETAILED_CELL = 12;

/** @param {Frame} frame The cell that the head has just left, if it moved. */
function neckOf({ entered, vacated, body, head }) {
  if (!entered || !head) return null;
  const neck = body[0]?.length > 2 ? pointAlong(body[0], 1) : vacated;
  return neck && distance(neck, head) === 1 ? neck : null;
}

/** @type {(frame: Frame, motion: number) => Cell | null} */
export function headPosition(frame, motion) {
  return frame.head && between(neckOf(frame) ?? frame.head, frame.head, motion);
}

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {number} motion
 */
export function drawSnake(brush, frame, motion) {
  const { pen, layout } = brush;
  const head = headPosition(frame, motion);
  const neck = motion < 1 ? neckOf(frame) : null;
  const lines = frame.body.map((stroke) => listOf(stroke).map(layout.withinWall));
  const glidingLines = lines.map((line) => [...line]);
  if (head && frame.head && neck && lines.length > 0) {
    const last = glidingLines[lines.length - 1];
    const tail = last[last.length - 1];
    const { vacated } = frame;
    if (vacated && distance(vacated, tail) === 1) last.push(between(vacated, tail, motion));
    if (distance(lines[0][0], frame.head) === 0) glidingLines[0][0] = head;
  }
  drawBody(brush, glidingLines);
  if (layout.cell >= SMALLEST_DETAILED_CELL) drawArrowheads(brush, lines);
  if (!head) return;
  pen.globalAlpha = frame.length === 0 && !frame.marks ? 0.5 : 1;
  drawHead(brush, layout.withinWall(head), neck ? angleOf(neck, head) : ANGLES[frame.heading]);
  pen.globalAlpha = 1;
}

/** @type {(brush: Brush, lines: Cell[][]) => void} */
function drawBody({ pen, layout, palette }, lines) {
  pen.beginPath();
  for (const line of lines) {
    // A line of no length is not drawn, and a lone cell needs its dot.
    pen.moveTo(layout.x(line[0].col) + 0.01, layout.y(line[0].row));
    for (const { row, col } of line) pen.lineTo(layout.x(col), layout.y(row));
  }
  pen.strokeStyle = palette["snake-tail"];
  pen.lineWidth = Math.max(2.5, layout.cell * 0.46);
  pen.stroke();
}

/**
 * One in the middle of each cell, pointing to the next cell headwards, so a coil can be followed.
 * @param {Brush} brush
 * @param {Cell[][]} lines Head end first.
 */
function drawArrowheads({ pen, layout, palette }, lines) {
  const { visible } = layout;
  const arm = layout.cell * 0.085;
  pen.beginPath();
  for (const line of lines) {
    for (let index = 1; index < line.length; index++) {
      const [from, to] = [line[index], line[index - 1]];
      const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
      if (down && across) continue;
      for (let steps = 0; steps < distance(from, to); steps++) {
        const [row, col] = [from.row + down * steps, from.col + across * steps];
        if (row < visible.top || row > visible.bottom) continue;
        if (col < visible.left || col > visible.right) continue;
        const [x, y] = [layout.x(col), layout.y(row)];
        pen.moveTo(x - (across / 2 + down) * arm, y - (down / 2 + across) * arm);
        pen.lineTo(x + (across / 2) * arm, y + (down / 2) * arm);
        pen.lineTo(x - (across / 2 - down) * arm, y - (down / 2 - across) * arm);
      }
    }
  }
  pen.strokeStyle = palette.floor;
  pen.lineWidth = Math.max(1, layout.cell * 0.035);
  pen.stroke();
}

/**
 * @param {Brush} brush
 * @param {Cell} at
 * @param {number} angle
 */
function drawHead({ pen, layout, palette }, at, angle) {
  // In the wall a head is drawn smaller, to stay inside the picture.
  const isOnBoard = Math.min(at.row, at.col) > 0 && Math.max(at.row, at.col) <= layout.size;
  const unit = Math.max(9, layout.cell * (isOnBoard ? 0.86 : 0.62));
  pen.save();
  pen.translate(layout.x(at.col), layout.y(at.row));
  pen.rotate(angle);
  pen.scale(unit, unit);
  pen.fillStyle = palette["snake-head"];
  pen.beginPath();
  pen.arc(-0.04, 0, 0.37, Math.PI / 2, -Math.PI / 2);
  pen.quadraticCurveTo(0.28, -0.37, 0.45, -0.07);
  pen.quadraticCurveTo(0.48, 0, 0.45, 0.07);
  pen.quadraticCurveTo(0.28, 0.37, -0.04, 0.37);
  pen.fill();
  if (layout.cell >= SMALLEST_DETAILED_CELL) {
    /** @type {(colour: string, x: number, radius: number) => void} */
    const drawPair = (colour, x, radius) => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, -0.16, radius, 0, 2 * Math.PI);
      pen.arc(x, 0.16, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    drawPair("#ffffff", 0.08, 0.1);
    drawPair("#10201c", 0.115, 0.055);
  }
  pen.restore();
}
