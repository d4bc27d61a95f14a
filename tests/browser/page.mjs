// The fixtures of the page's tests, and ways to look at what it draws.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { serveSite } from "../support/build.mjs";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  // Opens the page, and fails the test on anything that the page logs as an error.
  open: async ({ page, context, site }, use) => {
    const errors = [];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && errors.push(entry.text()));
    await use(async (fragment = "", address = site) => {
      await page.goto(address + fragment);
      await page.waitForSelector("body:not(.starting)");
    });
    expect(errors).toEqual([]);
  },
});

export const PHONE = { width: 360, height: 740 };

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

export const expand = (page, id) => page.click(`#${id} > summary`);

export async function downloadFrom(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFile(await download.path());
}

export async function pictureOf(page, id = "board") {
  const url = await page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

// The light theme's colours.
export const COLOURS = {
  floor: [0xfb, 0xfc, 0xf9],
  wall: [0x46, 0x51, 0x4d],
  head: [0x0b, 0x6b, 0x57],
  body: [0x3f, 0xa7, 0x8a],
  apple: [0x8f, 0xba, 0x12],
  crash: [0xd1, 0x1f, 0x3c],
  focus: [0x24, 0x59, 0xd6],
};

export function pixelsOf({ width, data }, [red, green, blue], tolerance = 0) {
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    if (
      Math.abs(data[at] - red) <= tolerance &&
      Math.abs(data[at + 1] - green) <= tolerance &&
      Math.abs(data[at + 2] - blue) <= tolerance
    ) {
      found.push({ x: (at / 4) % width, y: Math.floor(at / 4 / width) });
    }
  }
  return found;
}

// The floor's edges, measured in the picture and not taken from the page's own geometry:
// the first long run of wall colour starts the band, and the band is equally thick all round.
export function floorOf(picture) {
  const wall = pixelsOf(picture, COLOURS.wall, 3);
  const edges = (axis) => {
    const counts = new Map();
    for (const pixel of wall) counts.set(pixel[axis], (counts.get(pixel[axis]) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const band = [...counts].filter(([, count]) => count > 0.45 * most).map(([at]) => at);
    const middle = (Math.min(...band) + Math.max(...band)) / 2;
    return [
      Math.max(...band.filter((at) => at < middle)) + 1,
      Math.min(...band.filter((at) => at > middle)),
    ];
  };
  const [[left, right], [top, bottom]] = [edges("x"), edges("y")];
  return { left, right, top, bottom };
}

// The cells, as "row,col", that hold a fair amount of the colour. The wall is 0 and size + 1.
export function cellsWith(picture, size, colour, tolerance = 0) {
  const { left, right, top, bottom } = floorOf(picture);
  const indexOf = (at, from, to) =>
    Math.max(0, Math.min(size + 1, Math.floor(((at + 0.5 - from) / (to - from)) * size) + 1));
  const counts = new Map();
  for (const { x, y } of pixelsOf(picture, colour, tolerance)) {
    const cell = `${indexOf(y, top, bottom)},${indexOf(x, left, right)}`;
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const most = Math.max(0, ...counts.values());
  return [...counts]
    .filter(([, count]) => count > most / 4)
    .map(([cell]) => cell)
    .sort();
}

// Where a cell's middle lies on the page.
export async function pointOf(page, size, row, col) {
  const picture = await pictureOf(page);
  const { left, right, top, bottom } = floorOf(picture);
  const box = await page.locator("#board").boundingBox();
  const scale = box.width / picture.width;
  return [
    box.x + scale * (left + ((col - 0.5) * (right - left)) / size),
    box.y + scale * (top + ((row - 0.5) * (bottom - top)) / size),
  ];
}

// Opens the tab, the <details> and the popover that hold an element, as a user would.
export async function reveal(page, selector) {
  const target = page.locator(selector).first();
  const openers = await target.evaluate((node) => {
    const found = [];
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      const { id } = parent;
      if (parent.matches("[role=tabpanel][hidden]")) found.unshift(`[aria-controls=${id}]`);
      if (parent.matches("details:not([open])")) found.unshift(`#${id} > summary`);
      if (parent.matches("[popover]:not(:popover-open)")) found.unshift(`[popovertarget=${id}]`);
    }
    return found;
  });
  for (const opener of openers) await page.locator(opener).first().click();
  return target;
}

export const press = async (page, selector) => (await reveal(page, selector)).click();
