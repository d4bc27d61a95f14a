// The student's solution: its fields, and keeping it in the browser.

import { byId, element, fieldById, onClick, setText } from "../base/dom.js";
import { History } from "../base/history.js";
import { MAX_CODE_BYTES, unpackCode } from "../base/packed-code.js";
import { recentMenu, telltaleLine, watchSelection } from "../base/recent.js";
import { state, update, watch } from "../base/state.js";
import { message, say } from "../base/words.js";
import { detectLanguage, LANGUAGES, languageOf, OTHER } from "./languages.js";
import { NO_RESULT, toneOf, updateCheck, watchCheck } from "./state.js";

/** @import { Solution } from "../base/check-state.js" */
/** @import { Message } from "../core/types.js" */

/** @type {Record<string, string>} A small game of each rule set, to start from. */
export const FIRST_GAMES = {
  3190: "#v=1&n=6&a=3.4-2.5-5.3&m=3D15L17D",
  codetree: "#v=1&p=codetree&n=4&a=1.2-1.3-2.3&m=R2D1L1U1R2D3",
};

const BLANK = { source: "", language: "", rules: "", outcome: "" };
const history = new History("code", "source", BLANK);
/** The rule set in storage. Following the board changes the choice without saving it. */
let savedRules = "";
let areRulesChosen = false;
/** Whether the user has picked a rule set in this visit. Until then the page picks it. */
export const hasChosenRules = () => areRulesChosen;
/** @type {Solution | null} The user's own, while someone else's is shown over it. */
let covered = null;

/** @type {(solution: Solution, isSaved: boolean, notes: Message[]) => void} */
function show(solution, isSaved, notes) {
  savedRules = solution.rules;
  update({ solution, linkedCode: covered && state.linkedCode });
  updateCheck({ codeNotes: isSaved ? notes : [...notes, message("recent.not-saved")] });
}

/**
 * Puts another solution in the editor. The one that was there stays under "Recent".
 * @param {Partial<Solution>} change
 * @param {Message[]} [notes]
 */
export function replaceSolution(change, notes = []) {
  const solution = { ...state.solution, ...change };
  const { outcome } = history.list().find(({ source }) => source === solution.source) ?? BLANK;
  covered = null;
  show(solution, history.replace({ ...solution, outcome }), notes);
}

/** @param {Partial<Solution>} change */
export function editSolution(change) {
  const solution = { ...state.solution, ...change };
  if (!covered) show(solution, history.edit({ ...solution, outcome: "" }), []);
  else if (solution.source !== state.solution.source) replaceSolution(change);
  else show(solution, true, state.check.codeNotes ?? []);
}

/**
 * Shows a link's, a group's or an exercise's solution. Nothing is saved until it is edited.
 * @param {Solution} solution
 * @param {Message[]} [notes]
 * @param {typeof state.linkedCode} [linkedCode] Stays in the address, for a reload.
 */
export function borrowSolution(solution, notes = [], linkedCode = null) {
  covered ??= state.solution;
  update({ linkedCode });
  show(solution, true, notes);
}

/** @param {string} outcome Of the solution in the editor, for "Recent" to show. */
export function noteOutcome(outcome) {
  if (!covered) history.edit({ ...state.solution, outcome });
}

async function openLinkedCode() {
  const link = state.linkedCode;
  if (!link?.code) return;
  const read = await unpackCode(link.code);
  if (link !== state.linkedCode) return;
  update({ tab: "find" });
  if ("error" in read) {
    return updateCheck({
      ...NO_RESULT,
      remark: message(`code.link-${read.error}`, MAX_CODE_BYTES),
    });
  }
  const rules = state.game?.summary.rules ?? "";
  const solution = known({ source: read.source, language: link.codeLanguage ?? "", rules });
  borrowSolution(solution, [message("code.from-link")], link);
  updateCheck(NO_RESULT);
}

/** @type {(entry: typeof BLANK, others: string[]) => import("../base/recent.js").Preview} */
const previewOf = (entry, others) => ({
  text: telltaleLine(entry.source, others),
  tags: [
    entry.outcome &&
      element("strong", { class: toneOf(entry.outcome) }, say(`outcome.${entry.outcome}`)),
    languageOf(entry)?.name,
  ],
});

/** Takes over what the fields hold. A script may have set them without an event. */
export function readFields() {
  const [source, language, rules] = ["code", "code-language", "code-rules"].map(
    (id) => fieldById(id).value,
  );
  const { solution } = state;
  areRulesChosen ||= rules !== solution.rules;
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
  byId("code-rules").addEventListener("change", () => {
    areRulesChosen = true;
    readFields();
  });
  byId("open-code").after(
    recentMenu(
      "code-recent",
      history,
      () => state.solution.source,
      (it) => replaceSolution(known(it)),
      previewOf,
    ),
  );
  onClick("recover-code", () => {
    replaceSolution(covered ?? {});
    updateCheck(NO_RESULT);
    byId("code").focus();
  });
  watch(["linkedCode"], openLinkedCode);
  watchCheck(["group"], ["solution"], () => {
    byId("recover-code").hidden = !covered?.source || Number.isInteger(state.check.group?.openRow);
  });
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
