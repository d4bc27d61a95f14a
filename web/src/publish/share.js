// Links to the game on show, and the snippet that embeds it.

import { copy, copyAndTell } from "../base/clipboard.js";
import { byId, download, element, fieldById, onClick, setText } from "../base/dom.js";
import {
  currentView,
  MAX_LINK_CHARACTERS,
  POSITION,
  state,
  update,
  watch,
  watchReadably,
} from "../base/state.js";
import { say } from "../base/words.js";
import { addressOf, isOnlyLocal } from "./link.js";

/** Chat apps and some servers cut longer links. */
const SAFE_LINK_CHARACTERS = 2000;

function embedSnippet() {
  const autoplay = fieldById("embed-autoplay").checked;
  const src = addressOf({
    ...currentView(),
    ...(autoplay && { second: 0, phase: "" }),
    language: state.language,
    embed: true,
    autoplay,
    loop: fieldById("embed-loop").checked,
  });
  // Set as text, not as an attribute, so that building the snippet loads nothing.
  const escaped = element("span", {}, src).innerHTML.replaceAll('"', "%22");
  return `<iframe src="${escaped}" title="Snakescope" width="480" height="640" style="border:0;max-width:100%" loading="lazy"></iframe>`;
}

function renderPanel() {
  const link = addressOf(currentView());
  const fits = link.length <= MAX_LINK_CHARACTERS;
  fieldById("share-link").value = fits ? link : "";
  fieldById("embed-snippet").value = fits ? embedSnippet() : "";
  byId("share-linkable").hidden = !fits;
  byId("share-local").hidden = !fits || !isOnlyLocal();
  byId("share-long").hidden = link.length <= SAFE_LINK_CHARACTERS;
  setText(
    "share-length",
    say(fits ? "share.long" : "share.too-long", link.length, SAFE_LINK_CHARACTERS),
  );
  setText("share-status", "");
}

async function copyLink() {
  const field = fieldById("share-link");
  const { second } = currentView();
  if (!field.value) return;
  const isCopied = await copy(field.value);
  setText("share-status", isCopied ? say("share.copied", second ?? 0) : say("copy.by-hand"));
  if (!isCopied) setTimeout(() => field.select());
}

function share() {
  if (state.isPlaying) update({ isPlaying: false, motion: 1 });
  renderPanel();
  copyLink();
}

export function startShare() {
  onClick("share", share);
  onClick("copy-link", copyLink);
  onClick("copy-embed", () => copyAndTell(embedSnippet()));
  onClick("save-input", () => download(state.game?.cleanText() ?? "", "snake.txt", "text/plain"));
  for (const id of ["embed-autoplay", "embed-loop"]) {
    byId(id).addEventListener("change", () => {
      fieldById("embed-snippet").value = embedSnippet();
    });
  }
  watch(["game"], () => {
    fieldById("share").disabled = fieldById("export").disabled = !state.game;
  });
  watchReadably([...POSITION, "language"], () => {
    if (state.embed) byId("open-full").setAttribute("href", addressOf(currentView()));
    else if (byId("share-panel").matches(":popover-open")) renderPanel();
  });
}
