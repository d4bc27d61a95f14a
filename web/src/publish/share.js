// Links to the game that is shown, on request with the solution, and the snippet that embeds it.

import { copy, copyAndTell } from "../base/clipboard.js";
import { byId, download, element, fieldById, onClick, setText } from "../base/dom.js";
import { packCode } from "../base/packed-code.js";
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

/** @type {string | null} Packed before it is asked for, as Safari copies only during a press. */
let packedCode = null;
let packing = Promise.resolve();

const includesCode = () => fieldById("share-code").checked;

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
  const { source, language: codeLanguage } = state.solution;
  const gameLink = addressOf(currentView());
  const withCode = includesCode();
  const link = withCode
    ? addressOf({ ...currentView(), code: packedCode ?? "", codeLanguage })
    : gameLink;
  const gameFits = gameLink.length <= MAX_LINK_CHARACTERS;
  const fits = link.length <= MAX_LINK_CHARACTERS && (!withCode || packedCode !== null);
  fieldById("share-link").value = fits ? link : "";
  fieldById("embed-snippet").value = gameFits ? embedSnippet() : "";
  byId("share-linkable").hidden = !gameFits;
  byId("share-local").hidden = !fits || !isOnlyLocal();
  byId("share-solution").hidden = source.trim() === "";
  setText("share-holds", say(withCode ? "share.with-code" : "share.game-only"));
  byId("share-long").hidden = fits && link.length <= SAFE_LINK_CHARACTERS;
  byId("save-input").hidden = gameLink.length <= SAFE_LINK_CHARACTERS;
  const warning = `share.${withCode && gameFits ? "code-" : ""}${fits ? "long" : "too-long"}`;
  setText("share-length", say(warning, link.length, SAFE_LINK_CHARACTERS));
  setText("share-status", "");
}

async function copyLink() {
  const field = fieldById("share-link");
  const copied = say(
    includesCode() ? "share.copied-code" : "share.copied",
    currentView().second ?? 0,
  );
  if (!field.value) return;
  const isCopied = await copy(field.value);
  setText("share-status", isCopied ? copied : say("copy.by-hand"));
  if (!isCopied) setTimeout(() => field.select());
}

function share() {
  // This press closes the panel, and must leave alone what was copied from it.
  if (byId("share-panel").matches(":popover-open")) return;
  if (state.isPlaying) update({ isPlaying: false, motion: 1 });
  packing = packCode(state.solution.source).then((packed) => {
    packedCode = packed;
  });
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
  byId("share-code").addEventListener("change", async () => {
    await packing;
    renderPanel();
    copyLink();
  });
  // Consent is for the code as it was when the box was ticked.
  watch(["solution"], () => {
    fieldById("share-code").checked = false;
  });
  watch(["game"], () => {
    fieldById("share").disabled = fieldById("export").disabled = !state.game;
  });
  watchReadably([...POSITION, "language", "solution"], () => {
    if (state.embed) byId("open-full").setAttribute("href", addressOf(currentView()));
    else if (byId("share-panel").matches(":popover-open")) renderPanel();
  });
}
