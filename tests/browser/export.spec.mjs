// The PNG and the GIF, decoded.
import omggif from "omggif";
import { PNG } from "pngjs";
import { borderLaps, LINK_1 } from "../support/games.mjs";
import { COLOURS, cellsWith, downloadFrom, expect, pixelsOf, test } from "./page.mjs";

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

test("the GIF shows each second of the range, and holds the crash", async ({ page, open }) => {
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
});

test("a long game is sampled, with progress, and can be cancelled", async ({ page, open }) => {
  await open();
  await page.fill("#input", borderLaps(100, 50, 100));
  await page.click("#export");
  await page.click("#save-gif");
  await expect(page.locator("#gif-progress")).not.toHaveJSProperty("value", 0);
  await page.click("#gif-cancel");
  await expect(page.locator("#gif-status")).toHaveText("Cancelled.");

  const saved = page.waitForEvent("download", { timeout: 60_000 });
  await page.click("#save-gif");
  const gif = decodeGif(Buffer.concat(await (await (await saved).createReadStream()).toArray()));
  expect(gif.count).toBe(200);
  expect(pixelsOf(gif.frameAt(198), COLOURS.crash, 4)).toEqual([]);
  expect(pixelsOf(gif.frameAt(199), COLOURS.crash, 4).length).toBeGreaterThan(500);
});

test("a backwards range is refused", async ({ page, open }) => {
  await open(LINK_1);
  await page.click("#export");
  await page.fill("#gif-from", "8");
  await page.fill("#gif-to", "2");
  await page.click("#save-gif");
  await expect(page.locator("#gif-status")).toContainText("must not come after");
});
