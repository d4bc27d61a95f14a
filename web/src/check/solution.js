// The student's solution: its fields, and keeping it in the browser.

import { byId, element, fieldById, setText } from "../base/dom.js";
import { History } from "../base/history.js";
import { recentMenu, watchSelection } from "../base/recent.js";
import { state, update, watch } from "../base/state.js";
import { message, say } from "../base/words.js";
import { detectLanguage, LANGUAGES, OTHER } from "./languages.js";
import { updateCheck } from "./state.js";

/** @import { Solution } from "../base/check-state.js" */
/** @import { Message } from "../core/types.js" */

const history = new History("code", "source", { source: "", language: "", rules: "" });
/** The rule set in storage. Following the board changes the choice without saving it. */
let savedRules = "";

/** @type {(solution: Solution, isSaved: boolean, notes: Message[]) => void} */
function show(solution, isSaved, notes) {
  savedRules = solution.rules;
  update({ solution });
  updateCheck({ codeNotes: isSaved ? notes : [...notes, message("recent.not-saved")] });
}

/**
 * Puts another solution in the editor. The one that was there stays under "Recent".
 * @param {Partial<Solution>} change
 * @param {Message[]} [notes]
 */
export function replaceSolution(change, notes = []) {
  const solution = { ...state.solution, ...change };
  show(solution, history.replace(solution), notes);
}

/** @param {Partial<Solution>} change */
export function editSolution(change) {
  const solution = { ...state.solution, ...change };
  show(solution, history.edit(solution), []);
}

/** Takes over what the fields hold. A script may have set them without an event. */
export function readFields() {
  const [source, language, rules] = ["code", "code-language", "code-rules"].map(
    (id) => fieldById(id).value,
  );
  const { solution } = state;
  if (source !== solution.source || language !== solution.language || rules !== savedRules) {
    editSolution({ source, language, rules });
  }
}

/** @param {HTMLTextAreaElement} box The plain field, and later the editor's. */
export function listenToCodeBox(box) {
  const wasAllSelected = watchSelection(box);
  box.addEventListener("input", () =>
    (wasAllSelected() ? replaceSolution : editSolution)({ source: box.value }),
  );
}

/** @param {Solution} saved It may name a language or a rule set that this page lacks. */
function known({ source, language, rules }) {
  /** @type {(id: string, value: string) => boolean} */
  const offers = (id, value) =>
    [.../** @type {HTMLSelectElement} */ (byId(id)).options].some((it) => it.value === value);
  return {
    source,
    language: offers("code-language", language) ? language : "",
    rules: offers("code-rules", rules) ? rules : state.solution.rules,
  };
}

function render() {
  const { source, language, rules } = state.solution;
  if (fieldById("code").value !== source) fieldById("code").value = source;
  fieldById("code-language").value = language;
  fieldById("code-rules").value = rules;
  const id = detectLanguage(source);
  const name = id === OTHER ? say("code.other") : LANGUAGES.find((it) => it.id === id)?.name;
  setText("code-auto", name ? say("code.detected", name) : say("code.auto"));
}

export function startSolution() {
  byId("code-auto").after(
    ...LANGUAGES.map(({ id, name }) => element("option", { value: id }, name)),
  );
  const saved = history.open();
  savedRules = saved?.rules ?? "";
  if (saved) update({ solution: known(saved) });
  listenToCodeBox(/** @type {HTMLTextAreaElement} */ (byId("code")));
  byId("code-language").addEventListener("change", readFields);
  byId("code-rules").addEventListener("change", readFields);
  byId("open-code").after(
    recentMenu(
      "code-recent",
      history,
      () => state.solution.source,
      (it) => replaceSolution(known(it)),
    ),
  );
  watch(["solution", "language"], render);

  // The choice follows the board when the board's rule set changes. A saved choice outranks the
  // game that the page opens on.
  let boardRules = savedRules ? "" : state.solution.rules;
  watch(["game"], () => {
    const rules = state.game?.summary.rules;
    if (!rules || rules === boardRules) return;
    if (boardRules) update({ solution: { ...state.solution, rules } });
    boardRules = rules;
  });
}
