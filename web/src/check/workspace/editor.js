// Line numbers, colours and indentation for the code box, and the marks on its lines.

import { createEditor } from "prism-code-editor";
import { defaultKeymap, editorCommands, setIgnoreTab } from "prism-code-editor/commands";
import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/java";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { byId } from "../../base/dom.js";
import { state, watch } from "../../base/state.js";
import { say } from "../../base/words.js";
import { languageOf } from "../languages.js";
import { listenToCodeBox } from "../solution.js";
import { watchCheck } from "../state.js";

/** Colouring more than this on each keystroke would be felt. */
const MAX_COLOURED_CHARACTERS = 30_000;

/** @type {import("prism-code-editor").PrismEditor} */
let editor;

/** @param {string} text */
const lineCountOf = (text) => text.split("\n").length;

/** @param {number} line Scrolls the editor alone: on a phone the page stays with the boards. */
function scrollTo(line) {
  const { container, lines } = editor;
  const row = lines[line];
  if (!row) return;
  const top = row.offsetTop - container.scrollTop;
  if (top > row.offsetHeight && top < container.clientHeight - 3 * row.offsetHeight) return;
  container.scrollTop = row.offsetTop - container.clientHeight / 2;
}

/** @param {number} line */
export function selectLine(line) {
  const lines = editor.value.split("\n");
  const begin = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  editor.textarea.focus({ preventScroll: true });
  editor.textarea.setSelectionRange(begin, begin + (lines[line - 1]?.length ?? 0));
  editor.container.scrollIntoView({ block: "nearest" });
  scrollTo(line);
}

/** @param {string} text In the editor's font a tab is four columns wide, and Hangul up to two. */
const columnsOf = (text) =>
  text
    .trimEnd()
    .replaceAll("\t", "    ")
    .replace(/[^ -~]/g, "  ").length;

/** @returns {{className: string, line?: number | null, note?: string}[]} The weightiest last. */
function marks() {
  const { traced, report, fix, stepView } = state.check;
  const shown = traced?.finding.line ?? report?.failure?.run.line;
  const isFault = report?.verdict !== "unsupported";
  return [
    {
      className: "shows-fault",
      line: shown ?? report?.diagnostics[0]?.line,
      note: shown && isFault ? "mark.shows" : "mark.stops",
    },
    // A fix that is none has no changes, and its old marks still have to go.
    { className: "at-fault", line: null },
    ...(fix?.changes ?? []).map(({ line, isInsertion }) => ({
      className: "at-fault",
      line,
      note: isInsertion ? "mark.insert" : "mark.fix",
    })),
    { className: "running", line: state.step === null ? null : stepView?.line },
  ];
}

/** Marks stay while their line is being edited, and go once lines have been added or removed. */
function renderMarks() {
  const all = marks();
  const classNames = all.map(({ className }) => className);
  for (const row of editor.wrapper.querySelectorAll(`.${classNames.join(", .")}`)) {
    row.classList.remove(...classNames);
    row.removeAttribute("data-note");
  }
  if (lineCountOf(state.check.about?.source ?? "") !== lineCountOf(state.solution.source)) return;
  for (const { className, line, note } of all) {
    const row = line ? editor.lines[line] : undefined;
    row?.classList.add(className);
    if (!row || !note) continue;
    row.dataset.note = say(note);
    row.style.setProperty("--columns", String(columnsOf(row.textContent ?? "")));
  }
}

function startMarks() {
  /** @type {Parameters<typeof watchCheck>[0]} */
  const parts = ["report", "traced", "fix", "stepView"];
  watchCheck(parts, ["solution", "step", "language"], renderMarks);
  /** @type {number | null | undefined} */
  let shown;
  watchCheck(parts, [], () => {
    const line = marks().findLast((mark) => mark.line)?.line;
    if (line && line !== shown) scrollTo(line);
    shown = line;
  });
  // A growing result makes the editor shorter, and full screen makes its lines taller.
  const keepInView = () => shown && document.activeElement !== editor.textarea && scrollTo(shown);
  new ResizeObserver(keepInView).observe(editor.container);
}

/** Tab indents only while the student is editing, so that tabbing through the page is not trapped. */
function shareTabKey() {
  const { textarea, container } = editor;
  setIgnoreTab(true);
  textarea.addEventListener("pointerdown", () => setIgnoreTab(false));
  textarea.addEventListener("blur", () => setIgnoreTab(true));
  delete editor.keyCommandMap.Escape;
  container.addEventListener(
    "keydown",
    ({ key }) => key === "Tab" || key === "Shift" || setIgnoreTab(key === "Escape"),
    { capture: true },
  );
}

/** The library brings a textarea of its own, which takes the plain one's id, text and focus. */
function takeOverCodeBox() {
  const plain = /** @type {HTMLTextAreaElement} */ (byId("code"));
  const { value, selectionStart, selectionEnd } = plain;
  const hadFocus = document.activeElement === plain;
  editor = createEditor(
    null,
    { language: "text", value, tabSize: 4 },
    editorCommands(defaultKeymap, []),
  );
  for (const { name, value } of plain.attributes) {
    if (name !== "style") editor.textarea.setAttribute(name, value);
  }
  plain.replaceWith(editor.container);
  editor.textarea.setSelectionRange(selectionStart, selectionEnd);
  if (hadFocus) editor.textarea.focus();
  listenToCodeBox(editor.textarea);
}

export function startEditor() {
  takeOverCodeBox();
  shareTabKey();
  watch(["solution"], () => {
    const { source } = state.solution;
    const isColoured = source.length <= MAX_COLOURED_CHARACTERS;
    const language = (isColoured && languageOf(state.solution)?.id) || "text";
    if (language !== editor.options.language) editor.setOptions({ language });
    if (editor.value !== source) editor.update();
  });
  startMarks();
}
