// Keeps the address and the game on show in step, in both directions. An address holds only the
// clean game, so its history entry also holds the stamp of the draft that the game came from.

import { prefersReducedMotion } from "../base/dom.js";
import { drafts, showDraft, showLink } from "../base/session.js";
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
  if (state.embed || (!isDraft && (isReading || !game))) return;
  const stamp = isDraft ? drafts.stamp : "";
  // A reload goes by the stamp, so a new one cannot wait.
  const isUrgent = stamp !== (history.state?.stamp ?? "");
  if (!isUrgent && (isPlaying || isReading)) return;
  isWriteOwed = !isUrgent && writesLeft <= 0;
  if (isWriteOwed) return;
  const isLinked = game && !isReading && game.id.length <= MAX_LINK_CHARACTERS;
  const fragment = isLinked ? game.link(currentView()) : "";
  if (!isUrgent && fragment === location.hash) return;
  if (writesLeft-- === BURST_OF_WRITES) setTimeout(earnWrite, MS_TO_EARN_A_WRITE);
  history.replaceState({ stamp }, "", location.href.split("#")[0] + fragment);
}

function earnWrite() {
  if (++writesLeft < BURST_OF_WRITES) setTimeout(earnWrite, MS_TO_EARN_A_WRITE);
  if (isWriteOwed) writeAddress();
}

async function readAddress() {
  isWriteOwed = false;
  const own = history.state?.stamp ? drafts.open(history.state.stamp) : null;
  if (!hasFragment()) {
    const draft = own ?? drafts.open();
    return draft && (own || draft.text) ? showDraft(draft) : showLink(EXAMPLES[0].game);
  }
  const { view } = calls.readLink(location.hash);
  if (isLanguage(view.language)) update({ language: view.language });
  await (own ? showDraft(own, view) : showLink(location.hash));
  if (view.autoplay && !prefersReducedMotion()) play();
}

export function startAddress() {
  addEventListener("hashchange", () => {
    if (Boolean(embedInAddress()) !== Boolean(state.embed)) return location.reload();
    update({ embed: embedInAddress() });
    readAddress();
  });
  readAddress();
  watch(
    [...POSITION, "isPlaying", "isReading", "isDraft", "text", "paste", "caseIndex"],
    writeAddress,
  );
}
