// Puts what the core finds in a text into the editor: the program out of a post or a notebook, a
// choice if there are several, and the rule set that the program was written for.

import { button, byId, element, fill } from "../../base/dom.js";
import { state, watch } from "../../base/state.js";
import { message, say } from "../../base/words.js";
import { editSolution, hasChosenRules, replaceSolution } from "../solution.js";
import { updateCheck } from "../state.js";
import { check, MAX_SOURCE_CHARACTERS, worker } from "./controller.js";
import { isVersionOf } from "./group.js";

/** @import { Excerpt, Extraction } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */

/** A notebook keeps its pictures among its code. */
export const MAX_DOCUMENT_CHARACTERS = 4 << 20;

/** @type {Excerpt[]} The programs of the last text that had several. */
let choices = [];
let chosen = 0;

/** @type {(text: string, language: string) => Promise<Extraction>} */
export const extract = (text, language) => worker.call("extractPrograms", [text, language]);

/** @type {(rules: string | null) => string} The user's choice outranks how the program reads. */
export const rulesFor = (rules) => (!hasChosenRules() && rules) || state.solution.rules;

/** @type {(rules: string) => Message[]} */
const notesOn = (rules) =>
  rules === state.solution.rules ? [] : [message("extract.rules", message(`rules.${rules}`))];

/** @param {string | null} wanted @returns {boolean} Whether the rule set changed. */
export function switchRules(wanted) {
  const rules = rulesFor(wanted);
  const codeNotes = notesOn(rules);
  if (codeNotes.length === 0) return false;
  editSolution({ rules });
  updateCheck({ codeNotes });
  return true;
}

/** @type {(program: Excerpt, language: string, notes: Message[]) => void} */
function put({ source, rules: wanted }, language, notes) {
  const rules = rulesFor(wanted);
  replaceSolution({ source, language, rules }, [...notes, ...notesOn(rules)]);
}

/**
 * Starts with the longest program.
 * @param {Extraction} extraction @param {string} language
 * @param {string} takenOut The code of the note that says where the rest of the text is.
 */
export function putInEditor({ programs, isTakenOut, hadOddSpaces }, language, takenOut) {
  const lengths = programs.map(({ source }) => source.length);
  chosen = lengths.indexOf(Math.max(...lengths));
  choices = programs.length > 1 ? programs : [];
  const codes = [isTakenOut && takenOut, hadOddSpaces && "extract.spaces"];
  put(
    programs[chosen],
    language,
    codes.flatMap((code) => (code ? message(code) : [])),
  );
}

/** Leaves the program alone in the editor. What was pasted stays under "Recent". */
export async function tidy() {
  const { source, language } = state.solution;
  if (source.length > (source.startsWith("{") ? MAX_DOCUMENT_CHARACTERS : MAX_SOURCE_CHARACTERS))
    return;
  // A failure is left for Check to report.
  const extraction = await extract(source, language).catch(() => null);
  if (!extraction || source !== state.solution.source) return;
  if (extraction.isTakenOut || extraction.hadOddSpaces) {
    putInEditor(extraction, language, "extract.program");
  } else {
    switchRules(extraction.programs[0].rules);
  }
}

/** @type {(program: Excerpt, index: number) => HTMLElement} */
function choiceOf(program, index) {
  const choose = () => {
    chosen = index;
    put(program, state.solution.language, []);
    byId(`code-program-${index}`).focus();
    if (state.check.about) check();
  };
  const choice = button(
    `${index + 1}. ${program.title || say("extract.untitled")}`,
    choose,
    "chip",
  );
  choice.id = `code-program-${index}`;
  choice.ariaPressed = String(index === chosen);
  return choice;
}

export function startChoices() {
  watch(["solution", "language"], () => {
    // Other code in the editor ends the choice; an edit of the chosen program does not.
    if (choices.length > 0 && !isVersionOf(state.solution.source, choices[chosen].source))
      choices = [];
    byId("code-programs").hidden = choices.length === 0;
    const lead = element("span", { class: "muted" }, say("extract.choose", choices.length));
    fill(byId("code-programs"), lead, ...choices.map(choiceOf));
  });
}
