// The body as a deque, beside the other variables that a solution keeps.

import { byId, clamp, element, fill, setText } from "../app/dom.js";
import { frames, POSITION, state, update, WORDING, watch } from "../app/state.js";
import { cellText, say } from "../app/words.js";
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

/** @type {(cell: Cell, id: string, tag: string) => HTMLElement} */
function entryOf(cell, id, tag) {
  const point = () => update({ pointed: cell });
  return element(
    "span",
    { id, role: "option", class: tag, pointerenter: point, click: point },
    cellText(cell),
    tag && element("small", {}, ` ${tag}`),
  );
}

/** @param {Frame | null} frame */
function renderEntries(frame) {
  if (!frame) return fill(byId("deque"));
  const items = listedIndexes(frame.length).flatMap((index, at, all) => {
    const skipped = at === 0 ? 0 : index - all[at - 1] - 1;
    const tag = index === 0 && frame.entered ? "push" : "";
    return [
      skipped > 0 &&
        element("span", { class: "gap", "aria-hidden": true }, say("deque.more", skipped)),
      entryOf(pointAlong(frame.body[0], index), `entry-${index}`, tag),
    ];
  });
  fill(byId("deque"), ...items, frame.vacated && entryOf(frame.vacated, "entry-popped", "pop"));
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
  list.addEventListener("blur", () => update({ pointed: null }));
  list.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") update({ pointed: null });
  });
  byId("state").addEventListener("toggle", render);
  watch([...POSITION, ...WORDING], () => {
    anchor = -1;
    render();
  });
  watch(["pointed"], markPointed);
}
