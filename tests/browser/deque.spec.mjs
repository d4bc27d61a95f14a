// The deque beside the board.
import { LINK_1, LINK_3, sweep } from "../support/games.mjs";
import { cellsWith, expect, pictureOf, pointOf, press, test } from "./page.mjs";

test("the deque shows this second's push and pop, counted from 1 or 0", async ({ page, open }) => {
  await open(`${LINK_1}&t=6`);
  const entries = page.locator("#deque [role=option]");
  await expect(entries).toHaveText(["(4,4) push", "(3,4)", "(2,4) pop"]);
  await expect(page.locator("#state dd")).toHaveText(["6", "down", "2", "2", "15 L"]);
  await page.click("#zero-based");
  await expect(entries).toHaveText(["(3,3) push", "(2,3)", "(1,3) pop"]);
  await expect(page.locator("#ending")).toContainText("(6,3)");
});

test("pointing links an entry and its cell, both ways and by keyboard", async ({ page, open }) => {
  const INK = [0x1b, 0x24, 0x21];
  const markedCells = async () =>
    cellsWith(await pictureOf(page), 10, INK).filter((cell) => !/^0,|,0$/.test(cell));
  await open(`${LINK_3}&t=12`);
  await page.hover("#entry-2");
  expect(await markedCells()).toEqual(["3,9"]);
  await page.mouse.move(...(await pointOf(page, 10, 1, 9)));
  await expect(page.locator("#deque [aria-selected]")).toHaveText("(1,9)");
  await page.focus("#deque");
  await page.keyboard.press("ArrowUp");
  expect(await markedCells()).toEqual(["2,9"]);
});

test("a long body lists its ends, and opens where it is pointed at", async ({ page, open }) => {
  await open();
  await page.fill("#input", sweep(20, 20));
  await expect(page.locator("#answer")).toHaveText("400");
  await press(page, "#before-end");
  await expect(page.locator("#deque [role=option]")).toHaveCount(16);
  await expect(page.locator("#deque")).toContainText("384 more");
  await page.mouse.move(...(await pointOf(page, 20, 10, 10)));
  await expect(page.locator("#deque [aria-selected]")).toHaveText("(10,10)");
});
