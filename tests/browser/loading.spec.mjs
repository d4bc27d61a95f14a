// Check on a network that fails, and on a site that is published again under an open page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageBuild } from "../support/build.mjs";
import { expect, reveal, test } from "./page.mjs";
import { listen } from "./runner-site.mjs";
import { check, settled } from "./workspace.mjs";

// Its syntax error is a verdict that needs every file, and no hunt.
const SOURCE = 'const input = require("fs").readFileSync(0);\nconsole.log(input +);';
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css" };

// Serves the site, and lets browsers keep every file. `change` gives a body, or null for a 404.
const it = test.extend({
  host: async ({ page }, use) => {
    const host = await listen((request, response) => {
      const path = request.url.split("?")[0];
      const body = host.change(path, readFileSync(join(pageBuild, "site", path)));
      if (body === null) return response.writeHead(404).end("Not found");
      const type = TYPES[path.split(".").at(-1)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
    });
    host.change = (_, body) => body;
    host.visit = () => page.goto(`${host.url}/index.html`);
    const errors = [];
    page.on("pageerror", ({ name, message }) => name === "SyntaxError" || errors.push(message));
    await use(host);
    host.close();
    expect(errors).toEqual([]);
  },
});

const cut = (body) => body.subarray(0, body.length >> 1);

it("each file that arrives cut is reported, and the next Check has it", async ({ page, host }) => {
  await host.visit();
  for (const name of ["/workspace-", "/worker-", "/check-", "/languages/"]) {
    host.change = (path, body) => (path.includes(name) ? cut(body) : body);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((it) => caches.delete(it))),
    );
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await check(page, SOURCE);
    await expect(page.locator("#verdict"), name).toContainText("could not be downloaded");
    host.change = (_, body) => body;
    await page.click("#check");
    await expect(page.locator("#verdict"), name).toHaveAttribute("data-verdict", "crash");
  }
});

it("Check does not inherit the failure of loading ahead", async ({ page, host }) => {
  await page.clock.install();
  await host.visit();
  host.change = (path, body) => (path === "/runner.html" ? null : body);
  const failed = page.waitForResponse(/runner\.html/);
  await (await reveal(page, "#code")).fill(SOURCE);
  await failed;
  host.change = (_, body) => body;
  await page.click("#check");
  await page.waitForSelector("#check-running");
  await page.clock.fastForward(8000);
  expect(await settled(page)).toBe("crash");
});

const renamed = (body) => String(body).replace(/(data-version="\S+ |version:")\w+/, "$1other");

for (const gone of ["/check/", "/languages/"]) {
  it(`a page whose ${gone} is published anew offers a reload`, async ({ page, host }) => {
    await host.visit();
    await page.fill("#input", "2 0 1 1 D");
    host.change = (path, body) =>
      path.includes(gone) ? null : path === "/index.html" ? renamed(body) : body;
    await check(page, SOURCE);
    await expect(page.locator("#verdict")).toContainText("has been updated");

    // The browser may still hold the old runner.html.
    host.change = (path, body) => (path.endsWith(".html") ? renamed(body) : body);
    await Promise.all([
      page.waitForEvent("load"),
      page.getByText("Reload the page", { exact: true }).click(),
    ]);
    await expect(page.locator("#input")).toHaveValue("2 0 1 1 D");
    await expect(page.locator("#code")).toHaveValue(SOURCE);
    await page.click("#check");
    expect(await settled(page)).toBe("crash");
  });
}

it("a worker that will not start costs no kept file", async ({ page, host }) => {
  await host.visit();
  host.change = (path, body) =>
    path === "/runner.html" ? String(body).replace("worker-src data:", "worker-src 'none'") : body;
  await check(page, SOURCE);
  await expect(page.locator("#verdict")).toContainText("could not start");
  const kept = () =>
    caches
      .open(new URL("languages/javascript/", location).href)
      .then((it) => it.keys())
      .then((it) => it.length);
  expect(await page.evaluate(kept)).toBe(1);
});
