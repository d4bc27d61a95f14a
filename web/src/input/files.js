// Opening or dropping a file.

import { byId, fieldById, onClick } from "../base/dom.js";
import { replaceDraft } from "../base/session.js";
import { state, update } from "../base/state.js";
import { readTextFile } from "../base/text-file.js";
import { notice } from "../base/words.js";
import { calls } from "../core/core.js";

/** @param {FileList | null | undefined} files */
async function openFirst(files) {
  const [file, ...others] = files ?? [];
  if (!file) return;
  const read = await readTextFile(file, calls.maxTextBytes());
  const notices = [];
  if (read.error) notices.push(notice("error", read.error.code, ...read.error.args));
  else await replaceDraft({ text: read.text });
  if (others.length > 0) {
    notices.push(notice("warning", "file.others", others.map(({ name }) => name).join(", ")));
  }
  update({ notices: [...(read.error ? [] : state.notices), ...notices] });
}

export function startFiles() {
  const picker = fieldById("file");
  onClick("open-file", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFirst(picker.files);
    picker.value = "";
  });
  /** @param {DragEvent} event */
  const showDropZone = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("input").classList.toggle("drop-zone", event.type === "dragover" && state.tab === "watch");
  };
  addEventListener("dragover", showDropZone);
  addEventListener("dragleave", showDropZone);
  addEventListener("drop", (event) => {
    showDropZone(event);
    // On the other tab, files are solutions.
    if (state.tab === "watch") openFirst(event.dataTransfer?.files);
  });
}
