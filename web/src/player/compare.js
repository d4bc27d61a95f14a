// The true game and a known mistake or a student's program, side by side.

import { byId, element, fill, onClick, setText } from "../base/dom.js";
import { showGame } from "../base/show.js";
import { frames, POSITION, state, WORDING, watch, watchReadably } from "../base/state.js";
import { message, say, setLabel, tell } from "../base/words.js";
import { seek } from "./playback.js";

/** @import { Game } from "../core/core.js" */
/** @import { Comparison, Frame, Message } from "../core/types.js" */

/**
 * A mistake can end a game whose rules know no ending but a crash, which needs its own sentence.
 * @type {(frame: Frame, game: Game | null, comparison: Comparison | null) => Message}
 */
export function comparedSentence(frame, game, comparison) {
  const hasStopped =
    comparison?.mistake && frame.ending?.kind === "done" && game?.summary.steersByTurns;
  return hasStopped ? message("compare.stopped", frame.second) : frame.sentence;
}

/** @type {(title: Message, answer: number | null) => Message} */
export const titleWithAnswer = (title, answer) =>
  message("compare.title", title, answer ?? message("compare.no-answer"));

export function startCompare() {
  onClick("close-comparison", () => {
    showGame(state.game, { second: state.second });
    byId("play").focus();
  });
  onClick("departure", () => seek(state.comparison?.departure ?? 0));

  watch(["comparison", ...WORDING], () => {
    const { game, comparison } = state;
    byId("player").classList.toggle("comparing", comparison !== null);
    byId("comparison").hidden = !comparison?.mistake;
    if (!game || !comparison) return;
    const { mistake, answer, departure, looksAlike } = comparison;
    setText("true-title", tell(titleWithAnswer(message("compare.true"), game.answer)));
    setText("mistaken-title", tell(titleWithAnswer(comparison.title, answer)));
    setLabel(byId("mistaken-board"), tell(comparison.title));
    if (!mistake) return;
    setText("mistake-name", say(`mistake.${mistake}.name`));
    setText(
      "departure",
      departure === null
        ? say("compare.same")
        : say(looksAlike ? "compare.answer-only" : "compare.departs", departure),
    );
    fill(
      byId("mistake-text"),
      element("p", {}, say(`mistake.${mistake}.why`)),
      element(
        "p",
        {},
        element("strong", {}, `${say("compare.fix")} `),
        say(`mistake.${mistake}.fix`),
      ),
    );
  });
  watchReadably([...POSITION, ...WORDING], () => {
    const { frame, mistaken } = frames();
    if (!mistaken) return;
    byId("legend-marks").hidden = !mistaken.marks;
    const sentence = tell(comparedSentence(mistaken, state.game, state.comparison));
    const isSame = frame !== null && sentence === tell(frame.sentence);
    setText("mistaken-caption", sentence);
    byId("stage").classList.toggle("one-caption", isSame);
  });
}
