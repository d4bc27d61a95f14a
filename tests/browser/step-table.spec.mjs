// The table of steps, and its copies.
import { LINK_1 } from "../support/games.mjs";
import { clipboardOf, expand, expect, PHONE, test } from "./page.mjs";

test("the step table copies as Markdown and as HTML", async ({ page, open }) => {
  await open(LINK_1);
  await expand(page, "steps");
  await page.fill("#steps-from", "5");
  await page.fill("#steps-to", "6");
  await page.click("#copy-markdown");
  expect(await clipboardOf(page)).toBe(
    "| Second | Head | Heading | Event | Deque (head to tail) |\n" +
      "| --- | --- | --- | --- | --- |\n" +
      "| 5 | (3,4) | down | Eats the apple at (3,4). | (3,4) (2,4) |\n" +
      "| 6 | (4,4) | down | Pops the tail (2,4). | (4,4) (3,4) |\n",
  );
  await page.click("#zero-based");
  await page.click("#copy-html");
  await expect.poll(() => clipboardOf(page)).toContain("<tr><td>6</td><td>(3,3)</td>");
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toContain("text/html");

  await page.fill("#steps-from", "7");
  await expect(page.locator("#steps-status")).toHaveText("“From” must not come after “To”.");
  await page.fill("#steps-from", "-1");
  await expect(page.locator("#steps-status")).toHaveText("Choose a range between 0 and 9.");
  await expect(page.locator("#copy-html")).toBeHidden();
  await page.selectOption("#examples", { label: "The 10,000-second game" });
  await page.fill("#steps-to", "10000");
  await expect(page.locator("#steps-status")).toHaveText("The table stops after 1000 rows.");

  await page.setViewportSize(PHONE);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#steps-scroller")).not.toHaveJSProperty("scrollLeft", 0);
  await expect(page.locator("#tick")).toHaveValue("0");
});
