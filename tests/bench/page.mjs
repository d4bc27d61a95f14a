// Prints the page's figures, measured in Chromium: node tests/bench/page.mjs LAP_FILE
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { chromiumOptions } from "../support/browsers.mjs";
import { pageBuild, root, serveSite, snakescope } from "../support/build.mjs";
import { borderLaps, sweep } from "../support/games.mjs";
import { blockingAtTheLimits } from "./page-limits.mjs";

const lapFile = process.argv[2];
const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const spread = (times) =>
  `median ${quantile(times, 0.5).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`;
const report = (what, figure) => console.log(`${what}: ${figure}`);

async function withPage(use) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.enter = (id, value) => {
      const field = document.getElementById(id);
      field.value = value;
      field.dispatchEvent(new Event("input"));
    };
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.firstFrame = new Promise((resolve) => {
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        CanvasRenderingContext2D.prototype.fillText = fillText;
        nextFrame().then(() => resolve(performance.now()));
        this.fillText(...args);
      };
    });
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.memory = Object.values(instance.exports).find(
        (it) => it instanceof WebAssembly.Memory,
      );
      return instance;
    };
  });
  // A new window keeps Chromium itself busy for a moment, which is not the page's doing.
  await page.waitForTimeout(2500);
  await page.goto(site.url);
  await page.evaluate(() => firstFrame);
  const result = await use(page);
  await context.close();
  return result;
}

// The page keeps its core to itself, so this starts a second one from the same build.
async function exposeCore(page) {
  const built = (name) => readFileSync(join(pageBuild, "wasm/bin", name));
  const entryPoints = [join(root, "web/src/core/core.js")];
  const [bundle] = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    globalName: "core",
  }).outputFiles;
  await page.evaluate(
    `${built("core.js")}; ${bundle.text}; Object.assign(window, { core, createCore }); 0`,
  );
  await page.evaluate(
    async (bytes) => {
      await core.startCore(createCore, await WebAssembly.compile(new Uint8Array(bytes)));
    },
    [...built("core.wasm")],
  );
}

async function lap(page) {
  await exposeCore(page);
  const wasm = await page.evaluate(
    async (text) => {
      const times = [];
      for (let round = 0; round < 21; round++) {
        const start = performance.now();
        core.calls.readPaste(text, "");
        times.push(performance.now() - start);
        await nextFrame();
      }
      return times;
    },
    readFileSync(lapFile, "utf8"),
  );
  const timeOf = (...args) =>
    quantile(
      wasm.map(() => {
        const start = performance.now();
        snakescope(...args);
        return performance.now() - start;
      }),
      0.5,
    );
  const native = timeOf(["solve", lapFile]) - timeOf(["solve"], "2\n0\n1\n1 D\n");
  report("The lap, read and played in WASM", `${spread(wasm)}; first run ${wasm[0].toFixed(1)} ms`);
  report(
    "  natively, less the process's start",
    `${native.toFixed(1)} ms; ratio ${(quantile(wasm, 0.5) / native).toFixed(2)}`,
  );
}

const pasting = (texts) => (page) =>
  page.evaluate(async (texts) => {
    const times = [];
    for (let round = 0; round < 41; round++) {
      await nextFrame();
      const start = performance.now();
      enter("input", texts[round % 2]);
      while (!document.getElementById("answer").textContent)
        await new Promise((done) => setTimeout(done));
      document.getElementById("board").getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, texts);

const LARGEST = borderLaps(100, 100, 100);

async function scrubbing(page) {
  return page.evaluate(async (text) => {
    enter("input", text);
    const times = [];
    for (let round = 0; round < 200; round++) {
      await nextFrame();
      const start = performance.now();
      enter("scrubber", (round * 7919) % 10000);
      times.push(performance.now() - start);
    }
    return times;
  }, LARGEST);
}

const playing = (slowdown) => async (page) => {
  await page.evaluate((text) => enter("input", text), LARGEST);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return page.evaluate(async () => {
    const times = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        times.push(performance.now() - start);
      });
    document.getElementById("play").click();
    await new Promise((done) => setTimeout(done, 1000));
    const [skipped, start] = [times.length, performance.now()];
    await new Promise((done) => setTimeout(done, 5000));
    return { times, rate: (1000 * (times.length - skipped)) / (performance.now() - start) };
  });
};

async function memoryUse(page) {
  const texts = Array.from({ length: 1000 }, (_, index) =>
    borderLaps(51 + (index % 50), index % 97, 1 + (index % 99)),
  );
  const sizes = await page.evaluate(async (texts) => {
    const before = memory.buffer.byteLength;
    for (const text of texts) {
      enter("input", text);
      await new Promise((done) => setTimeout(done));
    }
    const between = memory.buffer.byteLength;
    // With the boards hidden, a seek still fetches its frame from the core.
    document.getElementById("stage").hidden = document.getElementById("panels").hidden = true;
    document.getElementById("state").open = false;
    await nextFrame();
    await nextFrame();
    for (let seek = 0; seek < 100_000; seek++) enter("scrubber", (seek * 7919) % 900);
    return [before, between, memory.buffer.byteLength];
  }, texts);
  report(
    "WASM memory at first, after 1,000 inputs, after 100,000 seeks",
    sizes.map((size) => `${size / 2 ** 20} MiB`).join(", "),
  );
}

await withPage(lap);
const openings = [];
for (let round = 0; round < 7; round++)
  openings.push(await withPage((page) => page.evaluate(() => firstFrame)));
report("Opening to the first frame", spread(openings));
report(
  "Paste to answer and frame",
  spread(await withPage(pasting([LARGEST, borderLaps(100, 100, 99)]))),
);
const fullBoard = (rows) => {
  const apples = sweep(100, rows)
    .split("\n")
    .slice(2, 100 * rows + 1);
  return [
    `100 ${apples.length} 1000`,
    ...apples,
    ...Array(250).fill("R 99\nD 99\nL 99\nU 99"),
  ].join("\n");
};
report(
  "  CodeTree's largest, with 9,999 apples",
  spread(await withPage(pasting([fullBoard(100), fullBoard(99)]))),
);
report("Script of a frame while scrubbing", spread(await withPage(scrubbing)));
report("Script of a frame while playing", spread((await withPage(playing(1))).times));
report(
  "Playing with the CPU slowed 4 times",
  `${(await withPage(playing(4))).rate.toFixed(1)} frames a second`,
);
await blockingAtTheLimits(withPage, report);
await withPage(memoryUse);

await browser.close();
await site.close();
