// The panel that saves a PNG or a GIF.

import { byId, download, fieldById, onClick, setText } from "../base/dom.js";
import { lastSecond, state, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { encodeGif } from "./gif.js";
import { paintPicture } from "./picture.js";

const PNG_SCALE = 2;

/** @type {AbortController | null} */
let encoding = null;

function savePng() {
  const { game, comparison, second, phase } = state;
  if (!game) return;
  const canvas = document.createElement("canvas");
  paintPicture(canvas, { game, comparison, second, phase }, PNG_SCALE);
  canvas.toBlob((blob) => blob && download(blob, `snakescope-${second}.png`, "image/png"));
}

async function saveGif() {
  const { game, comparison } = state;
  const [from, to] = [fieldById("gif-from").valueAsNumber, fieldById("gif-to").valueAsNumber];
  if (!game || encoding) return;
  if (from > to) return setText("gif-status", say("export.bad-range"));
  const progress = /** @type {HTMLProgressElement} */ (byId("gif-progress"));
  encoding = new AbortController();
  progress.value = 0;
  byId("gif-running").hidden = false;
  setText("gif-status", "");
  const bytes = await encodeGif({ game, comparison, from, to }, encoding.signal, (share) => {
    progress.value = share;
  });
  encoding = null;
  if (document.activeElement === byId("gif-cancel")) byId("save-gif").focus();
  byId("gif-running").hidden = true;
  setText("gif-status", say(bytes ? "export.saved" : "page.cancelled"));
  if (bytes) download(bytes, `snakescope-${from}-${to}.gif`, "image/gif");
}

export function startExport() {
  onClick("save-png", savePng);
  onClick("gif-cancel", () => encoding?.abort());
  byId("gif-form").addEventListener("submit", (event) => {
    event.preventDefault();
    saveGif();
  });
  watch(["game", "comparison"], () => {
    encoding?.abort();
    const [from, to] = [fieldById("gif-from"), fieldById("gif-to")];
    from.value = "0";
    from.max = to.max = to.value = String(lastSecond());
  });
}
