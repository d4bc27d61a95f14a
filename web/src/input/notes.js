// Errors and warnings in plain view, and the reader's other notes one click away.

import { button, byId, element, fill, setText } from "../base/dom.js";
import { isTextInBox, state, WORDING, watch } from "../base/state.js";
import { notice, say, tell } from "../base/words.js";
import { selectInInput } from "./input-box.js";

/** @import { Note } from "../core/types.js" */

const MAX_NOTES_OF_OTHER_CASES = 5;

/** @param {Note & {ofCase?: number}} note `ofCase` numbers a case other than the one shown. */
function noteItem({ severity, message, place, ofCase }) {
  const code = ofCase ? "notes.line-of-case" : "notes.line";
  const where = place && state.text.trim() !== "" ? say(code, place.line, ofCase ?? 0) : "";
  const canSelect = isTextInBox() && !state.embed;
  return element(
    "li",
    { class: severity },
    element("span", { class: "unseen" }, `${say(`notes.${severity}`)}: `),
    place && where && (canSelect ? button(where, () => selectInInput(place), "link") : where),
    ` ${tell(message)}`,
  );
}

/** @type {(note: Note) => Note} An empty box is where one starts, and no fault. */
const calmIfEmpty = (note) =>
  note.message.code === "read.empty" ? { ...note, severity: "note" } : note;

/** @param {Note} note A case's chip already shows a stated answer that differs. */
const isAlarm = ({ severity, message }) =>
  severity !== "note" && message.code !== "read.stated-differs";

/** @type {(notes: Note[]) => Note[]} */
const worstFirst = (notes) =>
  ["error", "warning", "note"].flatMap((level) =>
    notes.filter(({ severity }) => severity === level),
  );

export function startNotes() {
  watch(["paste", "caseIndex", "notices", "isDraft", ...WORDING], () => {
    const { paste, caseIndex, notices } = state;
    const ofOthers = worstFirst(
      paste.cases.flatMap((entry, index) =>
        index === caseIndex
          ? []
          : entry.notes.filter(isAlarm).map((note) => ({ ...note, ofCase: index + 1 })),
      ),
    );
    const unlisted = ofOthers.splice(MAX_NOTES_OF_OTHER_CASES).length;
    const own = paste.cases[caseIndex]?.notes ?? [];
    /** @param {Note} note A link's note is said again by its clean text, and there it has a line. */
    const isRepeated = (note) => own.some(({ message }) => message.code === note.message.code);
    const all = worstFirst([
      ...notices.filter((note) => !isRepeated(note)),
      ...own,
      ...paste.notes.map(calmIfEmpty),
      ...ofOthers,
      ...(unlisted ? [notice("note", "notes.more", unlisted)] : []),
    ]);
    const quiet = paste.notes.filter((note) => note.severity === "note");
    const loud = all.filter(
      (note) => !quiet.includes(note) && note.message.code !== "read.stated-agrees",
    );
    fill(byId("message"), loud.length > 0 && element("ul", {}, ...loud.map(noteItem)));
    const faults = state.isDraft ? [] : loud.filter(isAlarm);
    setText("link-faults", faults.map(({ message }) => tell(message)).join(" "));
    byId("input").ariaInvalid = String(
      all.some(
        ({ severity, message }) => severity === "error" && !message.code.startsWith("file."),
      ),
    );
    byId("notes").hidden = quiet.length === 0;
    setText("notes-title", say("notes.title", quiet.length));
    fill(byId("note-list"), ...quiet.map(noteItem));
  });
}
