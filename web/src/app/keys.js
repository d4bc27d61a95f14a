// The keyboard, and the list of keys that "?" shows.

import { byId, element, fill } from "../base/dom.js";
import { toggleTrail } from "../base/settings.js";
import { lastSecond, state, watch } from "../base/state.js";
import { say } from "../base/words.js";
import { pan, showWholeBoard, toggleFollow, zoom } from "../board/camera.js";
import { steer, toggleEditing, undo } from "../input/editor.js";
import { seek, step, toggleFineSteps, togglePlay } from "../player/playback.js";
import { togglePresenting } from "../player/present.js";
import { jumpBeforeEnd, jumpToEvent } from "../player/timeline.js";

/**
 * Actions go by the key's place and not its letter, so they work while Hangul input is on.
 * @type {{keys: string, code: string, actions: Record<string, () => unknown>}[]}
 */
const BINDINGS = [
  { keys: "Space", code: "keys.play", actions: { Space: togglePlay } },
  {
    keys: "← →",
    code: "keys.step",
    actions: { ArrowLeft: () => step(-1), ArrowRight: () => step(1) },
  },
  {
    keys: "Home End",
    code: "keys.ends",
    actions: { Home: () => seek(0), End: () => seek(lastSecond()) },
  },
  {
    keys: "[ ]",
    code: "keys.events",
    actions: { BracketLeft: () => jumpToEvent(-1), BracketRight: () => jumpToEvent(1) },
  },
  { keys: "C", code: "player.before-end", actions: { KeyC: jumpBeforeEnd } },
  { keys: "P", code: "keys.phases", actions: { KeyP: toggleFineSteps } },
  { keys: "T", code: "keys.trail", actions: { KeyT: toggleTrail } },
  {
    keys: "+ - 0",
    code: "keys.zoom",
    actions: {
      Equal: () => zoom(1),
      "Shift Equal": () => zoom(1),
      NumpadAdd: () => zoom(1),
      Minus: () => zoom(-1),
      NumpadSubtract: () => zoom(-1),
      Digit0: showWholeBoard,
    },
  },
  {
    keys: "Shift ←↑↓→",
    code: "keys.pan",
    actions: {
      "Shift ArrowLeft": () => pan(0, -1),
      "Shift ArrowRight": () => pan(0, 1),
      "Shift ArrowUp": () => pan(-1, 0),
      "Shift ArrowDown": () => pan(1, 0),
    },
  },
  { keys: "F", code: "board.follow", actions: { KeyF: toggleFollow } },
  { keys: "E", code: "keys.edit", actions: { KeyE: toggleEditing } },
  { keys: "V", code: "player.present", actions: { KeyV: togglePresenting } },
  { keys: "?", code: "keys.title", actions: { "Shift Slash": () => byId("keys").togglePopover() } },
];

/** @type {Record<string, () => unknown>} These come first while a case is being drawn. */
const EDITOR_ACTIONS = {
  ArrowLeft: () => steer("left"),
  ArrowRight: () => steer("right"),
  ArrowUp: () => steer("up"),
  ArrowDown: () => steer("down"),
  "Ctrl KeyZ": undo,
};

const ACTIONS = Object.assign({}, ...BINDINGS.map((binding) => binding.actions));
const FIELDS = "textarea, select, [contenteditable], input:not([type=checkbox], [type=range])";
const PRESSABLES = "button, summary, a, [type=checkbox]";

/**
 * Whether the key scrolls the element that has the focus, such as the step table or a listing.
 * @param {Element} target
 * @param {string} code
 */
function scrolls(target, code) {
  if (!(target instanceof HTMLElement) || target === document.body) return false;
  const { overflowX, overflowY } = getComputedStyle(target);
  if (/^Arrow(Left|Right)$/.test(code))
    return overflowX === "auto" && target.scrollWidth > target.clientWidth;
  return (
    /^(Arrow(Up|Down)|Home|End)$/.test(code) &&
    overflowY === "auto" &&
    target.scrollHeight > target.clientHeight
  );
}

export function startKeys() {
  // Space presses a button that was reached by keyboard, and plays after a button was clicked.
  let isPointerInUse = false;
  addEventListener("pointerdown", () => {
    isPointerInUse = true;
  });
  addEventListener("change", ({ target }) => {
    if (isPointerInUse && target instanceof HTMLSelectElement) target.blur();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isPointerInUse = false;
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.altKey || target.matches?.(FIELDS)) return;
    if (event.code === "Space" && !isPointerInUse && target.matches?.(PRESSABLES)) return;
    const modifiers = `${event.ctrlKey || event.metaKey ? "Ctrl " : ""}${event.shiftKey ? "Shift " : ""}`;
    const name = event.key === "?" ? "Shift Slash" : modifiers + event.code;
    // On the timeline the arrows move through time, even while a case is being drawn.
    const steers = state.isEditing && !(target.id === "scrubber" && name.startsWith("Arrow"));
    const action = (steers && EDITOR_ACTIONS[name]) || ACTIONS[name];
    if (!action || scrolls(target, name)) return;
    event.preventDefault();
    action();
  });
  addEventListener("keyup", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.code === "Space" && isPointerInUse && target.matches?.(PRESSABLES))
      event.preventDefault();
  });

  watch(["language"], () => {
    const rows = BINDINGS.flatMap(({ keys, code }) => [
      element("dt", {}, ...keys.split(" ").map((key) => element("kbd", {}, key))),
      element("dd", {}, say(code)),
    ]);
    fill(byId("key-list"), ...rows);
  });
}
