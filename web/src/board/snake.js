// The snake: a body that fades from head to tail, and a head that shows its heading.

import { blend } from "./palette.js";
import { ANGLES, angleOf, between, distance, listOf, pointAlong } from "./strokes.js";

/** @import { Brush } from "./draw.js" */
/** @import { Cell, Frame } from "../core/types.js" */

const SHADES = 40;
const SMALLEST_DETAILED_CELL = 12;

/** @param {Frame} frame The cell that the head has just left, if it moved. */
function neckOf({ entered, vacated, body, head }) {
  if (!entered) return null;
  const neck = body[0]?.length > 2 ? pointAlong(body[0], 1) : vacated;
  return neck && distance(neck, head) === 1 ? neck : null;
}

/** @type {(frame: Frame, motion: number) => Cell} */
export function headPosition(frame, motion) {
  return between(neckOf(frame) ?? frame.head, frame.head, motion);
}

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {number} motion
 */
export function drawSnake(brush, frame, motion) {
  const head = headPosition(frame, motion);
  const neck = motion < 1 ? neckOf(frame) : null;
  const lines = frame.body.map(listOf);
  if (neck && frame.length > 1 && lines.length > 0) {
    const last = lines[lines.length - 1];
    const tail = last[last.length - 1];
    const { vacated } = frame;
    if (vacated && distance(vacated, tail) === 1) last.push(between(vacated, tail, motion));
    if (distance(lines[0][0], frame.head) === 0) lines[0][0] = head;
  } else if (neck) {
    lines.length = 0;
  }
  for (const line of lines.toReversed()) {
    drawBody(brush, line.reverse(), frame.length);
    if (brush.layout.cell >= SMALLEST_DETAILED_CELL) drawChevrons(brush, line);
  }
  brush.pen.globalAlpha = frame.length === 0 ? 0.35 : 1;
  drawHead(brush, head, neck ? angleOf(neck, frame.head) : ANGLES[frame.heading]);
  brush.pen.globalAlpha = 1;
}

/**
 * @param {Brush} brush
 * @param {Cell[]} line Tail end first.
 * @param {number} length
 */
function drawBody({ pen, layout, palette }, line, length) {
  pen.lineWidth = Math.max(2.5, layout.cell * 0.58);
  const stepsPerShade = length / SHADES;
  let shade = 0;
  let leftInShade = stepsPerShade;
  let from = line[0];
  /** @param {Cell} point */
  const lineTo = (point) => pen.lineTo(layout.x(point.col), layout.y(point.row));
  const finishShade = () => {
    const share = Math.min(1, (shade++ * stepsPerShade) / Math.max(1, length - 1));
    pen.strokeStyle = blend(palette["snake-tail"], palette["snake-head"], share);
    pen.stroke();
    pen.beginPath();
    lineTo(from);
    leftInShade = stepsPerShade;
  };
  pen.beginPath();
  lineTo(from);
  for (const to of line) {
    while (distance(from, to) > leftInShade) {
      from = between(from, to, leftInShade / distance(from, to));
      lineTo(from);
      finishShade();
    }
    leftInShade -= distance(from, to);
    from = to;
    lineTo(to);
  }
  finishShade();
}

/**
 * An arrowhead on each joint, pointing to the head, so that a coil can be followed.
 * @param {Brush} brush
 * @param {Cell[]} line Tail end first.
 */
function drawChevrons({ pen, layout, palette }, line) {
  const { visible } = layout;
  const arm = layout.cell * 0.1;
  pen.beginPath();
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
    const start = { row: Math.round(from.row), col: Math.round(from.col) };
    for (let steps = 0.5; steps < distance(start, to); steps++) {
      const [row, col] = [start.row + down * steps, start.col + across * steps];
      if (row < visible.top - 1 || row > visible.bottom + 1) continue;
      if (col < visible.left - 1 || col > visible.right + 1) continue;
      const [x, y] = [layout.x(col), layout.y(row)];
      pen.moveTo(x - (across / 2 + down) * arm, y - (down / 2 + across) * arm);
      pen.lineTo(x + (across / 2) * arm, y + (down / 2) * arm);
      pen.lineTo(x - (across / 2 - down) * arm, y - (down / 2 - across) * arm);
    }
  }
  pen.strokeStyle = palette.floor;
  pen.lineWidth = Math.max(1, layout.cell * 0.04);
  pen.stroke();
}

/**
 * @param {Brush} brush
 * @param {Cell} at
 * @param {number} angle
 */
function drawHead({ pen, layout, palette }, at, angle) {
  const unit = Math.max(layout.cell, 9);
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
