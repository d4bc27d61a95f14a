// Reading a run: its output, its errors, the captions, and what is offered afterwards.
import { LINK_1, LINK_3 } from "../support/games.mjs";
import { expect, PHONE, test } from "./page.mjs";
import { edited, program } from "./programs/programs.mjs";
import { check } from "./workspace.mjs";

const RIGHT = program("right", "javascript");

test("the output keeps its rows, has its middle, and follows the steps", async ({ page, open }) => {
  await open(LINK_3);
  const source = edited(RIGHT, [
    "t++;",
    't++;\nconsole.log("second " + t + " .".repeat(200)); console.error("note " + t);',
  ]);
  await check(page, source, "#run");
  const output = page.locator("#output");
  await expect(output).toContainText(/second 1 .*second 7 .*second 13 /s);
  await expect(page.locator("#error-output")).toContainText("note 13");
  const { clientWidth, scrollWidth } = await output.evaluate(({ clientWidth, scrollWidth }) => ({
    clientWidth,
    scrollWidth,
  }));
  expect(clientWidth).toBeGreaterThan(240);
  expect(scrollWidth).toBeGreaterThan(2000);

  await page.fill("#tick", "3");
  await page.keyboard.press("Enter");
  await expect(page.locator("#output-title")).toHaveText("My output so far");
  await expect(output).toContainText("second 3 ");
  await expect(output).not.toContainText("second 5 ");
  await page.click("#whole-output");
  await expect(output).toContainText("second 13 ");
  await page.click("#enlarge-output");
  await expect(page.locator("#variables")).toBeHidden();
});

test("a crash leads with its error, and a phone quotes the whole line", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  await open(LINK_1);
  await check(page, `const unusuallyLongName = [1, 2, 3].map((it) => it + 1).culprit.length;`);
  await expect(page.locator("#verdict h2 + p")).toHaveText(/^TypeError: .*length/);
  const quote = page.locator(".quoted-line code").first();
  await expect(quote).toContainText("culprit");
  expect(await quote.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  await expect(quote).toBeInViewport({ ratio: 1 });
});

test("the longest captions fit their boxes, also in full screen", async ({ page, open }) => {
  const spill = () =>
    page.locator("#caption").evaluate((node) => node.scrollHeight - node.clientHeight);
  await open(`${LINK_3}&t=13&mistake=tail-first`);
  await page.click("#tab-find");
  for (const size of [
    [1366, 657],
    [1100, 600],
    [1920, 1080],
    [360, 740],
  ]) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    for (const key of ["language", "present", "language", "present"]) {
      await page.locator(`#${key}`).dispatchEvent("click");
      expect(await spill(), `${size} after ${key}`).toBe(0);
    }
  }
});

test("a pass leads on, and Recent tells the versions apart", async ({ page, open }) => {
  await open();
  const slipped = edited(RIGHT, ["r >= n", "r > n"]);
  await check(page, slipped);
  await expect(page.locator("#next-steps")).toBeHidden();
  expect(await check(page, RIGHT)).toBe("pass");
  await page.getByRole("button", { name: "No. 2" }).click();
  await expect(page.locator("#code")).toHaveValue(/turns\[x\]/);
  await expect(page.locator("#verdict")).toContainText("one bug");

  await page.click("#code-recent > summary");
  await expect(page.locator("#code-recent .plain")).toHaveText([
    /r >= n.*Passed · JavaScript/,
    /r > n.*Crash · JavaScript/,
  ]);
  await page.locator("#code-recent .plain").first().click();
  await page.click("#check");
  await page.getByRole("button", { name: /rules of CodeTree/ }).click();
  await expect(page.locator("#code-rules")).toHaveValue("codetree");
  await expect(page.locator("#input")).toHaveValue(/^4 3 6\n/);
  await expect(page.locator("#code")).toHaveValue(RIGHT);
});
