// Geometry of a stroke: a line along the grid, given by its ends and corners.

/** @import { Cell, Cells, Heading } from "../core/types.js" */

/** @type {Record<Heading, number>} */
export const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

/** @type {(cells: Cells, index: number) => Cell} */
export const cellAt = (cells, index) => ({ row: cells[2 * index], col: cells[2 * index + 1] });

/** @type {(cells: Cells) => Cell[]} */
export const listOf = (cells) =>
  Array.from({ length: cells.length / 2 }, (_, index) => cellAt(cells, index));

/** @type {(a: Cell, b: Cell) => number} */
export const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

/** @type {(a: Cell, b: Cell, share: number) => Cell} */
export const between = (a, b, share) => ({
  row: a.row + (b.row - a.row) * share,
  col: a.col + (b.col - a.col) * share,
});

/** @type {(from: Cell, to: Cell) => number} */
export const angleOf = (from, to) => Math.atan2(to.row - from.row, to.col - from.col);

/**
 * The point that lies `steps` along the stroke.
 * @param {Cells} stroke
 * @param {number} steps
 */
export function pointAlong(stroke, steps) {
  let from = cellAt(stroke, 0);
  let left = steps;
  for (let index = 1; index < stroke.length / 2; index++) {
    const to = cellAt(stroke, index);
    const length = distance(from, to);
    if (left <= length) {
      return {
        row: from.row + Math.sign(to.row - from.row) * left,
        col: from.col + Math.sign(to.col - from.col) * left,
      };
    }
    left -= length;
    from = to;
  }
  return from;
}

/** @type {(stroke: Cells) => Cells} Every cell of the stroke, not only its corners. */
export function cellsAlong(stroke) {
  const corners = listOf(stroke);
  const cells = [corners[0]];
  for (let index = 1; index < corners.length; index++) {
    const [from, to] = [corners[index - 1], corners[index]];
    const length = distance(from, to);
    for (let steps = 1; steps <= length; steps++) cells.push(between(from, to, steps / length));
  }
  return Int32Array.from(cells.flatMap(({ row, col }) => [Math.round(row), Math.round(col)]));
}

/**
 * How many steps along the stroke the cell lies, or -1.
 * @param {Cells} stroke
 * @param {Cell} cell
 */
export function stepsTo(stroke, cell) {
  let from = cellAt(stroke, 0);
  let steps = 0;
  for (let index = 0; index < stroke.length / 2; index++) {
    const to = cellAt(stroke, index);
    const length = distance(from, to);
    if (distance(from, cell) + distance(cell, to) === length) return steps + distance(from, cell);
    steps += length;
    from = to;
  }
  return -1;
}
