// Asking for help: a link that holds the solution, and a question as Markdown.
import { LINK_3, SAMPLE_1, SAMPLE_3 } from "../support/games.mjs";
import { clipboardOf, expect, reveal, test } from "./page.mjs";
import { program } from "./programs/programs.mjs";
import { check, settled } from "./workspace.mjs";

const WRONG = `// \`\`\` 뱀\n${program("tail-first", "javascript")}`;

test("a link holds my code on request, and a friend keeps theirs", async ({ page, open }) => {
  await open(LINK_3);
  await (await reveal(page, "#code")).fill(WRONG);
  await page.click("#share");
  await expect(page.locator("#share-holds")).toContainText("not your code");
  expect(await clipboardOf(page)).not.toContain("code=");
  await page.check("#share-code");
  await expect(page.locator("#share-status")).toContainText("with your code");
  const link = await clipboardOf(page);

  await (await reveal(page, "#copy-embed")).click();
  await page.click("#share");
  await expect(page.locator("#share-panel")).toBeHidden();
  expect(await clipboardOf(page)).toMatch(/^<iframe (?!.*code=)/);

  await page.fill("#code", "print('the friend')");
  await page.fill("#input", SAMPLE_1);
  await page.goto("about:blank");
  await open("", link);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await expect(page.locator("#code")).toHaveValue(WRONG);
    await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
    await expect(page.locator("#code-note")).toContainText("only when you press Check");
    await expect(page.locator("#find-intro")).toBeVisible();
  }
  await page.click("#check");
  expect(await settled(page)).toBe("wrong");
  const kept = await page.evaluate(() => JSON.stringify(localStorage));
  expect(kept).not.toContain("뱀\\\\nconst");
  await page.click("#recover-code");
  await page.click("#recover");
  await expect(page.locator("#code")).toHaveValue("print('the friend')");
  await expect(page.locator("#input")).toHaveValue(SAMPLE_1);
  await expect(page).not.toHaveURL(/code=/);

  await open("", link.slice(0, -9));
  await expect(page.locator("#verdict")).toContainText("cut short");
  await expect(page.locator("#code")).toHaveValue("print('the friend')");
  await page.fill("#input", link);
  await page.click("#check-pasted");
  await expect(page.locator("#code")).toHaveValue(WRONG);
});

test("a question has the code, the input, both answers and the finding", async ({ page, open }) => {
  await open(LINK_3);
  await check(page, WRONG, "#run");
  await page.click("#copy-question");
  const [title, ...sections] = (await clipboardOf(page)).split("\n\n### ");
  expect(title).toBe("## Problem 3190, JavaScript. Wrong answer: 13 expected, 21 printed");
  expect(sections).toEqual([
    `Code\n\n\`\`\`\`javascript\n${WRONG}\`\`\`\``,
    `Input\n\n\`\`\`\n${SAMPLE_3}\`\`\``,
    "Expected answer\n\n```\n13\n```",
    "My output\n\n```\n21\n```",
    expect.stringMatching(/^What Snakescope saw\n\n- .*second 13.*line \d+/i),
  ]);
});
