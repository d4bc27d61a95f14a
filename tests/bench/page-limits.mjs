// How long the page's scripts block it while it is used on inputs at the product's limits.
import { reveal } from "../browser/page.mjs";
import { borderLaps, sweep } from "../support/games.mjs";

// 100,000 apples in the middle of the board, and 100,000 turns over ten million seconds.
function everyLimit() {
  const apples = Array.from(
    { length: 100_000 },
    (_, at) => `${200 + Math.floor(at / 500)} ${200 + (at % 500)}`,
  );
  apples[0] = "5 5";
  const turns = Array.from({ length: 100_000 }, (_, at) => `${99 * (at + 1)} D`);
  return [1000, apples.length, ...apples, turns.length, ...turns].join("\n");
}

const INPUTS = {
  "100,000 apples and turns, ten million seconds": everyLimit(),
  "a snake of 100,000 cells": sweep(316, 316),
  "the longest game that can be compared": borderLaps(1000, 1000, 199),
  "1,000 cases at N = 1,000": "1000\n0\n1\n999 D\n\n".repeat(1000),
  "as many lines as the box shows": `${"1\n".repeat(14_000)}\n${borderLaps(10, 1, 1)}`,
  "4 MiB of text": `${"메모 1\n".repeat(466_000)}\n${borderLaps(10, 1, 1)}`,
};

async function useEverything(page, text) {
  await page.setInputFiles("#file", {
    name: "case.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.waitForFunction(
    () => !["", "9"].includes(document.getElementById("answer").textContent),
  );
  await page.click("#events > summary");
  await page.click("#more > summary");
  for (const id of [
    "trail",
    "last",
    "previous-event",
    "by-phase",
    "back",
    "by-phase",
    "play",
    "play",
  ]) {
    await page.click(`#${id}`);
  }
  await page.keyboard.type("+++f");
  await page.click("#share");
  await page.click("#export");
  await page.click("#save-png");
  await page.keyboard.press("Escape");
  await reveal(page, "#got");
  await page.fill("#got", String((await page.textContent("#answer")) - 1));
  await page.click("[data-mistake=crash-second-not-counted]", { timeout: 60_000 });
  await page.click("#tab-watch");
  await page.keyboard.type("c[");
  await page.keyboard.type("e");
  await page.fill("#edit-row", "5");
  await page.fill("#edit-col", "5");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#undo[aria-disabled=false]", { timeout: 60_000 });
}

export async function blockingAtTheLimits(withPage, report) {
  for (const [name, text] of Object.entries(INPUTS)) {
    const longest = await withPage(async (page) => {
      await page.evaluate(() => {
        window.longest = { duration: 0 };
        new PerformanceObserver((list) => {
          for (const { duration, invoker } of list.getEntries().flatMap((entry) => entry.scripts)) {
            if (duration > longest.duration) window.longest = { duration, invoker };
          }
        }).observe({ type: "long-animation-frame" });
      });
      await useEverything(page, text);
      return page.evaluate(() =>
        nextFrame()
          .then(nextFrame)
          .then(() => longest),
      );
    });
    const figure =
      longest.duration < 50
        ? "under 50 ms"
        : `${Math.round(longest.duration)} ms (${longest.invoker})`;
    report(`Longest script with ${name}`, figure);
  }
}
