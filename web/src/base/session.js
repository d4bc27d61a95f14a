// From a text or a link to the game on the board.

import { Background, ignoreAbort, latestOnly } from "../core/background.js";
import { calls, Game } from "../core/core.js";
import { History } from "./history.js";
import { showGame } from "./show.js";
import { state, update } from "./state.js";
import { notice } from "./words.js";

/** @import * as T from "../core/types.js" */
/** @import { State } from "./state.js" */

/**
 * The user's own input. Links and examples are shown over it; editing one starts a new draft.
 * @typedef {{text: string, rules: string, caseIndex: number}} Draft
 */

/** Longer texts are read in a worker. Every official 3190 input is shorter. */
export const MAX_CHARACTERS_READ_AT_ONCE = 2000;

/** After a longer text the worker is ended, which gives its memory back. */
const MAX_CHARACTERS_OF_KEPT_WORKER = 200_000;

export const drafts = new History("draft", "text", { text: "", rules: "", caseIndex: 0 });

const reader = new Background();
const nextReading = latestOnly();

/** Starts the worker, so that a long paste does not have to wait for it. */
export const prepareReader = () => reader.call("maxTextBytes", []).catch(ignoreAbort);

/** @type {(isSaved: boolean) => Pick<State, "isDraft" | "canRecover" | "notices">} */
const asDraft = (isSaved) => ({
  isDraft: true,
  canRecover: drafts.hasEarlier(),
  notices: isSaved ? [] : [notice("warning", "recent.not-saved")],
});

/**
 * Changes the text shown, and keeps it as the draft.
 * @param {Partial<Draft>} change
 * @param {T.LinkView} [view]
 */
export function editDraft(change, view) {
  const draft = { text: state.text, rules: state.rules, caseIndex: state.caseIndex, ...change };
  const save = () => asDraft(state.isDraft ? drafts.edit(draft) : drafts.replace(draft));
  return showText(draft, save, view);
}

/**
 * Puts another text in the draft's place. The draft goes into the history.
 * @param {Partial<Draft> & {text: string}} replacement
 */
export function replaceDraft({ text, rules = "", caseIndex = 0 }) {
  const draft = { text, rules, caseIndex };
  return showText(draft, () => asDraft(drafts.replace(draft)));
}

/** @type {(draft: Draft, view?: T.LinkView) => Promise<void>} For one that is saved already. */
export const showDraft = (draft, view) => showText(draft, () => asDraft(true), view);

/** For when the history has changed without the text, as when its list is deleted. */
export const updateRecovery = () =>
  update({ canRecover: state.isDraft ? drafts.hasEarlier() : drafts.list().length > 0 });

/** Brings back the draft under a link or an example, or else the draft before this one. */
export function recoverDraft() {
  const draft = drafts.list().find(({ text }) => !state.isDraft || text !== state.text);
  if (draft) replaceDraft(draft);
  else update({ canRecover: false });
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
  const borrowed = { isDraft: false, canRecover: drafts.list().length > 0, notices: [] };
  const source = { text: game?.cleanText() ?? link, rules: "", caseIndex: 0 };
  if (read.game !== null && !game) return showText(source, () => borrowed);
  if (!game) {
    const paste = { cases: [], notes: read.notes };
    return showGame(null, {}, { ...source, ...borrowed, paste, isReading: false });
  }
  // Their places are in the link, and the box will hold the clean text.
  const notices = read.notes.map((note) => ({ ...note, place: null }));
  const paste = { cases: [], notes: [] };
  showGame(game, view ?? read.view, { ...source, ...borrowed, notices, paste });
  return showText(source, () => ({ ...borrowed, notices: state.notices }));
}

/** @param {number} caseIndex */
export function chooseCase(caseIndex) {
  if (state.isDraft) drafts.edit({ text: state.text, rules: state.rules, caseIndex });
  const canRecover = state.isDraft ? drafts.hasEarlier() : state.canRecover;
  showCase({ paste: state.paste, caseIndex, canRecover });
}

/**
 * @param {Draft} draft
 * @param {() => ReturnType<typeof asDraft>} save Runs while the worker reads a long text.
 * @param {T.LinkView} [view]
 */
async function showText({ text, rules, caseIndex: wanted }, save, view) {
  const signal = nextReading();
  const reading =
    text.length > MAX_CHARACTERS_READ_AT_ONCE && reader.call("readPaste", [text, rules], signal);
  const source = { text, rules, caseIndex: wanted, ...save() };
  if (reading) update({ ...source, isReading: true });
  /** @type {T.Paste} */
  const paste = reading
    ? await reading.catch((error) => ({
        cases: [],
        notes: [notice("error", "page.failed", String(error))],
      }))
    : calls.readPaste(text, rules);
  if (signal.aborted) return;
  if (text.length > MAX_CHARACTERS_OF_KEPT_WORKER) reader.release();
  // A new paste opens on its first good case; an edit stays with the case that was chosen.
  const keepsChoice =
    wanted < paste.cases.length && (wanted > 0 || paste.cases.length === state.paste.cases.length);
  const firstGood = paste.cases.findIndex((entry) => entry.game !== null);
  const caseIndex = keepsChoice ? wanted : Math.max(0, firstGood);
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
