// Opens solutions from files, folders and zips: one file goes into the editor, and several into a table.

import { replaceDraft } from "../../base/session.js";
import { readTextFile } from "../../base/text-file.js";
import { message } from "../../base/words.js";
import { calls } from "../../core/core.js";
import { detectLanguage } from "../languages.js";
import { updateCheck } from "../state.js";
import { extract, MAX_DOCUMENT_CHARACTERS, putInEditor, rulesFor } from "./extract.js";
import { gather, TooManyFiles } from "./gather.js";
import { checkGroup } from "./group.js";

/** @import { Row } from "../../base/check-state.js" */
/** @import { Extraction } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */
/** @import { Found } from "./gather.js" */

/** @typedef {{name: string, language: string, extraction?: Extraction, remark?: Message}} Opened */

const MAX_SOLUTIONS = 100;
const MAX_NAMED_LEFT_OUT = 12;

/** @type {(found: Found) => Promise<Opened | null>} Null for a folder's file that holds no program. */
async function open({ name, file, isChosen }) {
  const kind = calls.kindOfFile(name);
  if (kind === "archive") return { name, language: "", remark: message("group.bad-zip") };
  const isOptional = !isChosen && kind === "document";
  const read = await readTextFile(file, MAX_DOCUMENT_CHARACTERS);
  if (read.error) return isOptional ? null : { name, language: "", remark: read.error };
  const named = calls.languageOfFile(name) ?? "";
  const extraction = await extract(read.text, named);
  const [{ source, isComplete }] = extraction.programs;
  if (isOptional && !isComplete) return null;
  // The text is left to tell the language where it can, so that the next paste is detected too.
  return { name, language: named === detectLanguage(source) ? "" : named, extraction };
}

/** @type {(opened: Opened) => Row[]} */
function rowsOf({ name, language, extraction, remark }) {
  const programs = extraction?.programs ?? [{ source: "", title: "", rules: null }];
  return programs.map(({ source, title, rules }, index) => ({
    name: programs.length > 1 ? `${name} #${index + 1} ${title}`.trim() : name,
    solution: { source, language, rules: rulesFor(rules) },
    remark,
  }));
}

/** @type {(names: string[]) => Message[]} */
function notesOnLeftOut(names) {
  const shown = names.sort().slice(0, MAX_NAMED_LEFT_OUT);
  if (shown.length < names.length) shown.push("…");
  return names.length > 0 ? [message("group.left-out", names.length, shown.join(", "))] : [];
}

/** @param {(File | FileSystemEntry)[]} chosen */
async function openAll(chosen) {
  const { files, leftOut } = await gather(chosen);
  /** @type {Opened[]} */
  const all = [];
  for (const found of files) {
    const opened = await open(found);
    if (!opened) leftOut.push(found.name);
    else if (all.push(opened) > MAX_SOLUTIONS) throw new TooManyFiles();
  }
  const notes = notesOnLeftOut(leftOut);
  if (all.length === 0)
    return updateCheck({ codeNotes: [message("group.no-solutions"), ...notes] });
  if (all.length > 1 || notes.length > 0) return checkGroup(all.flatMap(rowsOf), notes);
  const [{ language, extraction, remark }] = all;
  if (!extraction) return updateCheck({ codeNotes: remark && [remark] });
  const [{ source }] = extraction.programs;
  if (!language && detectLanguage(source) === null) return replaceDraft({ text: source });
  putInEditor(extraction, language, "extract.from-file");
}

/** @param {(File | FileSystemEntry)[]} chosen */
export const openFiles = (chosen) =>
  openAll(chosen).catch((error) => {
    const isTooMany = error instanceof TooManyFiles;
    const note = isTooMany
      ? message("group.too-many", MAX_SOLUTIONS)
      : message("page.failed", String(error));
    updateCheck({ codeNotes: [note] });
  });
