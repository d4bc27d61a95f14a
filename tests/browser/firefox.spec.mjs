// A smoke test in the system's Firefox, which Playwright cannot drive and Puppeteer can.
import puppeteer from "puppeteer-core";
import { firefoxOptions } from "../support/browsers.mjs";
import { pageFileUrl } from "../support/build.mjs";
import { LINK_3, SAMPLE_3 } from "../support/games.mjs";
import { expect, test } from "./page.mjs";

test("paste, play and link in Firefox", async ({ site }) => {
  const browser = await puppeteer.launch(firefoxOptions());
  try {
    const errors = [];
    const page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && errors.push(entry.text()));
    const read = (selector) => () => page.$eval(selector, (node) => node.value);
    await page.goto(site);
    await expect.poll(read("#answer")).toBe("9");

    // Long enough to be read in the worker.
    await page.$eval(
      "#input",
      (box, text) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
      },
      SAMPLE_3 + " ".repeat(3000),
    );
    await expect.poll(read("#answer")).toBe("13");
    await page.click("#more > summary");
    await page.select("#speed", "30");
    await page.click("#play");
    await expect.poll(() => page.evaluate(() => location.hash)).toBe(`${LINK_3}&t=13`);

    await page.goto(`${pageFileUrl}${LINK_3}&t=12`);
    await expect.poll(read("#input")).toBe(SAMPLE_3);
    await page.keyboard.press("ArrowRight");
    await expect.poll(read("#tick")).toBe("13");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
