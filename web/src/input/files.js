// Opening or dropping a file.

import { byId, fieldById, onClick } from "../base/dom.js";
import { replaceDraft } from "../base/session.js";
import { update } from "../base/state.js";
import { notice } from "../base/words.js";
import { calls } from "../core/core.js";
import { withPlainBreaks } from "./input-box.js";

/**
 * UTF-16 by its byte order mark, else UTF-8 if it is valid, else CP949.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfffe) return new TextDecoder("utf-16le").decode(bytes);
  if (mark === 0xfeff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  // UTF-16 takes two bytes where the limit counts one.
  if (file.size > 2 * calls.maxTextBytes() + 2) {
    return update({ notices: [notice("error", "read.text-too-long")] });
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return update({ notices: [notice("error", "input.unreadable", file.name)] });
  replaceDraft(withPlainBreaks(decode(new Uint8Array(bytes))));
}

export function startFiles() {
  const picker = fieldById("file");
  onClick("open-file", () => picker.click());
  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  });
  /** @param {DragEvent} event */
  const showDropZone = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("input").classList.toggle("drop-zone", event.type === "dragover");
  };
  addEventListener("dragover", showDropZone);
  addEventListener("dragleave", showDropZone);
  addEventListener("drop", (event) => {
    showDropZone(event);
    open(event.dataTransfer?.files[0]);
  });
}
