// The gallery of common mistakes.
import { COLOURS, cellsWith, expand, expect, pictureOf, pixelsOf, test } from "./page.mjs";

test("each common mistake has a picture, and opens beside the true game", async ({
  page,
  open,
}) => {
  await open();
  await expand(page, "gallery");
  const hasPicture = (canvases) =>
    canvases.map((canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0);
  await expect
    .poll(() => page.locator("#gallery-list canvas").evaluateAll(hasPicture))
    .toEqual(Array(await page.locator("#gallery-list li").count()).fill(true));
  await page.click("[data-example=tail-first]");
  await expect(page.locator("#legend li:visible")).toHaveText(["Where the two differ"]);
  const mistaken = await pictureOf(page, "mistaken-board");
  expect(cellsWith(mistaken, 2, COLOURS.focus, 20)).toEqual(["1,1"]);
  expect(cellsWith(mistaken, 2, COLOURS.head)).toEqual(["1,1"]);
  expect(pixelsOf(await pictureOf(page, "timeline"), COLOURS.focus)).not.toEqual([]);

  await page.click("[data-example=apples-not-shifted]");
  await expect(page.locator("#departure")).toHaveText("Differs from second 0");
  const shifted = await pictureOf(page, "mistaken-board");
  expect(cellsWith(shifted, 4, COLOURS.apple)).toEqual(["2,3", "2,4", "3,4"]);
  await page.click("[data-example=grows-late]");
  await expect(page.locator("#mistaken-caption")).toContainText("its length stays 1");
  await page.click("[data-example=one-second-too-many]");
  await expect(page.locator("#departure")).toContainText("only the answer differs");
});
