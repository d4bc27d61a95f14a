// Loads a language while the student is still in the editor, or says what the first check will fetch.

import { setText } from "../../base/dom.js";
import { state, watch } from "../../base/state.js";
import { say } from "../../base/words.js";
import { languageOf } from "../languages.js";
import { downloadSize, preload } from "../sandbox/client.js";
import { watchCheck } from "../state.js";
import { worker } from "./controller.js";
import { megabytes } from "./program.js";

/** More than this waits for a press of Check, as it may be a phone's data. */
const MAX_UNASKED_BYTES = 15e6;

/** @type {import("../languages.js").Language | undefined} */
let prepared;

async function prepare() {
  const language = state.tab === "find" ? languageOf(state.solution) : undefined;
  const isNew = language !== prepared;
  prepared = language;
  const bytes = language ? await downloadSize(language.folder).catch(() => 0) : 0;
  if (language !== prepared) return;
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  const waits = bytes > (savesData ? 0 : MAX_UNASKED_BYTES);
  setText(
    "download-note",
    waits && language ? say("stage.will-download", language.name, megabytes(bytes)) : "",
  );
  if (language && isNew && !waits) preload(language.folder);
}

export function startPreloading() {
  // A failure is left for Check to report.
  worker.call("wake", []).catch(() => {});
  watch(["solution", "tab"], () => languageOf(state.solution) === prepared || prepare());
  watchCheck(["report"], ["language"], prepare);
}
