// Redraws web/preview.png, the picture in a link's preview: node tests/browser/preview-picture.mjs
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";
import { pageFileUrl, root } from "../support/build.mjs";

const TAIL_FIRST = "#v=1&n=4&a=1.2-1.3-2.3-4.2-3.4&m=2D3D4D&t=5&mistake=tail-first&lang=ko";

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
await page.goto(pageFileUrl + TAIL_FIRST);
await page.click("#present");
await page.addStyleTag({
  content: "#player > :not(#stage) { display: none !important } #stage { --caption: 28px }",
});
await page.waitForTimeout(500);
await page.screenshot({ path: join(root, "web/preview.png") });
await browser.close();
