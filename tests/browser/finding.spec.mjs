// The student's own snake, and the line at which it leaves the true game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/build.mjs";
import { LINK_1, LINK_3 } from "../support/games.mjs";
import { COLOURS, cellsWith, expect, PHONE, pictureOf, reveal, test } from "./page.mjs";
import { edited, program } from "./programs/programs.mjs";
import { check, findingOn, lineWith, settled } from "./workspace.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const variable = (page, name) =>
  page.locator("#variables > div").filter({ has: page.getByText(name, { exact: true }) });

test("the example's fault is shown, stepped through and fixed", async ({ page, open }) => {
  await open();
  await (await reveal(page, "#try-example")).click();
  expect(await settled(page)).toBe("wrong");
  const source = await page.inputValue("#code");
  const { kind, second, line } = await findingOn(page);
  expect([kind, Number(line)]).toEqual(["state", lineWith(source, "snake.pop()")]);
  await expect(page.locator("#finding code").first()).toHaveText("snake");
  await expect(page.locator(".shows-fault")).toContainText("snake.pop()");
  await expect(page.locator("#tick")).toHaveValue(second);
  await expect(page.locator("#mistaken-board")).toBeVisible();
  await expect(page.locator("#output")).toHaveText(/^\d+\n$/);
  expect(page.url()).toMatch(/#v=1&n=\d+&a=[\d.-]*&m=\w+&t=\d+$/);

  await expect(page.locator("#variables .on-line dt")).toHaveCount(3);
  await expect(page.locator("#variables dt").first()).toHaveText(/^(snake|tr|tc)$/);
  await page.click("#back");
  await expect(variable(page, "t").locator("dd")).toHaveText(String(second - 1));
  await page.click("#by-line");
  await page.getByRole("button", { name: `Go to second ${second}` }).click();
  await expect(page.locator(".running")).toContainText("snake.pop()");
  await expect(page.locator("#variables .changed dt")).toContainText(["snake"]);
  await page.click("#forward");
  await expect(page.locator(".running")).toContainText("board[tr][tc] = 0");
  await expect(page.locator("#variables .changed dt")).toHaveText(["board"]);
  await expect(page.locator("#variables .on-line dt")).toHaveText([/^t[rc]$/, /^t[rc]$/, "board"]);
  await expect(variable(page, "board").locator("td.just-changed")).toHaveText(["0"]);
  await variable(page, "tr").click();
  await expect(page.locator(".running")).toContainText("snake.pop()");
  await page.click("#back");
  await expect(page.locator(".running")).toContainText("!= 1");

  await page.fill("#code", source.replace("pop()", "popleft()"));
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", {
    timeout: 60_000,
  });
  await expect(page.locator(".at-fault, .shows-fault")).toHaveCount(0);
});

for (const [language, file, right, slip] of [
  ["JavaScript", "tests/cli/programs/right.js", "body.shift()", "body.pop()"],
  ["Java", "web/listings/3190/Main.java", "pollLast()", "pollFirst()"],
  ["C++", "web/listings/3190/snake.cpp", "pop_back()", "pop_front()"],
]) {
  test(`${language}: Run follows a program on the board's input`, async ({ page, open }) => {
    test.setTimeout(240_000);
    await open("#v=1&n=6&a=1.2-1.3&m=4D");
    const source = edited(read(file), [right, slip]);
    await check(page, source, "#run");
    // It eats in seconds 1 and 2, so the first cell that it drops is in second 3.
    expect(await findingOn(page)).toEqual({
      kind: "state",
      second: "3",
      line: String(lineWith(source, slip)),
    });
  });
}

test("a right program agrees throughout, and its output is shown", async ({ page, open }) => {
  await open(LINK_3);
  const source = `console.log("<b>debug</b>");\n${program("right", "javascript")}`;
  await check(page, source, "#run");
  expect(await findingOn(page)).toEqual({ kind: "none" });
  await expect(page.locator("#output")).toHaveText("<b>debug</b>\n13");
  await expect(page.locator("#mistaken-title")).toContainText("13");
});

test("an endless loop still gets a second and a line", async ({ page, open }) => {
  await open(LINK_1);
  const source = edited(program("right", "javascript"), ["t++;", "t += 1;\nwhile (t === 4) {}"]);
  expect(await check(page, source, "#run")).toBe("timeout");
  expect(await findingOn(page)).toEqual({
    kind: "crash",
    second: "4",
    line: String(lineWith(source, "t === 4")),
  });
});

test("a program with no snake is not guessed at, and a variable can be chosen", async ({
  page,
  open,
}) => {
  await open(LINK_1);
  await check(
    page,
    "let cnt = 0, nx = 0;\nwhile (cnt < 5) { cnt++; nx++; }\nconsole.log(cnt);",
    "#run",
  );
  expect(await findingOn(page)).toEqual({ kind: "unknown" });
  await expect(page.locator("#mistaken-board")).toBeHidden();

  const withTrail = edited(
    program("right", "javascript"),
    ["const snake =", "const trail = [[0, 0]];\nconst snake ="],
    ["snake.push([r, c]);", "snake.push([r, c]);\ntrail.push([r, c]);"],
  );
  await check(page, withTrail, "#run");
  await expect(await reveal(page, "#role-body")).toHaveValue("snake");
  const snakeCells = async () => {
    await page.click("#last");
    return cellsWith(await pictureOf(page, "mistaken-board"), 6, COLOURS.body);
  };
  expect(await snakeCells()).not.toContain("1,2");
  await page.selectOption("#role-body", "trail");
  await expect.poll(snakeCells).toContain("1,2");
});

test("on a phone the finding comes first, then the code, the boards and the values", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  await open();
  await check(page, program("start-not-body", "javascript"));
  const tops = [];
  for (const id of ["finding", "my-code", "mistaken-board", "variables"])
    tops.push((await page.locator(`#${id}`).boundingBox()).y);
  expect(tops).toEqual([...tops].sort((a, b) => a - b));
  await expect(page.locator("#finding")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});
