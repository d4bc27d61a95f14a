// Starts each part of the page.

import { startToasts } from "../base/clipboard.js";
import { byId, element } from "../base/dom.js";
import { startSettings } from "../base/settings.js";
import { state, update } from "../base/state.js";
import { startBoard } from "../board/screen.js";
import { startCheck } from "../check/start.js";
import { startEditor } from "../input/editor.js";
import { startEventList } from "../input/event-list.js";
import { startExamples } from "../input/examples.js";
import { startFiles } from "../input/files.js";
import { startInputBox } from "../input/input-box.js";
import { startNotes } from "../input/notes.js";
import { startCompare } from "../player/compare.js";
import { startControls } from "../player/controls.js";
import { startPresenting } from "../player/present.js";
import { startResult } from "../player/result.js";
import { startTimeline } from "../player/timeline.js";
import { startExport } from "../publish/export.js";
import { startShare } from "../publish/share.js";
import { startDeque } from "../teach/deque.js";
import { startGallery } from "../teach/gallery.js";
import { startPhases } from "../teach/phases.js";
import { startSteps } from "../teach/steps.js";
import { embedInAddress, startAddress } from "./address.js";
import { startKeys } from "./keys.js";
import { startTabs } from "./tabs.js";

function addCloseButtons() {
  for (const popover of document.querySelectorAll("[popover]")) {
    const look = { type: "button", class: "icon plain close", "data-label": "page.close" };
    popover.append(element("button", { ...look, popovertarget: popover.id }));
  }
}

export function startPage() {
  update({ embed: embedInAddress() });
  document.body.className = state.embed ? "embed" : "";
  // A page opened as a file may be alone, so it has only the notices that are inside it.
  byId("all-notices").hidden = location.protocol === "file:";
  addCloseButtons();
  startSettings();
  startToasts();
  startAddress();
  startResult();
  startNotes();
  startCompare();
  startControls();
  startShare();
  startKeys();
  if (!state.embed) {
    startInputBox();
    startExamples();
    startFiles();
    startEventList();
    startEditor();
    startDeque();
    startPhases();
    startSteps();
    startGallery();
    startExport();
    startPresenting();
    startTabs();
    startCheck();
  }
  // Last, as they measure the page that the others have filled.
  startBoard();
  startTimeline();
}
