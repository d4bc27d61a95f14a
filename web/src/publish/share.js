// Links to the game on show, and the snippet that embeds it.

import { publicUrl } from "build:data";
import { copy, copyAndTell } from "../base/clipboard.js";
import { byId, download, element, fieldById, onClick, setText } from "../base/dom.js";
import { currentView, MAX_LINK_CHARACTERS, state, update, watch } from "../base/state.js";
import { say } from "../base/words.js";

/** Chat apps and some servers cut longer links. */
const SAFE_LINK_CHARACTERS = 2000;

const pageAddress = () => publicUrl || location.href.split("#")[0];

const isOnlyLocal = () =>
  !publicUrl &&
  (location.protocol === "file:" ||
    /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname));

/** @param {import("../core/types.js").LinkView} view */
const linkTo = (view) => pageAddress() + (state.game?.link(view) ?? "");

function embedSnippet() {
  const autoplay = fieldById("embed-autoplay").checked;
  const src = linkTo({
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

async function share() {
  if (state.isPlaying) update({ isPlaying: false, motion: 1 });
  const link = linkTo(currentView());
  const fits = link.length <= MAX_LINK_CHARACTERS;
  const field = fieldById("share-link");
  field.value = fits ? link : "";
  fieldById("embed-snippet").value = fits ? embedSnippet() : "";
  byId("share-linkable").hidden = !fits;
  byId("share-local").hidden = !fits || !isOnlyLocal();
  byId("share-long").hidden = link.length <= SAFE_LINK_CHARACTERS;
  setText(
    "share-length",
    say(fits ? "share.long" : "share.too-long", link.length, SAFE_LINK_CHARACTERS),
  );
  setText("share-status", "");
  if (!fits) return;
  const isCopied = await copy(link);
  setText("share-status", say(isCopied ? "share.copied" : "copy.by-hand", state.second));
  if (!isCopied) setTimeout(() => field.select());
}

export function startShare() {
  onClick("share", share);
  onClick("copy-embed", () => copyAndTell(embedSnippet()));
  onClick("save-input", () => download(state.game?.cleanText() ?? "", "snake.txt", "text/plain"));
  for (const id of ["embed-autoplay", "embed-loop"]) {
    byId(id).addEventListener("change", () => {
      fieldById("embed-snippet").value = embedSnippet();
    });
  }
  watch(["game"], () => {
    fieldById("share").disabled = fieldById("export").disabled = !state.game;
    if (state.embed) byId("open-full").setAttribute("href", linkTo(currentView()));
  });
}
