// Keeps the address and the game on show in step, in both directions.

import { prefersReducedMotion } from "../base/dom.js";
import { currentStamp, loadDraft } from "../base/draft.js";
import { showDraft, showLink } from "../base/session.js";
import { isLanguage } from "../base/settings.js";
import { currentView, MAX_LINK_CHARACTERS, POSITION, state, update, watch } from "../base/state.js";
import { calls } from "../core/core.js";
import { EXAMPLES } from "../input/examples.js";
import { play } from "../player/playback.js";

// Safari throws after 100 history writes in 30 seconds.
const BURST_OF_WRITES = 20;
const MS_TO_EARN_A_WRITE = 400;

let writesLeft = BURST_OF_WRITES;
let isWriteOwed = false;

const hasFragment = () => location.hash.length > 1;

/** The address's own view, if it asks for an embed. */
export function embedInAddress() {
  const view = hasFragment() ? calls.readLink(location.hash).view : null;
  return view?.embed ? view : null;
}

function writeAddress() {
  const { game, isDraft, isPlaying, isReading } = state;
  // A damaged link stays in the address, where it can be mended.
  if (state.embed || isPlaying || isReading || (!game && !isDraft)) return;
  const fragment = game && game.id.length <= MAX_LINK_CHARACTERS ? game.link(currentView()) : "";
  const stamp = isDraft ? currentStamp : "";
  if (fragment === location.hash && stamp === (history.state?.stamp ?? "")) return;
  isWriteOwed = writesLeft === 0;
  if (isWriteOwed) return;
  if (writesLeft-- === BURST_OF_WRITES) setTimeout(earnWrite, MS_TO_EARN_A_WRITE);
  history.replaceState({ stamp }, "", location.href.split("#")[0] + fragment);
}

function earnWrite() {
  if (++writesLeft < BURST_OF_WRITES) setTimeout(earnWrite, MS_TO_EARN_A_WRITE);
  if (isWriteOwed) writeAddress();
}

/** @param {boolean} isPageLoad */
async function readAddress(isPageLoad) {
  isWriteOwed = false;
  const draft = loadDraft();
  if (!hasFragment()) return draft ? showDraft(draft) : showLink(EXAMPLES[0].game);

  const { view } = calls.readLink(location.hash);
  if (isLanguage(view.language)) update({ language: view.language });
  // On a reload the address may be a few keystrokes behind the draft, so the visit is enough.
  /** @type {(stamp: unknown) => string} */
  const identity = (stamp) => (isPageLoad ? String(stamp).split(":")[0] : String(stamp));
  const isOwn = draft && identity(history.state?.stamp) === identity(draft.stamp);
  await (isOwn ? showDraft(draft, view) : showLink(location.hash));
  if (view.autoplay && !prefersReducedMotion()) play();
}

export function startAddress() {
  addEventListener("hashchange", () => {
    if (Boolean(embedInAddress()) !== Boolean(state.embed)) return location.reload();
    update({ embed: embedInAddress() });
    readAddress(false);
  });
  readAddress(true);
  watch([...POSITION, "isPlaying", "isReading", "isDraft", "paste", "caseIndex"], writeAddress);
}
