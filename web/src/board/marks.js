// What is drawn over the snake: the ending, a phase's doings, pointers and the locator.

import { clamp } from "../base/dom.js";
import { FONT } from "./palette.js";
import { ANGLES, angleOf, cellAt, distance } from "./strokes.js";

/** @import { Brush } from "./draw.js" */
/** @import { Cell, Frame } from "../core/types.js" */

/** Below this, a cell is too small to catch the eye by itself. */
const SMALLEST_PLAIN_CELL = 12;
/** On a board this small, nothing needs finding, however small it is drawn. */
const LARGEST_PLAIN_BOARD = 16;

/**
 * @param {Brush} brush
 * @param {Cell} cell
 * @param {string} colour
 * @param {boolean} [isDashed]
 */
export function outline({ pen, layout }, cell, colour, isDashed = false) {
  const [x, y, width, height] = layout.boxOf(cell);
  const thickness = clamp(layout.cell * 0.06, 2, 3.5);
  const inset = layout.cell < SMALLEST_PLAIN_CELL ? -1.5 : thickness / 2 + 1;
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.setLineDash(isDashed && inset > 0 ? [thickness * 1.5, thickness * 2.2] : []);
  pen.strokeRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  pen.setLineDash([]);
}

/**
 * A badge in the middle of a cell, with a sign in a square from -1 to 1.
 * @param {Brush} brush
 * @param {Cell} cell
 * @param {{colour: string, sign: string, share?: number, angle?: number}} look
 */
function badge({ pen, layout, palette }, cell, { colour, sign, share = 0.24, angle = 0 }) {
  const radius = clamp(layout.cell * share, 6.5, 20);
  pen.save();
  pen.translate(layout.x(cell.col), layout.y(cell.row));
  pen.rotate(angle);
  pen.scale(radius, radius);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, 0, 1, 0, 2 * Math.PI);
  pen.strokeStyle = palette.surface;
  pen.lineWidth = 0.24;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke();
  pen.fill();
  pen.stroke(new Path2D(sign));
  pen.restore();
}

/** @type {(cell: Cell) => Cell} Where a badge leaves the head's face in view. */
const cornerOf = ({ row, col }) => ({ row: row - 0.28, col: col + 0.28 });

const SIGNS = {
  cross: "M-.42-.42L.42.42M.42-.42L-.42.42",
  tick: "M-.45 0L-.12.35L.45-.32",
  stop: "M-.3-.3H.3V.3H-.3ZM-.1-.1H.1V.1H-.1Z",
  arrow: "M-.5 0H.5M.1-.4L.5 0L.1.4",
  plus: "M-.45 0H.45M0-.45V.45",
  minus: "M-.45 0H.45",
  hold: "M-.22-.4V.4M.22-.4V.4",
};

/**
 * @param {Brush} brush
 * @param {Frame} frame
 * @param {number} motion
 */
export function drawEnding(brush, { ending }, motion) {
  if (!ending) return;
  const { pen, palette } = brush;
  pen.globalAlpha = motion;
  if (ending.kind === "done") {
    outline(brush, ending.cell, palette["snake-head"]);
  } else {
    pen.fillStyle = palette.crash;
    pen.globalAlpha = motion * (ending.kind === "wall" ? 1 : 0.14);
    pen.fillRect(...brush.layout.boxOf(ending.cell));
    pen.globalAlpha = motion;
    if (ending.kind === "body") outline(brush, ending.cell, palette.crash);
  }
  pen.globalAlpha = 1;
}

/** @type {typeof drawEnding} */
export function drawEndingBadge(brush, { ending }, motion) {
  const { pen, layout, palette } = brush;
  if (!ending || (layout.zoom > 1 && !layout.shows(ending.cell))) return;
  pen.globalAlpha = motion;
  if (ending.kind === "done") {
    // Not a tick, as a program that failed or gave up ends this way too.
    badge(brush, cornerOf(ending.cell), { colour: palette.ink, sign: SIGNS.stop, share: 0.17 });
  } else {
    const share = ending.kind === "wall" ? 0.18 : 0.24;
    badge(brush, ending.cell, { colour: palette.crash, sign: SIGNS.cross, share });
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Brush} brush
 * @param {Frame} frame
 */
export function drawPhase(brush, frame) {
  const { phase, target, head, vacated, entered, body } = frame;
  if (!target || !head || frame.ending) return;
  const colour = brush.palette.focus;
  /** @type {(cell: Cell, sign: string, angle?: number) => void} */
  const mark = (cell, sign, angle = 0) => {
    outline(brush, cell, colour, cell === vacated);
    badge(brush, distance(cell, head) === 0 ? cornerOf(cell) : cell, {
      colour,
      sign,
      angle,
      share: 0.17,
    });
  };
  if (phase === "advance") mark(target, SIGNS.arrow, angleOf(head, target));
  if (phase === "collide") mark(target, SIGNS.tick);
  if (phase === "eat") mark(target, SIGNS.plus);
  if (phase === "turn") mark(head, SIGNS.arrow, ANGLES[frame.heading]);
  if (phase !== "tail") return;
  if (!entered) outline(brush, target, brush.palette.muted, true);
  if (vacated) mark(vacated, SIGNS.minus);
  else mark(cellAt(body[0], body[0].length / 2 - 1), SIGNS.hold);
}

/**
 * Rings and names the head or the crash where cells are tiny, or points to it when out of view.
 * @param {Brush} brush
 * @param {Cell} cell
 * @param {boolean} isCrash
 * @param {boolean} isZeroBased
 */
export function drawLocator(brush, cell, isCrash, isZeroBased) {
  const { pen, layout, palette } = brush;
  const [near, far] = [layout.margin, layout.margin + layout.span];
  const [x, y] = [layout.x(cell.col), layout.y(cell.row)];
  const isInView = layout.shows(cell);
  if (isInView && (layout.cell >= SMALLEST_PLAIN_CELL || layout.size <= LARGEST_PLAIN_BOARD))
    return;

  const colour = isCrash ? palette.crash : palette["snake-head"];
  pen.strokeStyle = pen.fillStyle = colour;
  /** @param {number} at */
  const inView = (at) => (isInView ? at : clamp(at, near + 14, far - 14));
  pen.save();
  pen.translate(inView(x), inView(y));
  if (isInView) {
    pen.lineWidth = 2;
    pen.beginPath();
    pen.arc(0, 0, 14, 0, 2 * Math.PI);
    pen.stroke();
    pen.globalAlpha = 0.3;
    pen.fillRect(near - x, -0.5, layout.span, 1);
    pen.fillRect(-0.5, near - y, 1, layout.span);
  } else {
    pen.rotate(Math.atan2(y - inView(y), x - inView(x)));
    pen.fill(new Path2D("M11 0L-8-9L-4 0L-8 9Z"));
  }
  pen.restore();

  const text = `(${[cell.row, cell.col].map((at) => Math.round(at) - (isZeroBased ? 1 : 0))})`;
  pen.font = `bold 12px ${FONT}`;
  const width = pen.measureText(text).width + 12;
  const middle = (near + far) / 2;
  const left = inView(x) + (x < middle ? 18 : -18 - width);
  const top = inView(y) + (y < middle ? 10 : -30);
  pen.beginPath();
  pen.roundRect(left, top, width, 20, 6);
  pen.fill();
  pen.fillStyle = palette.surface;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, left + width / 2, top + 10.5);
}
