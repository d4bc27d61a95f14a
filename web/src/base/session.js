// From a text or a link to the game on the board.

import { Background } from "../core/background.js";
import { calls, Game } from "../core/core.js";
import { clamp } from "./dom.js";
import { loadDraft, loadEarlierDraft, saveDraft, setDraftAside } from "./draft.js";
import { isTextInBox, MAX_BOX_CHARACTERS, state, update, WHOLE_BOARD } from "./state.js";
import { has } from "./storage.js";
import { message } from "./words.js";

/** @import * as T from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { State } from "./state.js" */

/** Longer texts are read in a worker. Every official 3190 input is shorter. */
export const MAX_CHARACTERS_READ_AT_ONCE = 2000;
/** A mistaken game is played tick by tick on the page's own thread. */
const MAX_COMPARED_SECONDS = 200_000;

/** In place of a second: the one at which the compared mistake first changes the game. */
export const AT_DEPARTURE = -1;

const reader = new Background();

/** @type {(severity: T.Note["severity"], code: string, ...args: T.Argument[]) => T.Note} */
export const notice = (severity, code, ...args) => ({
  severity,
  message: message(code, ...args),
  place: null,
});

/**
 * Shows a text that the user wrote, and keeps it as the draft.
 * @param {Partial<Draft>} change
 * @param {T.LinkView} [view]
 */
export function editDraft(change, view) {
  // A text too long for the box is replaced by the first keystroke, so it too is kept.
  if (!state.isDraft || (change.text !== undefined && !isTextInBox() && !view)) setDraftAside();
  const draft = { text: state.text, rules: state.rules, caseIndex: state.caseIndex, ...change };
  const notices = saveDraft(draft) ? [] : [notice("warning", "input.not-saved")];
  return showText({ ...draft, isDraft: true, canRecover: has("earlier-draft"), notices }, view);
}

/** @param {string} text Takes the draft's place, which stays recoverable. */
export function replaceDraft(text) {
  setDraftAside();
  return editDraft({ text, caseIndex: 0 });
}

/** @type {(draft: Draft, view?: T.LinkView) => Promise<void>} */
export const showDraft = (draft, view) =>
  showText({ ...draft, isDraft: true, canRecover: has("earlier-draft"), notices: [] }, view);

/** Brings back the draft under a link or an example, or else the draft before this one. */
export function recoverDraft() {
  const draft = state.isDraft ? loadEarlierDraft() : loadDraft();
  if (!draft) return;
  if (state.isDraft) {
    setDraftAside();
    saveDraft(draft);
  }
  showDraft(draft);
}

/**
 * Shows a game that is not the user's own text: a link, an example or a counterexample.
 * @param {string} link
 * @param {T.LinkView} [view] In place of the link's own.
 */
export function showLink(link, view) {
  reader.cancel();
  const read = calls.readLink(link);
  const game = read.game === null ? null : Game.open(read.game);
  const borrowed = { rules: "", caseIndex: 0, isDraft: false, canRecover: has("draft") };
  if (read.game !== null && !game) return showText({ ...borrowed, text: link, notices: [] });
  if (!game) {
    const paste = { cases: [], notes: read.notes };
    return showGame(null, {}, { ...borrowed, text: link, notices: [], paste, isReading: false });
  }
  // Their places are in the link, and the box will hold the clean text.
  const notices = read.notes.map((note) => ({ ...note, place: null }));
  const text = game.cleanText();
  const paste = { cases: [], notes: [] };
  showGame(game, view ?? read.view, { ...borrowed, text, notices, paste });
  return showText({ ...borrowed, text, notices: state.notices });
}

/** @param {number} caseIndex */
export function chooseCase(caseIndex) {
  if (state.isDraft) saveDraft({ text: state.text, rules: state.rules, caseIndex });
  showCase({ paste: state.paste, caseIndex });
}

/**
 * @param {Draft & Pick<State, "isDraft" | "canRecover" | "notices">} source
 * @param {T.LinkView} [view]
 */
async function showText({ stamp: _, ...source }, view) {
  reader.cancel();
  const isShort = source.text.length <= MAX_CHARACTERS_READ_AT_ONCE;
  if (!isShort) update({ ...source, isReading: true });
  /** @type {T.Paste} */
  const paste = isShort
    ? calls.readPaste(source.text, source.rules)
    : await reader.call("readPaste", source.text, source.rules).catch((error) => ({
        cases: [],
        notes: [notice("error", "page.failed", String(error))],
      }));
  if (source.text.length > MAX_BOX_CHARACTERS) reader.release();
  // A new paste opens on its first good case; an edit stays with the case that was chosen.
  const before = state.paste.cases.length;
  const keepsChoice =
    source.caseIndex < paste.cases.length &&
    (before === paste.cases.length || (before === 0 && source.caseIndex > 0));
  const firstGood = paste.cases.findIndex((entry) => entry.game !== null);
  const caseIndex = keepsChoice ? source.caseIndex : Math.max(0, firstGood);
  showCase({ ...source, paste, caseIndex, isReading: false }, view);
}

/**
 * @param {Partial<State> & Pick<State, "paste" | "caseIndex">} patch
 * @param {T.LinkView} [view]
 */
function showCase(patch, view) {
  const entry = patch.paste.cases[patch.caseIndex];
  const id = entry?.game ?? null;
  const wanted = view ?? entry?.link;
  const isSameGame = id !== null && id === state.game?.id;
  if (isSameGame && !wanted) return update(patch);
  showGame(isSameGame ? state.game : id === null ? null : Game.open(id), wanted ?? {}, patch);
}

/**
 * @param {Game | null} game
 * @param {T.LinkView} view
 * @param {Partial<State>} [patch]
 */
export function showGame(game, view, patch = {}) {
  const before = { ...state };
  const notices = [...(patch.notices ?? state.notices)];
  let comparison = null;
  if (game && view.mistake && game.answer > MAX_COMPARED_SECONDS) {
    notices.push(notice("warning", "compare.too-long", MAX_COMPARED_SECONDS));
  } else if (game && view.mistake) {
    comparison = game.compare(view.mistake, view.variant ?? 0);
    if (!comparison) notices.push(notice("warning", "compare.unknown", view.mistake));
  }
  const wantedSecond = view.second === AT_DEPARTURE ? comparison?.departure : view.second;
  const last = Math.max(game?.answer ?? 0, comparison?.lastSecond ?? 0);
  const second = clamp(wantedSecond ?? 0, 0, last);
  const named = game && !comparison ? game.summary.phases.indexOf(view.phase ?? "") : -1;
  const phase =
    named < 0 || second === 0 ? null : Math.min(named, (game?.phaseCountAt(second) ?? 1) - 1);
  update({
    ...patch,
    notices,
    game,
    comparison,
    second,
    phase,
    stepsByPhase: !comparison && (phase !== null || state.stepsByPhase),
    motion: 1,
    isPlaying: false,
    pointed: null,
    camera: game?.summary.size === before.game?.summary.size ? state.camera : WHOLE_BOARD,
  });
  before.comparison?.close();
  if (before.game !== game) before.game?.close();
}
