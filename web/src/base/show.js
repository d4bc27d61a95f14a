// Puts a game on the board, alone or beside another source of frames.

import { clamp } from "./dom.js";
import { state, update, WHOLE_BOARD } from "./state.js";
import { notice } from "./words.js";

/** @import { Game } from "../core/core.js" */
/** @import * as T from "../core/types.js" */
/** @import { State } from "./state.js" */

/** A mistaken game is played tick by tick on the page's own thread. */
const MAX_COMPARED_SECONDS = 200_000;

/** In place of a second: the one at which the compared game first differs. */
const AT_DEPARTURE = -1;

/** @type {(suspect: Pick<T.Suspect, "mistake" | "variant">) => T.LinkView} */
export const viewOfMistake = ({ mistake, variant }) => ({ mistake, variant, second: AT_DEPARTURE });

/** @type {(comparison: T.Comparison | null, second: number) => number | null} */
export function lastStepIn(comparison, second) {
  const step = comparison?.stepSeconds?.findLastIndex((at) => at <= second) ?? -1;
  return step < 0 ? null : step;
}

/**
 * @param {Game | null} game
 * @param {T.LinkView} view
 * @param {Partial<State>} [patch] Its `comparison`, if any, is shown in place of the view's mistake.
 */
export function showGame(game, view, patch = {}) {
  const before = { ...state };
  const notices = [...(patch.notices ?? state.notices)];
  let comparison = patch.comparison ?? null;
  if (game && view.mistake && game.answer > MAX_COMPARED_SECONDS) {
    notices.push(notice("warning", "compare.too-long", MAX_COMPARED_SECONDS));
  } else if (game && view.mistake) {
    comparison ??= game.compare(view.mistake, view.variant ?? 0);
    if (!comparison) notices.push(notice("warning", "compare.unknown", view.mistake));
  }
  const wantedSecond = view.second === AT_DEPARTURE ? comparison?.departure : view.second;
  const last = Math.max(game?.answer ?? 0, comparison?.lastSecond ?? 0);
  const second = clamp(wantedSecond ?? 0, 0, last);
  const named = game && !comparison ? game.summary.phases.indexOf(view.phase ?? "") : -1;
  const stepsByPhase = !comparison && ((named >= 0 && second > 0) || state.stepsByPhase);
  const lastPhase = game && stepsByPhase && second > 0 ? game.phaseCountAt(second) - 1 : null;
  const phase = lastPhase === null || named < 0 ? lastPhase : Math.min(named, lastPhase);
  // An edit of the user's own text is looked at where it was; another game is shown whole.
  const isEdit =
    (patch.isDraft ?? state.isDraft) && game?.summary.size === state.game?.summary.size;
  update({
    ...patch,
    notices,
    game,
    comparison,
    second,
    phase,
    step: state.stepsByLine ? lastStepIn(comparison, second) : null,
    stepFrame: null,
    stepsByPhase,
    stepsByLine: Boolean(comparison?.stepSeconds) && state.stepsByLine,
    motion: 1,
    isPlaying: false,
    pointed: null,
    camera: isEdit || game === before.game ? state.camera : WHOLE_BOARD,
  });
  if (before.comparison !== comparison) before.comparison?.close();
  if (before.game !== game) before.game?.close();
}
