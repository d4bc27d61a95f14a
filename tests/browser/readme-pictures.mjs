// Remakes the README's pictures from the built page: node tests/browser/readme-pictures.mjs
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";
import { pageFileUrl, root } from "../support/build.mjs";
import { LINK_3 } from "../support/games.mjs";

const COIL =
  "#v=1&n=5&a=1.2-1.3-1.4-1.5-2.5-3.5-4.5-4.4-4.3-4.2-3.2-2.2-2.3-2.4-5.1&m=4D7D10D12D14D";

const browser = await chromium.launch(chromiumOptions());
async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(pageFileUrl + fragment);
  await page.waitForSelector("body:not(.starting)");
  return page;
}

for (const [language, name] of [
  ["en", "screenshot.png"],
  ["ko", "screenshot.ko.png"],
]) {
  const page = await open(`${COIL}&t=16&phase=collide&lang=${language}`);
  await page.screenshot({ path: join(root, "docs", name) });
}

const page = await open(`${LINK_3}&lang=en`);
await page.click("#export");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-gif")]);
await download.saveAs(join(root, "docs/demo.gif"));
await browser.close();
