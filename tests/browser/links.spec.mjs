// The address, Share and embeds.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pageBuild, root } from "../support/build.mjs";
import { borderLaps, LINK_1, LINK_3, SAMPLE_1, SAMPLE_2, SAMPLE_3 } from "../support/games.mjs";
import { clipboardOf, downloadFrom, expand, expect, test } from "./page.mjs";

test("Share copies a link that opens the same game at the same second", async ({
  page,
  open,
  site,
}) => {
  await open();
  await page.fill("#input", SAMPLE_3);
  await page.fill("#tick", "12");
  await page.click("#share");
  await expect(page.locator("#share-status")).toContainText("second 12");
  await expect(page.locator("#share-local")).toContainText("only works on this computer");
  const link = await clipboardOf(page);
  expect(link).toBe(`${site}${LINK_3}&t=12`);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await open("", link);
  await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  await expect(page.locator("#tick")).toHaveValue("12");
});

test("without a clipboard the link is selected for copying by hand", async ({
  page,
  open,
  site,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  await open();
  await page.click("#share");
  await expect(page.locator("#share-link")).toBeFocused();
  await expect(page.locator("#share-link")).toHaveValue(site + LINK_1);
  await expect(page.locator("#share-status")).toContainText("copy the selected text");
});

test("the build's public address starts shared links", async ({ page, open }, info) => {
  const env = { ...process.env, SNAKESCOPE_PUBLIC_URL: "https://example.org/snake/" };
  const tool = join(root, "web/tools/build.js");
  execFileSync(process.execPath, [tool, join(pageBuild, "wasm/bin"), info.outputPath()], { env });
  await open("", pathToFileURL(info.outputPath("index.html")).href);
  await page.click("#share");
  await expect(page.locator("#share-link")).toHaveValue(`https://example.org/snake/${LINK_1}`);
  await expect(page.locator("#share-local")).toBeHidden();
});

test("a link pasted into the box opens at its second", async ({ page, open }) => {
  await open();
  await page.fill("#input", `file:///somewhere/else/index.html${LINK_3}&t=5`);
  await expect(page.locator("#answer")).toHaveText("13");
  await expect(page.locator("#tick")).toHaveValue("5");
});

test("typing and stepping add no history; a new fragment and Back load their games", async ({
  page,
  open,
}) => {
  await open();
  const entries = await page.evaluate(() => history.length);
  await page.fill("#input", `// mine\n${SAMPLE_2}`);
  await page.click("#forward");
  await expect(page).toHaveURL(/n=10.*&t=1$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await open(`${LINK_1}&t=999`);
  await expect(page.locator("#input")).toHaveValue(SAMPLE_1);
  await expect(page.locator("#tick")).toHaveValue("9");
  await page.goBack();
  await expect(page.locator("#input")).toHaveValue(`// mine\n${SAMPLE_2}`);
  await expect(page.locator("#tick")).toHaveValue("1");
});

test("fast stepping keeps under Safari's limit, and the address catches up", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open();
  await page.fill("#input", borderLaps(100, 0, 100));
  await page.clock.pauseAt(Date.now() + 600_000);
  const writes = await page.evaluate(async () => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...args) => replaceState(...args) || count++;
    for (let step = 0; step < 300; step++) await document.getElementById("forward").click();
    return count;
  });
  expect(writes).toBeLessThanOrEqual(20);
  await page.clock.runFor(500);
  await expect(page).toHaveURL(/&t=300$/);
});

for (const [fragment, words] of [
  ["#v=2&n=6&a=&m=3D", "format “2”"],
  ["#v=1&n=6&a=3.4-2.", "cut short"],
  ["#v=1&n=6&a=3.x&m=3D", "damaged"],
  ["#v=1&n=6&a=9.9&m=3D", "off the 6×6 board"],
]) {
  test(`${fragment} gets a message and no game`, async ({ page, open, site }) => {
    await open(fragment);
    await expect(page.locator("#message")).toContainText(words);
    await expect(page.locator("#answer")).toHaveText("");
    await expect(page).toHaveURL(site + fragment);
  });
}

test("what a link bends is said once", async ({ page, open }) => {
  await open("#v=1&n=6&m=5D0L");
  await expect(page.locator("#message li")).toHaveText([
    /no list of apples/,
    /out of order/,
    /never happens/,
  ]);
});

test("a long link gets a warning and the offer of a file", async ({ page, open }) => {
  const input = borderLaps(100, 100, 400);
  await open();
  await page.fill("#input", input);
  await expect(page.locator("#answer")).toHaveText("39700");
  await page.click("#share");
  await expect(page.locator("#share-length")).toContainText("at 2000");
  expect(String(await downloadFrom(page, "#save-input"))).toBe(input);
});

test("the embed snippet plays in a loop, and touches neither history nor storage", async ({
  page,
  open,
  site,
}) => {
  await open();
  await page.fill("#input", "2 0 1 1 D");
  await page.click("#share");
  await expand(page, "embedding");
  await page.check("#embed-autoplay");
  await page.check("#embed-loop");
  const snippet = await page.inputValue("#embed-snippet");

  const host = new URL("/blog.html", site).href;
  await page.route(host, (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${snippet}` }),
  );
  await page.addInitScript(() => {
    window.touched = [];
    history.replaceState = history.pushState = () => touched.push("history");
    Storage.prototype.getItem = Storage.prototype.setItem = () => touched.push("storage");
  });
  await page.goto(host);
  const embed = page.frameLocator("iframe");
  await expect(embed.locator("#board")).toBeInViewport({ ratio: 1 });
  await expect(embed.locator("#play")).toBeInViewport({ ratio: 1 });
  await expect(embed.locator("#input")).toBeHidden();
  await expect(embed.locator("#share")).toBeHidden();
  const reaches = (test) => page.frames()[1].waitForFunction(test);
  await reaches(() => document.getElementById("tick").value === "3");
  await reaches(() => document.getElementById("tick").value !== "3");
  await embed.locator("#last").click();
  expect(await page.frames()[1].evaluate(() => window.touched)).toEqual([]);
  await expect(embed.locator("#open-full")).toHaveAttribute("href", `${site}#v=1&n=2&a=&m=1D&t=3`);
});
