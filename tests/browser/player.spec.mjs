// Paste, play, step, and see the crash.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { buildPreview } from "../../web/tools/preview.js";
import { pageFile, pageFileUrl } from "../support/build.mjs";
import { borderLaps, LINK_1, lines, SAMPLE_1, SAMPLE_2, SAMPLE_3 } from "../support/games.mjs";
import { COLOURS, cellsWith, expect, pictureOf, pixelsOf, press, reveal, test } from "./page.mjs";

test("the page is within its budget of 160 KB gzipped", () => {
  expect(gzipSync(readFileSync(pageFile)).length).toBeLessThanOrEqual(160_000);
});

test("it opens on a sample and asks for nothing but itself", async ({ page, open, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open();
  await expect(page.locator("#input")).toHaveValue(SAMPLE_1);
  await expect(page.locator("#answer")).toHaveText("9");
  await page.keyboard.press("End");
  expect(requests).toEqual([site]);
});

test("it works from a file, in a worker too", async ({ page, open }) => {
  await open("", pageFileUrl);
  await page.fill("#input", `${"\n".repeat(5000)}${SAMPLE_2}`);
  await expect(page.locator("#answer")).toHaveText("21");
});

test("each example plays to its ending", async ({ page, open }) => {
  const endings = [
    [9, "bottom wall at (7,4)"],
    [21, "left wall at (1,0)"],
    [13, "own tail at (1,8)"],
    [5, "own tail at (1,2)"],
    [8, "right wall at (1,5)"],
    [16, "own body at (4,4), segment 8"],
    [10000, "right wall at (1,101)"],
    [10, "no crash"],
  ];
  await open();
  await expect(page.locator("#examples option")).toHaveCount(endings.length + 1);
  for (const [index, [answer, words]] of endings.entries()) {
    await page.selectOption("#examples", { index: index + 1 });
    await expect(page.locator("#answer")).toHaveText(String(answer));
    await expect(page.locator("#ending")).toContainText(words);
  }
});

for (const [name, size, input, cell] of [
  ["the right wall", 5, lines("5/0/2/1 D/2 L"), "2,6"],
  ["the bottom wall", 6, SAMPLE_1, "7,4"],
  ["the left wall", 10, SAMPLE_2, "1,0"],
  ["the top wall", 4, lines("4/0/1/2 L"), "0,3"],
  ["the tail", 10, SAMPLE_3, "1,8"],
  ["the body", 5, lines("5/5/1 2/1 3/1 4/2 4/2 3/3/3 D/4 D/5 D"), "1,3"],
  ["the wall of the smallest board", 2, lines("2/0/1/1 D"), "3,2"],
]) {
  test(`a crash into ${name} is marked on its cell, and only then`, async ({ page, open }) => {
    await open();
    await page.fill("#input", input);
    await press(page, "#before-end");
    expect(cellsWith(await pictureOf(page), size, COLOURS.crash)).toEqual([]);
    await page.click("#forward");
    expect(cellsWith(await pictureOf(page), size, COLOURS.crash)).toEqual([cell]);
  });
}

test("apples and the head are drawn on their cells", async ({ page, open }) => {
  await open(`${LINK_1}&t=2`);
  const picture = await pictureOf(page);
  expect(cellsWith(picture, 6, COLOURS.apple)).toEqual(["2,5", "3,4", "5,3"]);
  expect(cellsWith(picture, 6, COLOURS.head)).toEqual(["1,3"]);
});

test("a game that runs out of moves does not look crashed", async ({ page, open }) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2D2&t=4");
  await expect(page.locator("#rule-name")).toHaveText("CodeTree");
  await expect(page.locator("#caption")).toContainText("no crash");
  expect(pixelsOf(await pictureOf(page), COLOURS.crash)).toEqual([]);
});

test("buttons, keys, the scrubber and the box all move through time", async ({ page, open }) => {
  const tick = page.locator("#tick");
  await open(`${LINK_1}&t=4`);
  for (const [key, second] of [
    ["ArrowRight", 5],
    ["ArrowLeft", 4],
    ["End", 9],
    ["ArrowRight", 9],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expect(tick).toHaveValue(String(second));
  }
  for (const [id, second] of [
    ["forward", 1],
    ["last", 9],
    ["back", 8],
    ["first", 0],
  ]) {
    await page.click(`#${id}`);
    await expect(tick).toHaveValue(String(second));
  }
  await page.locator("#scrubber").fill("6");
  await expect(tick).toHaveValue("6");
  await tick.fill("5");
  await expect(page.locator("#caption")).toContainText("eats the apple at (3,4)");
  await tick.fill("500");
  await expect(tick).toHaveValue("9");
});

test("keys are left alone in a field", async ({ page, open }) => {
  await open(`${LINK_1}&t=4`);
  await page.focus("#input");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#tick")).toHaveValue("4");
});

test("Space plays to the end, even after a click on another button", async ({ page, open }) => {
  await open();
  await (await reveal(page, "#speed")).selectOption("30");
  await page.click("#forward");
  await page.keyboard.press("Space");
  await expect(page.locator("#announcer")).toContainText("hits the bottom wall");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
});

test.describe("by the clock", () => {
  const playFor = async ({ page, open }, input, milliseconds) => {
    await page.clock.install();
    await open();
    await page.fill("#input", input);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.click("#play");
    await page.clock.runFor(milliseconds);
  };
  const STRAIGHT = lines("6/0/1/9 D");

  test("a long game takes about 20 seconds, and pauses", async ({ page, open }) => {
    await playFor({ page, open }, borderLaps(100, 0, 100), 2000);
    await page.click("#play");
    const second = Number(await page.inputValue("#tick"));
    expect(second).toBeGreaterThan(950);
    expect(second).toBeLessThanOrEqual(1000);
    await page.clock.runFor(1000);
    await expect(page.locator("#tick")).toHaveValue(String(second));
  });

  test("the head glides between cells", async ({ page, open }) => {
    await playFor({ page, open }, STRAIGHT, 520);
    expect(cellsWith(await pictureOf(page), 6, COLOURS.head)).toEqual(["1,2", "1,3"]);
  });

  test("with reduced motion it jumps", async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await playFor({ page, open }, STRAIGHT, 520);
    expect(cellsWith(await pictureOf(page), 6, COLOURS.head)).toEqual(["1,2"]);
  });
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ page, open }) => {
    await open();
    const { width } = await page.locator("#board").boundingBox();
    await expect(page.locator("#board")).toHaveJSProperty("width", 2 * width);
  });
});

test("the ending is told once: by the answer, or at the end by the caption", async ({
  page,
  open,
}) => {
  const widthOfEnding = async () => (await page.locator("#ending").boundingBox()).width;
  await open(LINK_1);
  expect(await widthOfEnding()).toBeGreaterThan(100);
  await page.keyboard.press("End");
  await expect(page.locator("#caption")).toContainText("hits the bottom wall");
  expect(await widthOfEnding()).toBe(1);
});

test("the projector's view has a large caption, in either tab, until Escape", async ({
  page,
  open,
}) => {
  const caption = page.locator("#caption");
  await open(LINK_1);
  for (const [index, tab] of ["watch", "find"].entries()) {
    await page.click(`#tab-${tab}`);
    await press(page, "#present");
    await expect(page.locator("#share")).toBeHidden();
    await page.keyboard.press("ArrowRight");
    await expect(caption).toContainText(`Second ${index + 1}`);
    await expect(caption).toBeInViewport({ ratio: 1 });
    const size = await caption.evaluate((node) => getComputedStyle(node).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(22);
    await page.keyboard.press("Escape");
    await expect(page.locator("#share")).toBeVisible();
  }
});

test("a link's preview has a description and a picture that the site serves", async ({
  page,
  open,
  site,
}) => {
  const content = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
  await open();
  expect(await content("title")).toContain("3190번 뱀");
  expect(await content("description")).toContain("틀리는 입력");
  const picture = await page.request.get(new URL(await content("image"), site).href);
  expect(PNG.sync.read(await picture.body())).toMatchObject({ width: 1200, height: 630 });
  const folder = mkdtempSync(join(tmpdir(), "snakescope-"));
  expect(buildPreview(folder, "https://example.org/s/index.html")).toContain(
    '"https://example.org/s/preview.png"',
  );
  rmSync(folder, { recursive: true });
});

test("the licences are inside the page, and linked only where the site is", async ({
  page,
  open,
  site,
}) => {
  await open();
  const link = await reveal(page, "#all-notices");
  expect((await page.request.get(site + (await link.getAttribute("href")))).ok()).toBe(true);
  await open("", pageFileUrl);
  await expect(await reveal(page, "#notices pre")).toContainText("Permission is hereby granted");
  await expect(link).toBeHidden();
});
