// The board, given frames that only a student's program makes.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { cellsAlong } from "../../web/src/board/strokes.js";
import { root } from "../support/build.mjs";
import { COLOURS, cellsWith, expect, pictureOf, test } from "./page.mjs";

const SIZE = 5;
// The snake's colour at the strength of a grid's mark, on the floor.
const MARK = COLOURS.floor.map((floor, at) => floor + 0.35 * (COLOURS.body[at] - floor));

const FRAMES = {
  "a grid that differs from the deque": [
    { head: { row: 1, col: 3 }, body: [[1, 3, 1, 1]], marks: [1, 2, 1, 3, 4, 4] },
    { head: ["1,3"], body: ["1,1", "1,2"], marks: ["1,2", "1,3", "4,4"] },
  ],
  "a torn body": [
    {
      head: { row: 2, col: 2 },
      body: [
        [2, 2],
        [4, 1],
        [5, 4, 5, 5],
      ],
    },
    { head: ["2,2"], body: ["4,1", "5,4", "5,5"] },
  ],
  "marks, with neither head nor body": [
    { head: null, body: [], marks: [3, 3] },
    { head: [], marks: ["3,3"] },
  ],
  "a head far off the board, which sticks out of the wall on both sides": [
    { head: { row: 3, col: 2e9 }, body: [[3, 2e9, 3, 5]] },
    { head: ["3,5", "3,6"], body: ["3,5"] },
  ],
};

test("it draws any snake that a program may hold", async ({ page, open }) => {
  const contents = `export * from "./draw.js"; export * from "./palette.js";`;
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: join(root, "web/src/board") },
    bundle: true,
    write: false,
    globalName: "drawing",
  }).outputFiles;
  await open();
  await page.evaluate(`${bundle.text}; window.drawing = drawing; 0`);
  for (const [name, [given, expected]] of Object.entries(FRAMES)) {
    await page.locator("#board").evaluate(
      (canvas, [{ head, body, marks }, size]) => {
        const frame = {
          head,
          heading: "right",
          length: body.length,
          body: body.map((stroke) => Int32Array.from(stroke)),
          marks: marks && Int32Array.from(marks),
          apples: new Int32Array(),
        };
        const camera = { zoom: 1, row: 1, col: 1 };
        const view = { size, pixels: canvas.width, camera, motion: 1, marks: frame.marks };
        drawing.drawBoard(canvas.getContext("2d"), frame, view, drawing.currentPalette());
      },
      [given, SIZE],
    );
    const picture = await pictureOf(page);
    const cells = (colour, tolerance) => cellsWith(picture, SIZE, colour, tolerance);
    const marks = given.marks && cells(MARK, 2);
    expect({ head: cells(COLOURS.head), body: cells(COLOURS.body), marks }, name).toMatchObject(
      expected,
    );
  }
});

test("a right grid marks every cell between the body's corners", () => {
  expect([...cellsAlong(Int32Array.of(2, 1, 2, 4, 1, 4))]).toEqual([2, 1, 2, 2, 2, 3, 2, 4, 1, 4]);
  expect([...cellsAlong(Int32Array.of(1, 1))]).toEqual([1, 1]);
});
