// From a text or a link to the game on the board.

import { Background, latestOnly } from "../core/background.js";
import { calls, Game } from "../core/core.js";
import { loadDraft, loadEarlierDraft, saveDraft, setDraftAside } from "./draft.js";
import { showGame } from "./show.js";
import { isTextInBox, MAX_BOX_CHARACTERS, state, update } from "./state.js";
import { has } from "./storage.js";
import { notice } from "./words.js";

/** @import * as T from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { State } from "./state.js" */

/** Longer texts are read in a worker. Every official 3190 input is shorter. */
export const MAX_CHARACTERS_READ_AT_ONCE = 2000;

const reader = new Background();
const nextReading = latestOnly();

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
  nextReading();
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
  const signal = nextReading();
  const isShort = source.text.length <= MAX_CHARACTERS_READ_AT_ONCE;
  if (!isShort) update({ ...source, isReading: true });
  /** @type {T.Paste} */
  const paste = isShort
    ? calls.readPaste(source.text, source.rules)
    : await reader.call("readPaste", [source.text, source.rules], signal).catch((error) => ({
        cases: [],
        notes: [notice("error", "page.failed", String(error))],
      }));
  if (signal.aborted) return;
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
