// Where each cell lies on a square picture, for a given camera.

import { clamp } from "../base/dom.js";

/** @import { Cell } from "../core/types.js" */
/** @import { Camera } from "../base/state.js" */

// The wall is one cell thick, but stays visible on huge boards and modest on tiny ones.
const THINNEST_WALL = 9;
const THICKEST_WALL_SHARE = 0.11;
const LARGEST_ZOOMED_CELL = 64;

export class Layout {
  /**
   * @param {number} size The board's side in cells.
   * @param {number} pixels The picture's side.
   * @param {Camera} camera
   */
  constructor(size, pixels, camera) {
    this.size = size;
    this.pixels = pixels;
    /** Room for the row and column numbers. */
    this.margin = 10 + 6 * String(size).length;
    this.span = Math.max(1, pixels - this.margin - (size < 30 ? 4 : 11));
    /** @param {number} cell */
    const wallFor = (cell) =>
      clamp(cell, THINNEST_WALL, Math.max(THINNEST_WALL, this.span * THICKEST_WALL_SHARE));
    const fitted = Math.max(0.01, (this.span - 2 * wallFor(this.span / (size + 2))) / size);
    this.maxZoom = Math.max(1, LARGEST_ZOOMED_CELL / fitted);
    this.zoom = clamp(camera.zoom, 1, this.maxZoom);
    this.cell = fitted * this.zoom;
    this.wall = this.zoom === 1 ? (this.span - fitted * size) / 2 : wallFor(this.cell);
    /** @param {number} middle */
    const originFor = (middle) =>
      clamp(
        this.margin + this.span / 2 - (middle - 0.5) * this.cell,
        this.margin + this.span - this.wall - size * this.cell,
        this.margin + this.wall,
      );
    this.left = originFor(camera.col);
    this.top = originFor(camera.row);
  }

  /** @type {(col: number) => number} The middle of a column; it may be a fraction. */
  x = (col) => this.left + this.#offsetOf(col);

  /** @type {(row: number) => number} */
  y = (row) => this.top + this.#offsetOf(row);

  /** @param {number} index */
  #offsetOf(index) {
    if (index <= 0) return -this.wall / 2;
    if (index >= this.size + 1) return this.size * this.cell + this.wall / 2;
    return (index - 0.5) * this.cell;
  }

  /**
   * @param {Cell} cell
   * @returns {[x: number, y: number, width: number, height: number]}
   */
  boxOf({ row, col }) {
    /** @param {number} index */
    const extent = (index) => (index < 1 || index > this.size ? this.wall : this.cell);
    return [this.x(col) - extent(col) / 2, this.y(row) - extent(row) / 2, extent(col), extent(row)];
  }

  /** @type {(x: number, y: number) => Cell} In fractions; round them for the cell. */
  pointAt = (x, y) => ({
    row: (y - this.top) / this.cell + 0.5,
    col: (x - this.left) / this.cell + 0.5,
  });

  get middle() {
    return this.pointAt(this.margin + this.span / 2, this.margin + this.span / 2);
  }

  /** The rows and columns of the board that are in view. */
  get visible() {
    const from = this.pointAt(this.margin, this.margin);
    const to = this.pointAt(this.margin + this.span, this.margin + this.span);
    /** @param {number} index */
    const onBoard = (index) => clamp(Math.round(index), 1, this.size);
    return {
      top: onBoard(from.row),
      bottom: onBoard(to.row),
      left: onBoard(from.col),
      right: onBoard(to.col),
    };
  }
}
