// Moments of a game as one picture to publish: each is a board, or both boards, above a caption.

import { state } from "../base/state.js";
import { message, tellIn } from "../base/words.js";
import { drawBoard } from "../board/draw.js";
import { currentPalette, FONT } from "../board/palette.js";
import { tilesOf, viewOf } from "../board/screen.js";
import { comparedSentence, titleWithAnswer } from "../player/compare.js";
import { DEQUE_PIXELS, drawDeque } from "./picture-deque.js";

/** @import { Frame, Message } from "../core/types.js" */
/** @typedef {{frame: Frame, mistaken?: Frame | null}} Moment */

const BOARD_PIXELS = 480;
const TITLE_PIXELS = 30;
const CAPTION_PIXELS = 56;
const MAX_CANVAS_AREA = 4096 ** 2; // iOS draws nothing on a larger one

/**
 * What is pictured and how, as the page stands now. A GIF takes a while to make, and keeps this
 * look whatever is changed meanwhile.
 * @param {import("../core/core.js").Game} game
 * @param {boolean} showsDeque
 */
export function currentLook(game, showsDeque) {
  const { comparison, camera, language, isZeroBased, showsTrail } = state;
  const palette = currentPalette();
  return { game, comparison, camera, language, isZeroBased, showsTrail, showsDeque, palette };
}

/** @typedef {ReturnType<typeof currentLook>} Look */

/** @type {(look: Look, second: number) => Moment} */
export const momentAt = ({ game, comparison }, second) => ({
  frame: game.frameAt(second),
  mistaken: comparison?.frameAt(second),
});

/**
 * Writes a sentence on one line, or on two of about equal length.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 */
function writeCaption(pen, text) {
  const room = BOARD_PIXELS - 24;
  const cut = pen.measureText(text).width > room ? text.indexOf(" ", text.length / 2 - 2) : -1;
  const lines = cut < 0 ? [text] : [text.slice(0, cut), text.slice(cut + 1)];
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, BOARD_PIXELS / 2, BOARD_PIXELS + 14 + 22 * index, room);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {Frame} frame
 * @param {{title?: Message, sentence: Message, mistaken?: Frame | null}} extras
 */
function paintBoard(pen, look, frame, { title, sentence, mistaken }) {
  pen.save();
  if (title) pen.translate(0, TITLE_PIXELS);
  const view = { ...viewOf(look.game, frame, BOARD_PIXELS, look), ...tilesOf(frame, mistaken) };
  drawBoard(pen, frame, view, look.palette);
  pen.fillStyle = look.palette.ink;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.font = `bold 17px ${FONT}`;
  if (title) pen.fillText(tellIn(look, title), BOARD_PIXELS / 2, -12, BOARD_PIXELS - 24);
  pen.font = `17px ${FONT}`;
  writeCaption(pen, tellIn(look, sentence));
  pen.translate(0, BOARD_PIXELS + CAPTION_PIXELS);
  if (look.showsDeque) drawDeque(pen, look, frame, BOARD_PIXELS);
  pen.restore();
}

/** @type {(look: Look, frame: Frame) => Message | undefined} What stands above the true board. */
function titleOf({ game, comparison }, { second, phase }) {
  if (comparison) return titleWithAnswer(message("compare.true"), game.answer);
  return phase ? message("export.phase", second, message(`phase.${phase}`)) : undefined;
}

/**
 * Lays the moments out in rows.
 * @param {HTMLCanvasElement} canvas
 * @param {Look} look
 * @param {Moment[]} moments
 * @param {number} density Pixels of the file for each of the layout's, if the canvas allows.
 */
export function paintPicture(canvas, look, moments, density) {
  const { game, comparison, showsDeque, palette } = look;
  const width = BOARD_PIXELS * (comparison ? 2 : 1);
  const height =
    (titleOf(look, moments[0].frame) ? TITLE_PIXELS : 0) +
    BOARD_PIXELS +
    CAPTION_PIXELS +
    (showsDeque ? DEQUE_PIXELS : 0);
  const columns = comparison ? 1 : moments.length === 4 ? 2 : Math.min(3, moments.length);
  const rows = Math.ceil(moments.length / columns);
  const scale = columns * width * rows * height * density ** 2 > MAX_CANVAS_AREA ? 1 : density;
  canvas.width = columns * width * scale;
  canvas.height = rows * height * scale;
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.fillStyle = palette.surface;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, { frame, mistaken }] of moments.entries()) {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    pen.setTransform(scale, 0, 0, scale, left * scale, top * scale);
    const title = titleOf(look, frame);
    paintBoard(pen, look, frame, { title, sentence: frame.sentence, mistaken });
    if (!comparison || !mistaken) continue;
    pen.translate(BOARD_PIXELS, 0);
    const sentence = comparedSentence(mistaken, game, comparison);
    const name = comparison.mistake
      ? message(`mistake.${comparison.mistake}.name`)
      : comparison.title;
    paintBoard(pen, look, mistaken, {
      title: titleWithAnswer(name, comparison.answer),
      sentence,
      mistaken,
    });
  }
  return pen;
}
