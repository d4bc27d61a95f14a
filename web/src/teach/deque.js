// The body as a deque, beside the other variables that a solution keeps.

import { byId, clamp, element, setText } from "../base/dom.js";
import { frames, POSITION, state, update, WORDING, watch, watchReadably } from "../base/state.js";
import { cellText, say } from "../base/words.js";
import { pointAlong, stepsTo } from "../board/strokes.js";
import { orderText } from "../input/event-list.js";

/** @import { Cell, Frame, Summary } from "../core/types.js" */

/** A longer body shows its two ends, and the entries around the one pointed at. */
const MAX_LISTED = 24;
const LISTED_AT_ENDS = 8;

/** The entry that the list is opened around, which pointing into the list must not move. */
let anchor = -1;

/** @type {(frame: Frame | null) => number} */
const pointedIndex = (frame) =>
  frame?.body[0] && state.pointed ? stepsTo(frame.body[0], state.pointed) : -1;

/** @param {number} length */
function listedIndexes(length) {
  /** @type {(first: number, count: number) => number[]} */
  const run = (first, count) => Array.from({ length: count }, (_, offset) => first + offset);
  if (length <= MAX_LISTED) return run(0, length);
  const middle = anchor < 0 ? [] : run(clamp(anchor - 2, 0, length - 5), 5);
  const all = [
    ...run(0, LISTED_AT_ENDS),
    ...middle,
    ...run(length - LISTED_AT_ENDS, LISTED_AT_ENDS),
  ];
  return [...new Set(all)].sort((a, b) => a - b);
}

/** @typedef {{id: string, className: string, text: string, cell: Cell | null}} Entry */

/** @type {Entry[]} */
let entries = [];

/** @type {(cell: Cell, id: string, tag: string) => Entry} */
const entryOf = (cell, id, tag) => ({
  id,
  cell,
  className: tag,
  text: `${cellText(cell)} ${tag}`.trim(),
});

/** @param {Frame} frame */
function entriesOf(frame) {
  /** @type {Entry[]} */
  const listed = [];
  let expected = 0;
  for (const index of listedIndexes(frame.length)) {
    if (index > expected) {
      listed.push({
        id: `gap-${index}`,
        cell: null,
        className: "gap",
        text: say("deque.more", index - expected),
      });
    }
    const tag = index === 0 && frame.entered ? "push" : "";
    listed.push(entryOf(pointAlong(frame.body[0], index), `entry-${index}`, tag));
    expected = index + 1;
  }
  return frame.vacated ? [...listed, entryOf(frame.vacated, "entry-popped", "pop")] : listed;
}

/** @param {Frame | null} frame This runs for every frame played, so the nodes are reused. */
function renderEntries(frame) {
  const list = byId("deque");
  entries = frame ? entriesOf(frame) : [];
  while (list.children.length > entries.length) list.lastChild?.remove();
  for (const [at, { id, className, text, cell }] of entries.entries()) {
    const node = list.children[at] ?? list.appendChild(element("span", {}, " "));
    if (node.id !== id)
      Object.assign(node, { id, role: cell && "option", ariaHidden: cell ? null : "true" });
    if (node.className !== className) node.className = className;
    /** @type {Text} */ (node.firstChild).data = text;
  }
}

/** @type {(summary: Summary, frame: Frame) => string} */
function nextOrderText({ orderTimes, orderLetters, orderSeconds, steersByTurns, phases }, frame) {
  const hasTurned = !frame.phase || phases.indexOf(frame.phase) >= phases.indexOf("turn");
  const firedUpTo = frame.second - (hasTurned ? 0 : 1);
  const next = orderSeconds.findIndex(
    (at, index) => at > firedUpTo || (at < 0 && orderTimes[index] > 0),
  );
  return next < 0
    ? say("deque.none")
    : orderText(orderTimes[next], orderLetters[next], steersByTurns);
}

function render() {
  const { frame } = frames();
  const summary = state.game?.summary;
  if (!(/** @type {HTMLDetailsElement} */ (byId("state")).open)) return;
  setText("state-second", frame?.second ?? "");
  setText("state-heading", frame ? say(`heading.${frame.heading}`) : "");
  setText("state-length", frame?.length ?? "");
  setText("state-apples", frame ? frame.apples.length / 2 : "");
  setText("state-next", frame && summary ? nextOrderText(summary, frame) : "");
  setText(
    "state-next-name",
    say(summary?.steersByTurns === false ? "deque.next-move" : "deque.next-turn"),
  );
  renderEntries(frame);
  markPointed();
}

function markPointed() {
  const { frame } = frames();
  const list = byId("deque");
  const index = pointedIndex(frame);
  const id = `entry-${index}`;
  if (index >= 0 && !byId(id)) {
    anchor = index;
    renderEntries(frame);
  }
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  list.removeAttribute("aria-activedescendant");
  if (index < 0) return;
  byId(id).ariaSelected = "true";
  list.setAttribute("aria-activedescendant", id);
}

export function startDeque() {
  const list = byId("deque");
  list.addEventListener("keydown", (event) => {
    const { frame } = frames();
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[event.key];
    if (!step || !frame?.body[0]) return;
    event.preventDefault();
    const index = clamp(pointedIndex(frame) + step, 0, frame.length - 1);
    update({ pointed: pointAlong(frame.body[0], index) });
  });
  list.addEventListener("pointerover", ({ target }) => {
    const entry = entries.find(({ id }) => id === /** @type {Element} */ (target).id);
    if (entry) update({ pointed: entry.cell });
  });
  list.addEventListener("blur", () => update({ pointed: null }));
  list.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") update({ pointed: null });
  });
  byId("state").addEventListener("toggle", render);
  watchReadably([...POSITION, ...WORDING], () => {
    anchor = -1;
    render();
  });
  watch(["pointed"], markPointed);
}
