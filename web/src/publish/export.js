// The panel that saves a PNG of one frame or several, or a GIF.

import { copyAndTell } from "../base/clipboard.js";
import { byId, download, fieldById, onClick, setText } from "../base/dom.js";
import { currentView, frames, lastSecond, state, watch } from "../base/state.js";
import { say, tell } from "../base/words.js";
import { encodeGif } from "./gif.js";
import { linkTo } from "./link.js";
import { currentLook, momentAt, paintPicture } from "./picture.js";

/** @import { Game } from "../core/core.js" */
/** @import { Moment } from "./picture.js" */

const PNG_DENSITY = 2;
const MAX_CHOSEN_FRAMES = 12;

/** @type {AbortController | null} */
let encoding = null;

/** @param {Game} game */
const lookOf = (game) => currentLook(game, fieldById("with-deque").checked);

/** @type {(game: Game, moments: Moment[], name: string) => void} */
function savePng(game, moments, name) {
  const canvas = document.createElement("canvas");
  paintPicture(canvas, lookOf(game), moments, PNG_DENSITY);
  canvas.toBlob((blob) => blob && download(blob, `snakescope-${name}.png`, "image/png"));
}

function saveFrame() {
  const { frame, mistaken } = frames();
  if (state.game && frame) savePng(state.game, [{ frame, mistaken }], String(state.second));
}

/**
 * @param {string} text Such as "0, 3, 11-13".
 * @returns {number[] | null} Null unless it names a few seconds of the game, and nothing else.
 */
function secondsIn(text) {
  const seconds = [];
  for (const part of text.replace(/\s*[-~]\s*/g, "-").match(/[^\s,]+/g) ?? []) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (!first || Number(first) > Number(last) || Number(last) > lastSecond()) return null;
    for (let second = Number(first); second <= Number(last); second++) {
      if (seconds.push(second) > MAX_CHOSEN_FRAMES) return null;
    }
  }
  return seconds.length > 0 ? seconds : null;
}

function saveFrames() {
  const { game } = state;
  const seconds = secondsIn(fieldById("frames").value);
  setText(
    "frames-status",
    seconds ? "" : say("export.bad-frames", lastSecond(), MAX_CHOSEN_FRAMES),
  );
  if (!game || !seconds) return;
  const moments = seconds.map((second) => momentAt(lookOf(game), second));
  savePng(game, moments, seconds.join("_"));
}

/**
 * The GIF as a link to the game. The blog gives the picture its address when it is uploaded.
 * @type {(game: Game, file: string, second: number) => string}
 */
function markdownOf(game, file, second) {
  const image = `![${tell(game.summary.sentence)}](${file})`;
  const link = linkTo({ ...currentView(), second, phase: "" });
  return link ? `[${image}](<${link}>)` : image;
}

async function saveGif() {
  const { game } = state;
  const [from, to] = [fieldById("gif-from").valueAsNumber, fieldById("gif-to").valueAsNumber];
  if (!game || encoding) return;
  if (from > to) return setText("gif-status", say("export.bad-range"));
  const progress = /** @type {HTMLProgressElement} */ (byId("gif-progress"));
  encoding = new AbortController();
  progress.value = 0;
  byId("gif-running").hidden = false;
  clearNotices();
  const bytes = await encodeGif(lookOf(game), [from, to], encoding.signal, (share) => {
    progress.value = share;
  });
  encoding = null;
  if (document.activeElement === byId("gif-cancel")) byId("save-gif").focus();
  byId("gif-running").hidden = true;
  if (!bytes) return;
  const file = `snakescope-${from}-${to}.gif`;
  download(bytes, file, "image/gif");
  setText("gif-status", say("export.made"));
  fieldById("gif-markdown").value = markdownOf(game, file, from);
  byId("gif-link").hidden = false;
}

function clearNotices() {
  setText("gif-status", "");
  setText("frames-status", "");
  byId("gif-link").hidden = true;
}

/** @type {(id: string, action: () => unknown) => void} */
const onSubmit = (id, action) =>
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });

export function startExport() {
  onClick("save-png", saveFrame);
  onSubmit("frames-form", saveFrames);
  onSubmit("gif-form", saveGif);
  onClick("copy-gif-markdown", () => copyAndTell(fieldById("gif-markdown").value));
  onClick("gif-cancel", () => {
    encoding?.abort();
    setText("gif-status", say("page.cancelled"));
  });
  watch(["game", "comparison", "language"], clearNotices);
  watch(["game", "comparison"], () => {
    encoding?.abort();
    const [from, to] = [fieldById("gif-from"), fieldById("gif-to")];
    from.value = "0";
    from.max = to.max = to.value = String(lastSecond());
    const climax = state.comparison?.departure ?? lastSecond();
    fieldById("frames").value = [climax - 2, climax - 1, climax].filter((at) => at >= 0).join(", ");
  });
}
