// The page's one state. Events call `update`; views `watch` the keys that they show.

/** @import * as T from "../core/types.js" */
/** @import { Check, Solution } from "./check-state.js" */
/** @import { Game } from "../core/core.js" */

/**
 * @typedef {object} Camera
 * @property {number} zoom 1 shows the whole board.
 * @property {number} row What lies in the middle.
 * @property {number} col
 * @property {boolean} follows Keeps the head in the middle.
 */

/** @type {Camera} */
export const WHOLE_BOARD = { zoom: 1, row: 1, col: 1, follows: false };

export const state = {
  language: "ko",
  theme: "light",
  isZeroBased: false,
  showsTrail: false,
  listing: "py",
  /** @type {T.LinkView | null} */
  embed: null,
  /** @type {"watch" | "find"} */
  tab: "watch",

  text: "",
  /** The rule set forced on the text, or "" to go by its shape. */
  rules: "",
  /** Whether the text is the user's own, and not a link's or an example's. */
  isDraft: false,
  canRecover: false,
  isReading: false,
  /** @type {T.Paste} */
  paste: { cases: [], notes: [] },
  caseIndex: 0,
  /** @type {T.Note[]} What the page itself has to say about the input. */
  notices: [],

  /** @type {Game | null} */
  game: null,
  /** @type {T.Comparison | null} */
  comparison: null,
  second: 0,
  /** @type {number | null} An index into the game's phases, or null at the end of the second. */
  phase: null,
  /** @type {number | null} An index into the compared program's steps, or null at the second's end. */
  step: null,
  /** @type {T.Frame | null} The compared program's snake at that step, once it has been fetched. */
  stepFrame: null,
  /** How far the snake has glided into this second, up to 1. */
  motion: 1,
  stepsByPhase: false,
  stepsByLine: false,
  isPlaying: false,
  /** Seconds of game in a second, or 0 to suit the game's length. */
  speed: 0,

  camera: WHOLE_BOARD,
  /** @type {T.Cell | null} */
  pointed: null,
  isEditing: false,
  /** Whether the player has the whole screen. */
  isPresenting: false,

  /** @type {Solution} */
  solution: { source: "", language: "", rules: "3190" },
  /** @type {Pick<T.LinkView, "code" | "codeLanguage"> | null} A link's solution, while it is shown. */
  linkedCode: null,
  /** @type {Check} */
  check: {},
};

/** @typedef {typeof state} State */

/** @type {{keys: (keyof State)[], render: () => void}[]} */
const watchers = [];

/** @param {Partial<State>} patch */
export function update(patch) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(patch));
  const changed = keys.filter((key) => patch[key] !== state[key]);
  Object.assign(state, patch);
  for (const watcher of watchers) {
    if (watcher.keys.some((key) => changed.includes(key))) watcher.render();
  }
}

/**
 * Renders now, and whenever one of the keys changes.
 * @param {(keyof State)[]} keys
 * @param {() => void} render
 */
export function watch(keys, render) {
  watchers.push({ keys, render });
  render();
}

const SHORTEST_SHOWING_MS = 125;
/** @type {Set<() => void>} */
const dueRenders = new Set();
let renderedAt = 0;

function renderDue() {
  renderedAt = performance.now();
  for (const render of dueRenders) render();
  dueRenders.clear();
}

/**
 * Like `watch`, for text and fields: while a game plays they change no faster than they can be
 * read, and all at once. Each change costs a layout, so most frames then draw only the canvas.
 * @param {(keyof State)[]} keys
 * @param {() => void} render
 */
export function watchReadably(keys, render) {
  watch([...keys, "isPlaying"], () => {
    if (!state.isPlaying) {
      dueRenders.delete(render);
      return render();
    }
    if (dueRenders.size === 0)
      setTimeout(renderDue, renderedAt + SHORTEST_SHOWING_MS - performance.now());
    dueRenders.add(render);
  });
}

/** @type {(keyof State)[]} What the shown frame depends on. */
export const POSITION = ["game", "comparison", "second", "phase", "step", "stepFrame"];

/** @type {(keyof State)[]} What the wording of a sentence depends on. */
export const WORDING = ["language", "isZeroBased"];

/** @type {{key: unknown[], frame: T.Frame | null, mistaken: T.Frame | null}} */
let shown = { key: [], frame: null, mistaken: null };

/** The true and the mistaken frame that are shown, fetched once for all the views. */
export function frames() {
  const key = POSITION.map((name) => state[name]);
  if (key.some((value, index) => value !== shown.key[index])) {
    shown = {
      key,
      frame: state.game?.frameAt(state.second, state.phase) ?? null,
      mistaken:
        (state.step !== null && state.stepFrame) ||
        (state.comparison?.frameAt(state.second) ?? null),
    };
  }
  return shown;
}

export const lastSecond = () =>
  Math.max(state.game?.answer ?? 0, state.comparison?.lastSecond ?? 0);

/** @returns {T.LinkView} What a link needs to open on the present view. */
export function currentView() {
  const { game, second, phase, comparison } = state;
  // A student's program stays out of links, and so do the seconds that only it plays.
  return {
    second: comparison?.mistake ? second : Math.min(second, game?.answer ?? 0),
    phase: phase === null ? "" : game?.summary.phases[phase],
    mistake: comparison?.mistake,
    variant: comparison?.variant,
  };
}

/** Longer games stay out of the address, and travel as files. */
export const MAX_LINK_CHARACTERS = 100_000;

/** Laying out more than this in a text box stalls the page, so a summary stands in for it. */
export const MAX_BOX_CHARACTERS = 30_000;

export const isTextInBox = () => state.text.length <= MAX_BOX_CHARACTERS;
