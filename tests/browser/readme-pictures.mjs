// Remakes the README's pictures from the built page: node tests/browser/readme-pictures.mjs
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";
import { root, serveSite } from "../support/build.mjs";
import { LINK_3 } from "../support/games.mjs";

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(site.url + fragment);
  await page.waitForSelector("body:not(.starting)");
  return page;
}

for (const [language, name] of [
  ["en", "screenshot.png"],
  ["ko", "screenshot.ko.png"],
]) {
  const page = await open(`${LINK_3}&lang=${language}`);
  await page.click("#tab-find");
  await page.click("#try-example");
  await page.click("#show-fix", { timeout: 120_000 });
  await page.waitForSelector("#variables > div");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, "docs", name) });
}

const page = await open(`${LINK_3}&lang=en`);
await page.click("#export");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-gif")]);
await download.saveAs(join(root, "docs/demo.gif"));
await browser.close();
await site.close();
