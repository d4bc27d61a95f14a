// The scrubber with its marks, and jumps from event to event.

import { byId, fieldById, onClick } from "../base/dom.js";
import { lastSecond, POSITION, state, watch, watchReadably } from "../base/state.js";
import { currentPalette } from "../board/palette.js";
import { sharpPen } from "../board/screen.js";
import { seek } from "./playback.js";

const HEIGHT = 34;
/** Half of the thumb's width in styles/player.css: the track's ends lie that far in. */
const INSET = 8;

/** @param {1 | -1} direction To the nearest meal, turn, departure or end. */
export function jumpToEvent(direction) {
  const { game, comparison, second } = state;
  if (!game) return;
  let nearest = direction > 0 ? lastSecond() : 0;
  const others = [game.answer, comparison?.departure ?? -1];
  for (const seconds of [game.summary.appleSeconds, game.summary.orderSeconds, others]) {
    for (const at of seconds) {
      const liesBetween = (at - second) * direction > 0 && (nearest - at) * direction > 0;
      if (at >= 0 && liesBetween) nearest = at;
    }
  }
  seek(nearest);
}

export const jumpBeforeEnd = () => seek((state.game?.answer ?? 0) - 1);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 */
function drawMarks(canvas, width) {
  if (width === 0) return;
  const pen = sharpPen(canvas, width, HEIGHT);
  const palette = currentPalette();
  pen.clearRect(0, 0, width, HEIGHT);
  pen.fillStyle = palette.line;
  pen.fillRect(INSET, HEIGHT / 2 - 2, width - 2 * INSET, 4);
  const { game, comparison } = state;
  if (!game) return;
  const pixelsPerSecond = (width - 2 * INSET) / Math.max(1, lastSecond());

  /** @type {(seconds: Iterable<number>, colour: string, shape: string) => void} */
  const stamp = (seconds, colour, shape) => {
    const path = new Path2D(shape);
    const columns = new Set();
    for (const at of seconds) if (at >= 0) columns.add(Math.round(INSET + at * pixelsPerSecond));
    pen.fillStyle = colour;
    for (const x of columns) {
      pen.translate(x, 0);
      pen.fill(path);
      pen.translate(-x, 0);
    }
  };
  const { appleSeconds, orderSeconds, ending } = game.summary;
  stamp(appleSeconds, palette.apple, "M0 3a3 3 0 1 0 .01 0");
  stamp(orderSeconds, palette.muted, "M0 25l3 6h-6z");
  stamp([comparison?.departure ?? -1], palette.focus, "M-1 12h2v14l5 8h-12l5-8z");
  if (ending.kind === "done") stamp([ending.second], palette["snake-head"], "M-2 2h4v30h-4z");
  else
    stamp(
      [ending.second],
      palette.crash,
      "M0 3l3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3-3-3 2-2zM-1 11h2v12h-2z",
    );
}

export function startTimeline() {
  const scrubber = fieldById("scrubber");
  const canvas = /** @type {HTMLCanvasElement} */ (byId("timeline"));
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  onClick("previous-event", () => jumpToEvent(-1));
  onClick("next-event", () => jumpToEvent(1));
  onClick("before-end", jumpBeforeEnd);

  let width = 0;
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    drawMarks(canvas, width);
  }).observe(canvas);
  watch(["game", "comparison", "theme"], () => {
    scrubber.max = String(lastSecond());
    drawMarks(canvas, width);
  });
  watchReadably(POSITION, () => {
    scrubber.value = String(state.second);
  });
}
