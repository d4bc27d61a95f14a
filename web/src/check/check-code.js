// The panel that checks a pasted solution, or says how to check it elsewhere.

import { strToU8, zipSync } from "fflate";
import { copyAndTell } from "../base/clipboard.js";
import { byId, download, element, fieldById, fill, onClick, setText } from "../base/dom.js";
import { showGame } from "../base/show.js";
import { state, watch } from "../base/state.js";
import { load, save } from "../base/storage.js";
import { say } from "../base/words.js";
import { Background } from "../core/background.js";
import { RunnerUnavailable } from "./client.js";
import { huntFor } from "./hunt.js";
import { detectLanguage } from "./language.js";
import { describeReport, isSyntaxError, showFailure } from "./report.js";

/** @import { Report } from "../core/types.js" */

/** @type {Record<string, {name: string, file: string}>} */
const LANGUAGES = {
  python: { name: "Python", file: "solution.py" },
  javascript: { name: "JavaScript", file: "solution.js" },
  cpp: { name: "C++", file: "solution.cpp" },
  c: { name: "C", file: "solution.c" },
  java: { name: "Java", file: "Main.java" },
};

const packer = new Background();

/** @type {AbortController | null} */
let running = null;
/** @type {{report?: Report, remark?: string, detail?: string, needsCli?: boolean}} */
let outcome = {};
/** What the outcome is about. */
let checked = { source: "", rules: "" };

const currentRules = () => fieldById("code-rules").value;
const chosenLanguage = () =>
  fieldById("code-language").value || detectLanguage(fieldById("code").value);

/** @type {(language: string | null) => language is "python" | "javascript"} */
const runsHere = (language) => language === "python" || language === "javascript";

function command() {
  const rules = currentRules() === "3190" ? "" : ` --rules ${currentRules()}`;
  return `snakescope check ${LANGUAGES[chosenLanguage() ?? "cpp"].file}${rules}`;
}

function renderSetUp() {
  const detected = detectLanguage(fieldById("code").value);
  const language = chosenLanguage();
  setText(
    "code-auto",
    detected ? say("code.detected", LANGUAGES[detected].name) : say("code.auto"),
  );
  const isCurrent = checked.source === fieldById("code").value && checked.rules === currentRules();
  byId("verdict-outdated").hidden = !outcome.report || isCurrent;
  setText("command", command());
  byId("elsewhere").hidden = !outcome.needsCli && (language === null || runsHere(language));
}

function renderOutcome() {
  const { report, remark, detail = "" } = outcome;
  const verdict = byId("verdict");
  fill(
    verdict,
    ...(report ? describeReport(report, checked.rules) : []),
    remark && element("p", {}, say(remark, detail)),
  );
  if (report) verdict.dataset.verdict = report.verdict;
  else delete verdict.dataset.verdict;
  if (!running && document.activeElement === byId("check-cancel")) byId("check").focus();
  byId("check-running").hidden = !running;
  byId("check").ariaDisabled = String(running !== null);
  renderSetUp();
}

/** @type {(stage: string, done: number, total: number) => void} */
function showProgress(stage, done, total) {
  /** @type {HTMLProgressElement} */ (byId("check-progress")).value = done / Math.max(1, total);
  setText("check-stage", say(`code.stage.${stage}`, done, total));
}

/** @returns {Promise<typeof outcome>} */
async function runCheck() {
  checked = { source: fieldById("code").value, rules: currentRules() };
  const language = chosenLanguage();
  if (checked.source.trim() === "") return { remark: "code.empty" };
  if (language === null) return { remark: "code.unknown-language" };
  if (!runsHere(language)) return { remark: "code.compiled" };
  running = new AbortController();
  const { signal } = running;
  renderOutcome();
  try {
    return { report: await huntFor({ language, ...checked }, signal, showProgress) };
  } catch (error) {
    if (signal.aborted) return { remark: "page.cancelled" };
    if (error instanceof RunnerUnavailable)
      return { remark: `code.unavailable.${error.reason}`, needsCli: true };
    return { remark: "page.failed", detail: String(error), needsCli: true };
  } finally {
    running = null;
  }
}

async function check() {
  if (running) return;
  // The last check's mistake may have been mended since.
  if (state.comparison && state.game?.id === outcome.report?.failure?.game) {
    showGame(state.game, { second: state.second });
  }
  outcome = {};
  outcome = await runCheck();
  const failure = outcome.report?.failure;
  if (failure && !isSyntaxError(failure)) await showFailure(failure);
  renderOutcome();
  byId("verdict").scrollIntoView({ block: "nearest" });
}

async function saveTestPack() {
  const rules = currentRules();
  const files = (await packer.call("testPack", [rules])).flatMap(({ name, input, answer }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.out`, strToU8(`${answer}\n`)],
  ]);
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (
    zipSync(Object.fromEntries(files), { level: 0 })
  );
  download(zip, `snakescope-tests-${rules}.zip`, "application/zip");
}

export function startCheckCode() {
  const [code, language] = [fieldById("code"), fieldById("code-language")];
  language.append(
    ...Object.entries(LANGUAGES).map(([value, { name }]) => element("option", { value }, name)),
  );
  const saved = load("code");
  code.value = typeof saved.source === "string" ? saved.source : "";
  language.value = Object.keys(LANGUAGES).find((name) => name === saved.language) ?? "";
  const remember = () => {
    save("code", { source: code.value, language: language.value });
    renderSetUp();
  };
  code.addEventListener("input", remember);
  language.addEventListener("change", remember);
  onClick("check", check);
  onClick("check-cancel", () => running?.abort());
  onClick("copy-command", () => copyAndTell(command()));
  onClick("save-pack", saveTestPack);
  watch(["language"], renderOutcome);
  byId("code-rules").addEventListener("change", renderSetUp);
  // The choice follows the board, but only when the board's rule set changes.
  let boardRules = "";
  watch(["game", "rules"], () => {
    const rules = state.game?.summary.rules ?? (state.rules || boardRules || "3190");
    if (rules === boardRules) return;
    boardRules = rules;
    fieldById("code-rules").value = rules;
    renderSetUp();
  });

  watch(["paste"], () => {
    const hasGame = state.paste.cases.some(({ game }) => game !== null);
    byId("check-pasted").hidden = hasGame || detectLanguage(state.text) === null;
  });
  onClick("check-pasted", () => {
    code.value = state.text;
    language.value = "";
    remember();
    /** @type {HTMLDetailsElement} */ (byId("my-code")).open = true;
    byId("check").focus();
  });
}
