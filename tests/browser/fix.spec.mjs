// The fix: its line, its diff, and applying it.
import { corpusProgram } from "../support/slips.mjs";
import { clipboardOf, expect, reveal, test } from "./page.mjs";
import { edited } from "./programs/programs.mjs";
import { check, lineWith, settled } from "./workspace.mjs";

const RIGHT = corpusProgram("fs-grid.js");
const WRONG = edited(RIGHT, ["(dir + 3)", "(dir - 1)"]);

test("a fix names its line, shows itself on request, and can be applied and undone", async ({
  page,
  open,
}) => {
  await open();
  expect(await check(page, WRONG)).toBe("crash");
  const fix = page.locator("#fix");
  await expect(fix).toHaveAttribute("data-state", "found");
  await expect(fix).toHaveAttribute("data-line", String(lineWith(WRONG, "dir - 1")));
  await expect(page.locator(".at-fault")).toContainText("dir - 1");
  await expect(page.locator(".shows-fault")).toContainText("board[nr][nc]");
  await expect(page.locator("#verdict")).not.toContainText("left turn");

  await expect(page.locator("#fix-diff")).toBeHidden();
  await page.click("#show-fix");
  await expect(page.locator("#fix-diff del")).toContainText("(dir - 1)");
  await expect(page.locator("#fix-diff ins")).toContainText("(dir + 3)");
  await page.click("#copy-question");
  expect(await clipboardOf(page)).toMatch(/Line 42: `\(dir - 1\) % 4` can be negative/);

  await page.click("#apply-fix");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass");
  await expect(page.locator("#code")).toHaveValue(RIGHT);
  await expect(page.locator(".at-fault")).toHaveCount(0);
  await page.click("#undo-fix");
  await expect(page.locator("#code")).toHaveValue(WRONG);
  await expect(fix).toHaveAttribute("data-state", "found");

  await page.fill("#code", `${WRONG}// typed since\n`);
  await expect(page.locator("#apply-fix")).toBeDisabled();
});

test("cancelling the search keeps the verdict, and brings the general advice", async ({
  page,
  open,
}) => {
  await open();
  await (await reveal(page, "#code")).fill(WRONG);
  await page.evaluate(() => {
    const fix = document.getElementById("fix");
    const cancel = () =>
      fix.dataset.state === "searching" && document.getElementById("check-cancel").click();
    new MutationObserver(cancel).observe(fix, { attributes: true });
  });
  await page.click("#check");
  expect(await settled(page)).toBe("crash");
  await expect(page.locator("#fix")).toHaveAttribute("data-state", "none");
  await expect(page.locator("#fix")).toContainText("cancelled");
  await expect(page.locator("#verdict")).toContainText("left turn");
  await expect(page.locator(".at-fault")).toHaveCount(0);
});

test("a C++ fix is found among edits that share a compilation", async ({ page, open }) => {
  test.setTimeout(240_000);
  await open();
  const right = corpusProgram("time-stamps.codetree.cpp");
  expect(await check(page, edited(right, ["] < len", "] <= len"]))).toBe("wrong");
  await page.click("#apply-fix");
  await expect(page.locator("#code")).toHaveValue(right);
});
