// Keeps the address and the game shown in step, in both directions. An address holds only the
// clean game, so its history entry also holds the stamp of the draft that the game came from,
// and the language that its link asked for.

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

/** Writing a longer address takes much of a frame, so it waits until the game is shown. */
const MAX_CHARACTERS_WRITTEN_AT_ONCE = 2000;

let writesLeft = BURST_OF_WRITES;
let isWriteOwed = false;
let isTimerRunning = false;
/** @type {string} It holds until the reader chooses another. */
let linkLanguage = "";

const hasFragment = () => location.hash.length > 1;

/** The address's own view, if it asks for an embed. */
export function embedInAddress() {
  const view = hasFragment() ? calls.readLink(location.hash).view : null;
  return view?.embed ? view : null;
}

function writeAddress(hasWaited = false) {
  const { game, isDraft, isPlaying, isReading } = state;
  // A damaged link stays in the address, where it can be fixed.
  if (state.embed || (!isDraft && (isReading || !game))) return;
  const stamp = isDraft ? drafts.stamp : "";
  const language = linkLanguage === state.language ? linkLanguage : "";
  // A reload goes by these two, so a change in them cannot wait.
  const isUrgent =
    stamp !== (history.state?.stamp ?? "") || language !== (history.state?.language ?? "");
  if (!isUrgent && (isPlaying || isReading)) return;
  const limit = hasWaited ? MAX_LINK_CHARACTERS : MAX_CHARACTERS_WRITTEN_AT_ONCE;
  const isLong = (game?.id.length ?? 0) > limit;
  isWriteOwed = (isLong && !hasWaited) || (writesLeft <= 0 && !isUrgent);
  if (isWriteOwed) startTimer();
  if (isWriteOwed && !isUrgent) return;
  const fragment =
    game && !isReading && !isLong ? game.link({ ...currentView(), ...state.linkedCode }) : "";
  if (!isUrgent && fragment === location.hash) return;
  writesLeft--;
  startTimer();
  history.replaceState({ stamp, language }, "", location.href.split("#")[0] + fragment);
}

function startTimer() {
  if (isTimerRunning) return;
  isTimerRunning = true;
  setTimeout(() => {
    isTimerRunning = false;
    if (writesLeft < BURST_OF_WRITES && ++writesLeft < BURST_OF_WRITES) startTimer();
    if (isWriteOwed) writeAddress(true);
  }, MS_TO_EARN_A_WRITE);
}

/** @param {unknown} language */
function speak(language) {
  if (!isLanguage(language)) return;
  linkLanguage = language;
  update({ language });
}

async function readAddress() {
  isWriteOwed = false;
  const own = history.state?.stamp ? drafts.open(history.state.stamp) : null;
  if (!hasFragment()) {
    const draft = own ?? drafts.open();
    return draft && (own || draft.text) ? showDraft(draft) : showLink(EXAMPLES[0].game);
  }
  const { view } = calls.readLink(location.hash);
  speak(view.language);
  const { code, codeLanguage } = view;
  update({ linkedCode: code && !view.embed ? { code, codeLanguage } : null });
  await (own ? showDraft(own, view) : showLink(location.hash));
  if (view.autoplay && !prefersReducedMotion()) play();
}

export function startAddress() {
  addEventListener("hashchange", () => {
    if (Boolean(embedInAddress()) !== Boolean(state.embed)) return location.reload();
    update({ embed: embedInAddress() });
    readAddress();
  });
  speak(history.state?.language);
  readAddress();
  // A write makes the browser lay the page out, so it comes after every view has changed.
  watch(
    [
      ...POSITION,
      "isPlaying",
      "isReading",
      "isDraft",
      "text",
      "paste",
      "caseIndex",
      "language",
      "linkedCode",
    ],
    () => queueMicrotask(writeAddress),
  );
}
