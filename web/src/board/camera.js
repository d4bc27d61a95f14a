// Zooming, panning and pointing at the board, by pointer, wheel and buttons.

import { byId, clamp, onClick, setPressed } from "../base/dom.js";
import { frames, state, update, WHOLE_BOARD, watch } from "../base/state.js";
import { Layout } from "./layout.js";
import { distance } from "./strokes.js";

/** @typedef {{canvas: HTMLCanvasElement, layout: () => Layout | null}} Board */
/** @typedef {{x: number, y: number}} Point */

const ZOOM_STEP = 2;
const FOLLOWED_CELL_PIXELS = 20;
const DRAG_PIXELS = 5;

/** @type {() => Layout | null} */
let mainLayout = () => null;

/**
 * Zooms by `factor`, so that what lay at `from` comes to lie at `to`.
 * @param {Layout} layout
 * @param {number} factor
 * @param {Point} from
 * @param {Point} to
 */
function moveView(layout, factor, from, to) {
  const zoom = clamp(layout.zoom * factor, 1, layout.maxZoom);
  const cell = (layout.cell * zoom) / layout.zoom;
  const held = layout.pointAt(from.x, from.y);
  const middle = layout.margin + layout.span / 2;
  const [row, col] = [held.row + (middle - to.y) / cell, held.col + (middle - to.x) / cell];
  const camera = { zoom, row, col, follows: state.camera.follows && factor !== 1 && zoom > 1 };
  // The view stops at the wall, and the camera must not run on past it.
  update({ camera: { ...camera, ...new Layout(layout.size, layout.pixels, camera).middle } });
}

/**
 * The first step in aims the camera at the head. The aim is kept even where the wall stops the
 * view from centring on it, so that further steps close in on the same cell.
 * @param {number} steps In or, if negative, out.
 */
export function zoom(steps) {
  const layout = mainLayout();
  if (!layout) return;
  const next = clamp(layout.zoom * ZOOM_STEP ** steps, 1, layout.maxZoom);
  const aim = layout.zoom === 1 ? frames().frame?.head : null;
  update({ camera: next === 1 ? WHOLE_BOARD : { ...state.camera, ...aim, zoom: next } });
}

/** @type {(down: number, across: number) => void} By quarters of the view. */
export function pan(down, across) {
  const layout = mainLayout();
  if (!layout) return;
  const step = layout.span / 4;
  moveView(layout, 1, { x: across * step, y: down * step }, { x: 0, y: 0 });
}

export const showWholeBoard = () => update({ camera: WHOLE_BOARD });

export function toggleFollow() {
  const layout = mainLayout();
  if (!layout) return;
  const follows = !state.camera.follows;
  const closer = follows ? Math.max(1, FOLLOWED_CELL_PIXELS / layout.cell) : 1;
  update({ camera: { ...layout.middle, zoom: layout.zoom * closer, follows } });
}

/** @param {Board} board */
function watchPointers({ canvas, layout: currentLayout }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @param {MouseEvent} event */
  const cellOf = (event) => {
    const layout = currentLayout();
    const { x, y } = pointOf(event);
    if (!layout || Math.min(x, y) < layout.margin) return null;
    const point = layout.pointAt(x, y);
    const [row, col] = [Math.round(point.row), Math.round(point.col)];
    return Math.min(row, col) >= 1 && Math.max(row, col) <= layout.size ? { row, col } : null;
  };
  const grip = () => {
    const [a, b = a] = [...pointers.values()];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };
  /** @param {MouseEvent} event */
  const point = (event) => {
    const cell = cellOf(event);
    if (!cell || !state.pointed || distance(cell, state.pointed) > 0) update({ pointed: cell });
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const layout = currentLayout();
    if (!layout || !pointers.has(event.pointerId)) return point(event);
    const from = grip();
    pointers.set(event.pointerId, pointOf(event));
    const to = grip();
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (travelled > DRAG_PIXELS) moveView(layout, to.spread / from.spread || 1, from, to);
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") update({ pointed: null });
  });
  canvas.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (travelled > DRAG_PIXELS) return;
    if (state.isEditing && cell)
      byId("stage").dispatchEvent(new CustomEvent("cellclick", { detail: cell }));
    else point(event);
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      const layout = currentLayout();
      // A plain wheel over a whole board belongs to the page, if that can scroll.
      const canScroll = state.embed || document.body.scrollHeight > innerHeight;
      if (!layout || (canScroll && !event.ctrlKey && layout.zoom === 1)) return;
      event.preventDefault();
      const factor = Math.exp(-clamp(event.deltaY, -50, 50) / 150);
      moveView(layout, factor, pointOf(event), pointOf(event));
    },
    { passive: false },
  );
}

/** @param {Board[]} boards */
export function startCamera(boards) {
  mainLayout = boards[0].layout;
  boards.forEach(watchPointers);
  onClick("zoom-in", () => zoom(1));
  onClick("zoom-out", () => zoom(-1));
  onClick("zoom-fit", showWholeBoard);
  onClick("follow", toggleFollow);
  const render = () => {
    const isZoomed = state.camera.zoom > 1;
    byId("stage").classList.toggle("zoomed", isZoomed);
    setPressed("follow", state.camera.follows);
    byId("zoom-fit").hidden = !isZoomed;
    byId("zoom-out").ariaDisabled = String(!isZoomed);
  };
  watch(["camera"], render);
  watch(["game"], () => {
    const SMALLEST_ZOOMABLE_SIZE = 11;
    byId("zoom-tools").hidden = (state.game?.summary.size ?? 0) < SMALLEST_ZOOMABLE_SIZE;
  });
}
