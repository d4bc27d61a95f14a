// Opens solutions from files and folders: one goes into the editor, and several into a table.

import { replaceDraft } from "../../base/session.js";
import { state } from "../../base/state.js";
import { readTextFile } from "../../base/text-file.js";
import { message } from "../../base/words.js";
import { detectLanguage, languageOfFile } from "../languages.js";
import { replaceSolution } from "../solution.js";
import { updateCheck } from "../state.js";
import { MAX_SOURCE_CHARACTERS } from "./controller.js";
import { extractProgram } from "./extract.js";
import { checkGroup } from "./group.js";

/** @import { Row } from "../../base/check-state.js" */

const MAX_SOLUTIONS = 100;
/** A dropped folder may be a whole repository. */
const MAX_ENTRIES_SEEN = 5000;
const SKIPPED_FOLDER = /^(\.|node_modules$)/;

/** @typedef {{name: string, file: File}} Found */

/** @type {(folder: FileSystemDirectoryEntry) => AsyncGenerator<FileSystemEntry>} */
async function* entriesBelow(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} It gives a hundred at a time. */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length > 0; entries = await more()) {
    for (const entry of entries.filter(({ name }) => !SKIPPED_FOLDER.test(name))) {
      yield entry;
      if (entry.isDirectory) yield* entriesBelow(/** @type {FileSystemDirectoryEntry} */ (entry));
    }
  }
}

/** @type {(entry: FileSystemEntry) => Promise<Found>} */
const fileOf = (entry) =>
  new Promise((resolve, reject) =>
    /** @type {FileSystemFileEntry} */ (entry).file(
      (file) => resolve({ name: entry.fullPath.slice(1), file }),
      reject,
    ),
  );

/**
 * Of a folder only the sources count, but a file that was chosen by hand always does.
 * @param {(File | FileSystemEntry)[]} chosen
 * @returns {Promise<Found[] | null>} Null if there are too many.
 */
async function filesIn(chosen) {
  /** @type {Found[]} */
  const found = [];
  let seen = 0;
  for (const item of chosen) {
    if (item instanceof File) found.push({ name: item.name, file: item });
    else if (item.isFile) found.push(await fileOf(item));
    else {
      for await (const entry of entriesBelow(/** @type {FileSystemDirectoryEntry} */ (item))) {
        if (++seen > MAX_ENTRIES_SEEN) return null;
        if (entry.isFile && languageOfFile(entry.name)) found.push(await fileOf(entry));
      }
    }
  }
  return found.length > MAX_SOLUTIONS ? null : found.sort((a, b) => a.name.localeCompare(b.name));
}

/** @type {(found: Found) => Promise<Row & {notes: string[]}>} */
async function rowOf({ name, file }) {
  const read = await readTextFile(file, 3 * MAX_SOURCE_CHARACTERS);
  const { source, notes } = extractProgram("text" in read ? read.text : "");
  // The text is left to tell the language where it can, so that the next paste is detected too.
  const named = languageOfFile(name)?.id ?? "";
  const language = named === detectLanguage(source) ? "" : named;
  const solution = { source, language, rules: state.solution.rules };
  return { name, solution, notes, remark: "error" in read ? read.error : undefined };
}

/** @param {(File | FileSystemEntry)[]} chosen */
export async function openFiles(chosen) {
  const found = await filesIn(chosen);
  if (!found?.length) {
    return updateCheck({
      codeNotes: [message(found ? "group.no-solutions" : "group.too-many", MAX_SOLUTIONS)],
    });
  }
  const rows = await Promise.all(found.map(rowOf));
  if (rows.length > 1) return checkGroup(rows);
  const [{ solution, notes, remark }] = rows;
  if (remark) return updateCheck({ codeNotes: [remark] });
  const isInput = !solution.language && detectLanguage(solution.source) === null;
  if (isInput) return replaceDraft({ text: solution.source });
  replaceSolution(
    solution,
    notes.map((code) => message(code)),
  );
}
