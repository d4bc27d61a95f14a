// Checking outside the page: the test pack, and the command for a terminal.

import { strToU8, Zip, ZipPassThrough } from "fflate";
import { copyAndTell } from "../base/clipboard.js";
import { download, onClick, setText } from "../base/dom.js";
import { state, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { Background } from "../core/background.js";
import { languageOf } from "./languages.js";

const worker = new Background();

function command() {
  const { rules } = state.solution;
  const file = languageOf(state.solution)?.file;
  const option = rules === "3190" ? "" : ` --rules ${rules}`;
  return `snakescope check${file ? ` ${file}${option}` : `${option} -- ./solution`}`;
}

/** @param {string[][]} files Names and texts. They are stored, as a compressor would weigh more. */
function zipOf(files) {
  /** @type {BlobPart[]} */
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(/** @type {BlobPart} */ (chunk)));
  for (const [name, text] of files) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(strToU8(text), true);
  }
  zip.end();
  return new Blob(chunks);
}

async function saveTestPack() {
  const { rules } = state.solution;
  const files = (await worker.call("testPack", [rules])).flatMap(({ name, input, answer }) => [
    [`${name}.in`, input],
    [`${name}.out`, `${answer}\n`],
  ]);
  const zip = zipOf([["README.txt", say("code.pack-note")], ...files]);
  download(zip, `snakescope-tests-${rules}.zip`, "application/zip");
}

export function startElsewhere() {
  onClick("copy-command", () => copyAndTell(command()));
  onClick("save-pack", saveTestPack);
  watch(["solution"], () => setText("command", command()));
}
