// The answer, and the sentences for the ending and for the moment that is shown.

import { byId, setText } from "../base/dom.js";
import { frames, POSITION, state, WORDING, watch, watchReadably } from "../base/state.js";
import { say, tell } from "../base/words.js";

export function startResult() {
  watch(["game", "paste", "caseIndex", "isReading", ...WORDING], () => {
    const { game, paste, caseIndex, isReading } = state;
    // While a long text is read, the game on the board may no longer be the text's.
    const shown = isReading && state.isDraft ? null : game;
    const stated = (shown && paste.cases[caseIndex]?.stated) ?? null;
    byId("result").dataset.rules = game?.summary.rules ?? "";
    byId("stage").classList.toggle("stale", !game);
    setText("answer", shown?.answer ?? "");
    setText(
      "ending",
      shown ? tell(shown.summary.sentence) : say(isReading ? "input.reading" : "result.none"),
    );
    setText("rule-name", game ? say(`rules.${game.summary.rules}`) : "");
    setText("rule-gist", game ? say(`rules.${game.summary.rules}.gist`) : "");
    const agrees = stated === shown?.answer;
    setText(
      "stated",
      stated === null ? "" : say(agrees ? "result.agrees" : "result.differs", stated),
    );
    byId("stated").className = agrees ? "good" : "warning";
  });
  watchReadably([...POSITION, ...WORDING, "isReading"], () => {
    const { frame } = frames();
    const phase = frame?.phase ? `${say(`phase.${frame.phase}`)} · ` : "";
    setText("caption", frame ? phase + tell(frame.sentence) : "");
    // At the end the caption tells the ending, so the answer need not.
    byId("ending").classList.toggle("unseen", Boolean(frame?.ending) && !state.isReading);
  });
}
