// The page's client of the sandbox: loading, keeping, timeouts, cancelling and letting go.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { program } from "./programs/programs.mjs";
import { runAll, serveRunnerSite } from "./runner-site.mjs";

const WALL = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
const START = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";

test.describe.configure({ mode: "default", timeout: 180_000 });
let site;

test.beforeAll(async () => {
  site = await serveRunnerSite(["python", "javascript"]);
});
test.afterAll(() => site.close());

const open = (page, folder = "site") => page.goto(`${site.url}/${folder}/index.html`);
const fetched = () => site.requests.splice(0).filter((url) => url.includes("/languages/"));
const kept = (page, folder) =>
  page.evaluate(async (folder) => {
    const cache = await caches.open(new URL(`languages/${folder}/`, location).href);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  }, folder);

test("a language is fetched on first use, with progress, and never again", async ({ page }) => {
  const load = () =>
    page.evaluate(async () => {
      const size = await client.downloadSize("python");
      const progress = [];
      const onDownload = (received, total) => progress.push([received, total]);
      await client.compile("python", "", { onDownload });
      return { size, progress, left: await client.downloadSize("python") };
    });
  await open(page);
  fetched();
  const { size, progress, left } = await load();
  const files = fetched();
  expect(files).toHaveLength(4);
  expect(files.filter((url) => !url.includes("/python/"))).toEqual([]);
  expect(size).toBeGreaterThan(5e6);
  expect(progress).toEqual([...progress].sort(([a], [b]) => a - b));
  expect([progress.at(-1), left]).toEqual([[size, size], 0]);

  await page.evaluate(async () => {
    const cache = await caches.open(new URL("languages/python/", location).href);
    await cache.put("languages/python/older-version.bin", new Response("old"));
  });
  await open(page);
  expect(await load()).toEqual({ size: 0, progress: [], left: 0 });
  expect(fetched()).toEqual([]);
  expect((await kept(page, "python")).sort()).toEqual(files.sort());

  // A kept file that is damaged is fetched again, and no other.
  const damaged = files.find((url) => url.includes("/worker."));
  await page.evaluate(async (url) => {
    const cache = await caches.open(new URL("languages/python/", location).href);
    const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
    await cache.put(url, new Response(bytes.fill(0, 100, 200)));
  }, damaged);
  await open(page);
  await load();
  expect(fetched()).toEqual([damaged]);
});

test("without Cache Storage a language still loads", async ({ page }) => {
  await open(page);
  await page.evaluate(() => delete window.caches);
  expect(await runAll(page, "javascript", "console.log(1)", [""])).toMatchObject([
    { output: "1\n" },
  ]);
});

test("an endless loop is stopped at its line, and a run can be cancelled", async ({ page }) => {
  await open(page);
  for (const [language, limit] of Object.entries({ python: 4000, javascript: 2000 })) {
    const outcome = await page.evaluate(
      async ([language, source, endless, short]) => {
        const { artifact } = await client.compile(language, source);
        const stopped = await client.run(artifact, endless);
        const signal = AbortSignal.timeout(50);
        const failure = () => client.run(artifact, endless, { signal }).catch(({ name }) => name);
        const cancelled = [await failure(), await failure()];
        return { stopped, cancelled, next: await client.run(artifact, short) };
      },
      [language, program("endless", language), WALL, START],
    );
    expect(outcome).toMatchObject({
      stopped: { status: "time-limit", limit },
      cancelled: ["TimeoutError", "TimeoutError"],
      next: { status: "finished", output: "4\n" },
    });
    expect(outcome.stopped.line).toBeGreaterThanOrEqual(21);
    expect(outcome.stopped.line).toBeLessThanOrEqual(26);
  }
});

test("a timeout that does not happen again is not believed", async ({ page }) => {
  await open(page);
  // Stands in for a busy machine: the first attempt alone gets the input on which the program hangs.
  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    window.attempts = 0;
    MessagePort.prototype.postMessage = function (request, ...rest) {
      const hangs = request.kind === "run" && ++window.attempts === 1;
      post.call(this, hangs ? { ...request, input: "hang" } : request, ...rest);
    };
  });
  const source = `const input = require("fs").readFileSync(0, "utf8");
    while (input === "hang");
    console.log(input);`;
  expect(await runAll(page, "javascript", source, ["end"])).toMatchObject([{ output: "end\n" }]);
  expect(await page.evaluate(() => window.attempts)).toBe(2);
});

test("JavaScript that takes all memory ends, and the next program runs", async ({ page }) => {
  await open(page);
  const source = "const rows = [];\nfor (;;) rows.push(new Int32Array(1e6));";
  expect(await runAll(page, "javascript", source, [""])).toMatchObject([
    { status: "memory-limit", line: 2 },
  ]);
  expect(await runAll(page, "javascript", "console.log(1)", [""])).toMatchObject([
    { output: "1\n" },
  ]);
});

test("an idle sandbox is closed, and its artifacts still run", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.evaluate(async () => {
    window.artifact = (await client.compile("javascript", "console.log(1)")).artifact;
  });
  await expect(page.locator("iframe")).toHaveCount(1);
  await page.clock.fastForward("06:00");
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(await page.evaluate(() => client.run(artifact, ""))).toMatchObject({ output: "1\n" });
});

// The reason for which compiling fails, and the number of frames left.
function failure(page, { cancel = false } = {}) {
  return page.evaluate(async (cancel) => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onDownload: () => cancel && stop.abort() };
    const error = await client.compile("python", "", options).catch((error) => error);
    return [error instanceof client.RunnerUnavailable ? error.reason : error.name, window.length];
  }, cancel);
}

test("a page opened as a file cannot run code", async ({ page }) => {
  await page.goto(pathToFileURL(join(site.folder, "index.html")).href);
  expect(await failure(page)).toEqual(["file", 0]);
});

test("a download can be cancelled", async ({ page }) => {
  await open(page);
  expect(await failure(page, { cancel: true })).toEqual(["AbortError", 0]);
});

test("a site without runner.html is reported", async ({ page }) => {
  await page.clock.install();
  await open(page, "without-runner");
  const failed = failure(page);
  await page.waitForSelector("iframe", { state: "attached" });
  // The host's error page loads and never answers, which takes seconds to be sure of.
  await expect(async () => {
    await page.clock.fastForward(8000);
    expect(await page.locator("iframe").count()).toBe(0);
  }).toPass();
  expect(await failed).toEqual(["missing", 0]);
  expect(await kept(page, "python")).toEqual([]);
});

for (const variant of ["without-snapshot", "replaced-worker", "damaged-snapshot"]) {
  test(`a site ${variant} is reported, and the bad file is not kept`, async ({ page }) => {
    await open(page, variant);
    expect(await failure(page)).toEqual(["missing", 0]);
    expect((await kept(page, "python")).join()).not.toContain(`/${variant.split("-")[1]}.`);
  });
}
