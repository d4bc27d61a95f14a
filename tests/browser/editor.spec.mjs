// Drawing a case.
import { LINK_1, lines, SAMPLE_1 } from "../support/games.mjs";
import { expect, pointOf, press, test } from "./page.mjs";

test("clicks place and remove apples in the chosen case alone, with undo", async ({
  page,
  open,
}) => {
  const paste = (second) => `첫째\n${SAMPLE_1}\n예제 2\n${lines(second)}끝`;
  const input = page.locator("#input");
  await open();
  await page.fill("#input", paste("# 4/# 0/# 1/# 2 D"));
  await page.locator("#cases button").nth(1).click();
  await press(page, "#edit");
  await page.mouse.click(...(await pointOf(page, 4, 2, 3)));
  await expect(input).toHaveValue(paste("# 4/# 1/# 2 3/# 1/# 2 D"));
  await page.mouse.click(...(await pointOf(page, 4, 4, 1)));
  await page.mouse.click(...(await pointOf(page, 4, 2, 3)));
  await expect(input).toHaveValue(paste("# 4/# 1/# 4 1/# 1/# 2 D"));
  await page.click("#undo");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(input).toHaveValue(paste("# 4/# 1/# 2 3/# 1/# 2 D"));
});

test("steering from any second writes the turns", async ({ page, open }) => {
  await open();
  await page.fill("#tick", "4");
  await press(page, "#edit");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.click("#steer-up");
  await expect(page.locator("#input")).toHaveValue(lines("6/3/3 4/2 5/5 3/3/3 D/4 D/6 D"));
  await expect(page.locator("#tick")).toHaveValue("7");
  await expect(page.locator("#answer")).toHaveText("8");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#toast")).toContainText("never straight back");
});

test("at a turn, steering goes by the heading that is drawn", async ({ page, open }) => {
  await open(`${LINK_1}&t=2`);
  await page.keyboard.press("e");
  await page.press("#scrubber", "ArrowRight");
  await expect(page.locator("#tick")).toHaveValue("3");
  await page.click("#steer-up");
  await expect(page.locator("#toast")).toContainText("never straight back");
  await expect(page.locator("#input")).toHaveValue(SAMPLE_1);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#input")).toHaveValue(lines("6/3/3 4/2 5/5 3/2/3 D/4 D"));
  await expect(page.locator("#tick")).toHaveValue("5");
});

test("under CodeTree, steering writes moves", async ({ page, open }) => {
  await open("#v=1&p=codetree&n=3&a=&m=");
  await page.keyboard.press("e");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("#input")).toHaveValue(lines("3 0 2/D 2/R 1"));
});

test("apples and the size can be set by keyboard", async ({ page, open }) => {
  await open();
  await page.keyboard.press("e");
  await page.fill("#edit-size", "4");
  for (const key of ["Tab", "2", "Tab", "1", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#input")).toHaveValue(lines("4/2/3 4/2 1/3/3 D/15 L/17 D"));
});

test("after Clear there is an empty board to draw on", async ({ page, open }) => {
  await open();
  await page.click("#clear");
  await press(page, "#edit");
  await page.mouse.click(...(await pointOf(page, 8, 2, 3)));
  await expect(page.locator("#input")).toHaveValue(lines("8/1/2 3/0"));
});

test("after N and Enter the arrows steer", async ({ page, open }) => {
  await open(`${LINK_1}&t=1`);
  await page.keyboard.press("e");
  await page.fill("#edit-size", "5");
  for (const key of ["Enter", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator("#input")).toHaveValue(lines("5/3/3 4/2 5/5 3/1/1 D"));
  await page.fill("#edit-size", "4");
  await page.keyboard.press("Enter");
  await expect(page.locator("#toast")).toContainText("Removed 2 apples");
});

test("steering along the old path replaces the later turns too", async ({ page, open }) => {
  await open(`${LINK_1}&t=4`);
  for (const key of ["e", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator("#input")).toHaveValue(lines("6/3/3 4/2 5/5 3/1/3 D"));
  await expect(page.locator("#toast")).toContainText("after second 4");
});

test("a click on a cell that the snake has passed says what changed", async ({ page, open }) => {
  await open(`${LINK_1}&t=8`);
  await page.keyboard.press("e");
  await page.mouse.click(...(await pointOf(page, 6, 3, 4)));
  await expect(page.locator("#toast")).toContainText(/Removed the apple at \(3,4\).* second 5/);
  await page.mouse.click(...(await pointOf(page, 6, 1, 3)));
  await expect(page.locator("#toast")).toContainText(/Added an apple at \(1,3\).* second 2/);
});
