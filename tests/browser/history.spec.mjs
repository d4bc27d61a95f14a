// A game's past at a glance: the timeline's marks and the head's trail.
import { LINK_1 } from "../support/games.mjs";
import { COLOURS, cellsWith, expect, pictureOf, pixelsOf, test } from "./page.mjs";

test("events are marked on the timeline, and keys jump between them", async ({ page, open }) => {
  await open(LINK_1);
  const timeline = await pictureOf(page, "timeline");
  const secondOf = (colour) => {
    const marks = pixelsOf(timeline, colour, 2);
    return Math.round((9 * marks[marks.length >> 1].x) / timeline.width);
  };
  expect([secondOf([0x5a, 0x66, 0x61]), secondOf(COLOURS.apple), secondOf(COLOURS.crash)]).toEqual([
    3, 5, 9,
  ]);
  for (const [key, second] of [
    ["]", 3],
    ["]", 5],
    ["]", 9],
    ["[", 5],
    ["c", 8],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#tick")).toHaveValue(String(second));
  }
  await page.keyboard.press("?");
  await expect(page.locator("#keys")).toContainText("Previous, next apple or turn");
  await expect(page.locator("#keys")).toBeVisible();
});

test("the trail shows where the head has been", async ({ page, open }) => {
  await open(`${LINK_1}&t=4`);
  await page.keyboard.press("t");
  expect(cellsWith(await pictureOf(page), 6, COLOURS.body)).toEqual(["1,1", "1,2", "1,3", "1,4"]);
});
