// The deque under a picture's caption: two rows of entries, with this second's push and pop.

import { cellText, message, tellIn } from "../base/words.js";
import { FONT } from "../board/palette.js";
import { pointAlong } from "../board/strokes.js";

/** @import { Cell, Frame } from "../core/types.js" */

export const DEQUE_PIXELS = 88;
const ROWS = 2;
const ROW_PIXELS = 28;
const MARGIN = 16;
/** The room for "push" or "pop". Each takes an entry's place from its row. */
const TAG_PIXELS = 36;

/**
 * @param {Frame} frame
 * @param {number} room How many entries fit. The middle of a longer body is left out.
 * @returns {{cell?: Cell, tag?: string}[]}
 */
function entriesOf({ body, length, entered, vacated }, room) {
  const count = Math.min(length, room - 1);
  const gap = count < length ? Math.floor(count / 2) : count;
  const kept = Array.from({ length: count }, (_, at) => {
    const cell = pointAlong(body[0], at < gap ? at : length - count + at);
    return at === gap ? {} : { cell, tag: at === 0 && entered ? "push" : "" };
  });
  return vacated ? [...kept, { cell: vacated, tag: "pop" }] : kept;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./picture.js").Look} look
 * @param {Frame} frame
 * @param {number} width
 */
export function drawDeque(pen, look, frame, width) {
  // A body that is torn, or unknown, has no order to show.
  if (frame.body.length !== 1) return;
  const { palette } = look;
  const columns = look.game.summary.size < 10 ? 8 : look.game.summary.size < 100 ? 7 : 5;
  const pitch = (width - 2 * MARGIN) / columns;
  pen.font = `13px ${FONT}`;
  pen.fillStyle = palette.muted;
  pen.textAlign = "left";
  pen.fillText(tellIn(look, message("deque.order")), MARGIN, 8);
  pen.textAlign = "center";
  pen.lineWidth = 1;
  let [x, y] = [MARGIN, 22];
  for (const { cell, tag } of entriesOf(frame, ROWS * (columns - 1))) {
    const extent = pitch + (tag ? TAG_PIXELS : 0);
    if (x + extent > width - MARGIN + 1) [x, y] = [MARGIN, y + ROW_PIXELS];
    pen.beginPath();
    pen.roundRect(x + 0.5, y + 0.5, extent - 5, ROW_PIXELS - 5, 6);
    pen.setLineDash(tag === "pop" ? [3, 3] : []);
    pen.strokeStyle = palette.muted;
    pen.fillStyle = palette["snake-head"];
    if (tag === "push") pen.fill();
    else if (cell) pen.stroke();
    pen.fillStyle = tag === "push" ? palette.surface : tag ? palette.muted : palette.ink;
    const text = cell ? `${cellText(cell, look)} ${tag}`.trim() : "…";
    pen.fillText(text, x + extent / 2 - 2, y + 12.5, extent - 8);
    x += extent;
  }
}
