// Where each cell lies on a square picture, for a given camera.

import { clamp } from "../base/dom.js";

/** @import { Cell } from "../core/types.js" */
/** @import { Camera } from "../base/state.js" */

const LARGEST_ZOOMED_CELL = 64;

export class Layout {
  /**
   * @param {number} size The board's side in cells.
   * @param {number} pixels The picture's side.
   * @param {Camera} camera
   * @param {boolean} [isThumbnail] It has no row and column numbers to leave room for.
   */
  constructor(size, pixels, camera, isThumbnail = false) {
    this.size = size;
    this.pixels = pixels;
    /** The numbers' height in pixels. It grows with the picture, for a projector. */
    this.fontSize = Math.round(clamp(pixels / 45, 11, 22));
    /** The room that a number takes along an axis. */
    this.numberWidth = Math.ceil(this.fontSize * (0.8 + 0.6 * String(size).length));
    // A snake that runs into the wall, as on a board one cell too big, sticks out of it.
    const after = Math.ceil(Math.max(isThumbnail ? 4 : 10, pixels / Math.max(4, size) / 4));
    const before = isThumbnail ? after : Math.max(after, this.numberWidth);
    /** @param {number} cell The wall is thin, so that it does not pass for more cells. */
    const wallFor = (cell) => (isThumbnail ? 2 : clamp(cell * 0.16, 5, 14));
    const room = Math.max(1, pixels - before - after);
    // A tiny board does not fill the picture: its snake would be too big to read as one.
    const largestCell = Math.max(76, room / 4);
    const roughCell = Math.min(room / size, largestCell);
    const fitted = clamp((room - 2 * wallFor(roughCell)) / size, 0.01, largestCell);
    /** The side of the square in which board and wall are seen. */
    this.span = Math.min(room, fitted * size + 2 * wallFor(roughCell));
    /** Where that square starts, across and down. */
    this.margin = before + Math.floor((room - this.span) / 2);
    this.maxZoom = Math.max(1, LARGEST_ZOOMED_CELL / fitted);
    this.zoom = clamp(camera.zoom, 1, this.maxZoom);
    this.cell = fitted * this.zoom;
    this.wall = wallFor(roughCell * this.zoom);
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

  /** @type {(cell: Cell) => Cell} What lies beyond the wall is shown in it. */
  withinWall = ({ row, col }) => ({
    row: clamp(row, 0, this.size + 1),
    col: clamp(col, 0, this.size + 1),
  });

  /** @type {(x: number, y: number) => Cell} In fractions; round them for the cell. */
  pointAt = (x, y) => ({
    row: (y - this.top) / this.cell + 0.5,
    col: (x - this.left) / this.cell + 0.5,
  });

  /** @type {(cell: Cell) => boolean} Whether its middle is in view. */
  shows = ({ row, col }) =>
    [this.x(col), this.y(row)].every((at) => at >= this.margin && at <= this.margin + this.span);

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
