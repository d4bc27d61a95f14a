// The input's apples and turns, each with what becomes of it.

import { button, byId, element, fill, revealBoard, setText } from "../base/dom.js";
import { state, update, WORDING, watch } from "../base/state.js";
import { cellText, say } from "../base/words.js";
import { cellAt } from "../board/strokes.js";
import { seek } from "../player/playback.js";

/** @import { Cell } from "../core/types.js" */

const PAGE_SIZE = 100;

/**
 * @typedef {object} Kind
 * @property {"apples" | "orders"} id
 * @property {Int32Array} seconds
 * @property {(index: number) => string} nameOf
 * @property {(index: number) => Cell | null} cellOf
 */

/** @type {Record<string, number>} */
let firstShown = {};
/** @type {{node: HTMLElement, status: HTMLElement, kind: string, second: number, isPast?: boolean}[]} */
let rows = [];

/** @type {(kind: Kind, index: number) => HTMLElement} */
function rowOf({ id, seconds, nameOf, cellOf }, index) {
  const second = seconds[index];
  const status = element("span", {});
  const node = button(element("code", {}, nameOf(index)), () => {
    seek(second < 0 ? (state.game?.answer ?? 0) : second);
    update({ pointed: cellOf(index) });
    revealBoard();
  });
  node.append(status);
  rows.push({ node, status, kind: id, second });
  return element("li", {}, node);
}

/** @param {Kind} kind */
function renderKind(kind) {
  const { id, seconds } = kind;
  const first = firstShown[id] ?? 0;
  const end = Math.min(seconds.length, first + PAGE_SIZE);
  /** @type {(label: string, to: number) => HTMLElement} */
  const pager = (label, to) => {
    const turnPage = () => {
      firstShown[id] = to;
      renderLists();
      byId(`${id}-list`).querySelector("button")?.focus();
    };
    return element("li", {}, button(say(label), turnPage, "link"));
  };
  fill(
    byId(`${id}-list`),
    first > 0 && pager("events.earlier", first - PAGE_SIZE),
    ...Array.from({ length: end - first }, (_, offset) => rowOf(kind, first + offset)),
    end < seconds.length && pager("events.later", end),
  );
}

function renderLists() {
  const panel = /** @type {HTMLDetailsElement} */ (byId("events"));
  const summary = state.game?.summary;
  rows = [];
  panel.hidden = !summary;
  if (!summary || !panel.open) return;
  const { apples, appleSeconds, orderTimes, orderLetters, orderSeconds, steersByTurns } = summary;
  setText("apples-title", say("events.apples", appleSeconds.length));
  setText(
    "orders-title",
    say(steersByTurns ? "events.turns" : "events.moves", orderSeconds.length),
  );
  renderKind({
    id: "apples",
    seconds: appleSeconds,
    nameOf: (index) => cellText(cellAt(apples, index)),
    cellOf: (index) => cellAt(apples, index),
  });
  renderKind({
    id: "orders",
    seconds: orderSeconds,
    nameOf: (index) => orderText(orderTimes[index], orderLetters[index], steersByTurns),
    cellOf: () => null,
  });
  renderStatuses();
}

/** @type {(time: number, letter: string, isTurn: boolean) => string} As the input writes it. */
export const orderText = (time, letter, isTurn) =>
  isTurn ? `${time} ${letter}` : `${letter} ${time}`;

function renderStatuses() {
  for (const row of rows) {
    const isPast = row.second >= 0 && row.second <= state.second;
    if (isPast === row.isPast) continue;
    row.isPast = isPast;
    const status = row.second < 0 ? "never" : isPast ? "past" : "coming";
    row.node.className = status;
    row.status.textContent = say(`events.${row.kind}.${status}`, row.second);
  }
}

export function startEventList() {
  byId("events").addEventListener("toggle", renderLists);
  watch(["game"], () => {
    firstShown = {};
  });
  watch(["game", ...WORDING], renderLists);
  watch(["second"], renderStatuses);
}
