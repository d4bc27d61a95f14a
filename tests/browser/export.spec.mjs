// The PNG and the GIF, decoded, and the links that go with them.
import omggif from "omggif";
import { PNG } from "pngjs";
import { borderLaps, LINK_1 } from "../support/games.mjs";
import {
  COLOURS,
  cellsWith,
  clipboardOf,
  downloadFrom,
  expect,
  floorOf,
  pixelsOf,
  test,
} from "./page.mjs";

function decodeGif(bytes) {
  const reader = new omggif.GifReader(bytes);
  const frameAt = (index) => {
    const data = new Uint8Array(4 * reader.width * reader.height);
    reader.decodeAndBlitFrameRGBA(index, data);
    return { width: reader.width, data, delay: reader.frameInfo(index).delay };
  };
  return { count: reader.numFrames(), frameAt };
}

test("the PNG shows the current frame", async ({ page, open }) => {
  await open(`${LINK_1}&t=9`);
  await page.click("#export");
  const picture = PNG.sync.read(await downloadFrom(page, "#save-png"));
  expect(cellsWith(picture, 6, COLOURS.crash)).toEqual(["7,4"]);
  expect(cellsWith(picture, 6, COLOURS.apple)).toEqual(["2,5", "5,3"]);
});

test("a picture has the words that the screen has", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = [];
    prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await open();
  await page.click("#export");
  await page.check("#with-deque");
  for (const [view, words] of [
    ["t=6&phase=tail", ["Second 6 · Tail", "(4,4) push", "(2,4) pop"]],
    ["t=6&mistake=turn-early", ["True game → 9", expect.stringMatching(/early → 8$/)]],
  ]) {
    await open(`${LINK_1}&${view}`);
    await downloadFrom(page, "#save-png");
    expect(await page.evaluate(() => written.splice(0))).toEqual(expect.arrayContaining(words));
  }
});

test("the GIF shows each second of the range, and holds the crash", async ({
  page,
  open,
  site,
}) => {
  await open(LINK_1);
  await page.click("#export");
  await page.fill("#gif-from", "2");
  const gif = decodeGif(await downloadFrom(page, "#save-gif"));
  const frames = Array.from({ length: gif.count }, (_, index) => gif.frameAt(index));
  expect(frames.map((frame) => cellsWith(frame, 6, COLOURS.head, 4).join())).toEqual([
    "1,3",
    "1,4",
    "2,4",
    "3,4",
    "4,4",
    "5,4",
    "6,4",
    "6,4",
  ]);
  expect(frames.map((frame) => cellsWith(frame, 6, COLOURS.crash, 4).join())).toEqual([
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "7,4",
  ]);
  expect(frames.at(-1).delay).toBeGreaterThan(4 * frames[0].delay);

  await page.click("#copy-gif-markdown");
  expect(await clipboardOf(page)).toBe(
    `[![At second 9 the head hits the bottom wall at (7,4).](snakescope-2-9.gif)](<${site}${LINK_1}&t=2>)`,
  );
});

test("a long game is sampled, can be cancelled, and keeps the look it began with", async ({
  page,
  open,
}) => {
  await open();
  await page.fill("#input", borderLaps(100, 50, 100));
  await page.click("#export");
  await page.click("#save-gif");
  await expect(page.locator("#gif-progress")).not.toHaveJSProperty("value", 0);
  await page.click("#gif-cancel");
  await expect(page.locator("#gif-status")).toHaveText("Cancelled.");

  const saved = page.waitForEvent("download", { timeout: 60_000 });
  await page.click("#save-gif");
  await page.locator("#theme").dispatchEvent("click");
  await page.keyboard.type("++");
  await expect(page.locator("#gif-running")).toBeVisible();
  const gif = decodeGif(Buffer.concat(await (await (await saved).createReadStream()).toArray()));
  expect(gif.count).toBe(200);
  expect(pixelsOf(gif.frameAt(198), COLOURS.crash, 4)).toEqual([]);
  expect(pixelsOf(gif.frameAt(199), COLOURS.crash, 4).length).toBeGreaterThan(500);
  expect(floorOf(gif.frameAt(199))).toEqual(floorOf(gif.frameAt(0)));
});

test("a backwards range is refused", async ({ page, open }) => {
  await open(LINK_1);
  await page.click("#export");
  await page.fill("#gif-from", "8");
  await page.fill("#gif-to", "2");
  await page.click("#save-gif");
  await expect(page.locator("#gif-status")).toContainText("must not come after");
});

test("chosen frames make one PNG, with the deque if asked", async ({ page, open }) => {
  await open(LINK_1);
  await page.click("#export");
  await page.fill("#frames", "0, 8 - 9");
  const sheet = PNG.sync.read(await downloadFrom(page, "#save-frames"));
  const heads = [0, 1, 2].map((index) => {
    const part = new PNG({ width: 960, height: 960 });
    PNG.bitblt(sheet, part, 960 * index, 0, 960, 960, 0, 0);
    return [COLOURS.head, COLOURS.crash].flatMap((colour) => cellsWith(part, 6, colour)).join(" ");
  });
  expect(heads).toEqual(["1,1", "6,4", "6,4 7,4"]);

  await page.check("#with-deque");
  const withDeque = PNG.sync.read(await downloadFrom(page, "#save-frames"));
  const pushed = pixelsOf(withDeque, COLOURS.head).filter(({ y }) => y > sheet.height);
  expect([...new Set(pushed.map(({ x }) => Math.floor(x / 960)))]).toEqual([1]);

  for (const text of ["", "10", "3-2", "a", "-1", "0-9, 0-9"]) {
    await page.fill("#frames", text);
    await page.click("#save-frames");
    await expect(page.locator("#frames-status")).toContainText("up to 12 seconds between 0 and 9");
  }
});

test("a notice goes when the game or the language changes", async ({ page, open }) => {
  await open(LINK_1);
  for (const change of [
    () => page.selectOption("#examples", { label: "Sample 3" }),
    () => page.click("#language"),
  ]) {
    await page.click("#export");
    await page.fill("#gif-to", "1");
    await downloadFrom(page, "#save-gif");
    await page.click("#copy-gif-markdown");
    await expect(page.locator("#gif-status")).toContainText("The GIF is ready");
    await expect(page.locator("#toast")).toHaveText("Copied.");
    await page.click("#export-panel .close");
    await change();
    expect(await page.locator("#gif-status, #toast").allTextContents()).toEqual(["", ""]);
  }
});

test("the share link and an embed's link follow the second shown", async ({ page, open }) => {
  await open(`${LINK_1}&t=4`);
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("second 4");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#share-link")).toHaveValue(/&t=5$/);
  await expect(page.locator("#embed-snippet")).toHaveValue(/t=5&/);
  await expect(page.locator("#share-status")).toBeEmpty();
  await page.click("#copy-link");
  expect(await clipboardOf(page)).toMatch(/&t=5$/);

  await page.goto("about:blank");
  await open(`${LINK_1}&t=4&embed=1`);
  await page.click("#forward");
  await expect(page.locator("#open-full")).toHaveAttribute("href", /&t=5$/);
});
