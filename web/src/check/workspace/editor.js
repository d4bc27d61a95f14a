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

/**
 * Keeps a class on one line of the code that was run. It stays while that line is being mended,
 * and goes once lines have been added or removed.
 * @param {string} className
 * @param {Parameters<typeof watchCheck>[0]} parts
 * @param {() => number | null | undefined} lineOf
 */
function markLine(className, parts, lineOf) {
  watchCheck(parts, ["solution", "step"], () => {
    const fits =
      lineCountOf(state.check.about?.source ?? "") === lineCountOf(state.solution.source);
    editor.wrapper.querySelector(`.${className}`)?.classList.remove(className);
    const line = lineOf();
    if (fits && line) editor.lines[line]?.classList.add(className);
  });
  watchCheck(parts, [], () => scrollTo(lineOf() ?? Number.NaN));
}

function faultyLine() {
  const { traced, report } = state.check;
  return traced?.finding.line ?? report?.diagnostics[0]?.line ?? report?.failure?.run.line;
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
  markLine("at-fault", ["report", "traced"], faultyLine);
  markLine("running", ["stepView"], () =>
    state.step === null ? null : state.check.stepView?.line,
  );
}
