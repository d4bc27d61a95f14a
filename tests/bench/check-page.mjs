// Prints how long checking takes in the page, in Chromium:
// node tests/bench/check-page.mjs [LANGUAGE...]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";
import { root, serveSite } from "../support/build.mjs";

// The time that a student spends between pasting and pressing Check.
const EDITOR_PAUSE_MS = 3000;

// A right program, and an edit that makes it answer wrongly.
const LANGUAGES = {
  Python: ["web/listings/3190/snake.py", "else 3", "else 1"],
  JavaScript: ["tests/cli/programs/right.js", "body.shift()", "body.pop()"],
  Java: ["web/listings/3190/Main.java", "(d + 1)", "(d + 3)"],
  "C++": ["web/listings/3190/snake.cpp", "pop_back()", "pop_front()"],
};

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

// A new context has an empty cache, so its first check downloads everything.
async function withWorkspace(use) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.click("#tab-find");
  await use(page);
  await context.close();
}

// Seconds from the press to the verdict, and to the finding and the fix if the check fails.
async function timeCheck(page, source, expected, pauseMs = 0) {
  await page.fill("#code", source);
  await page.waitForTimeout(pauseMs);
  const times = await page.evaluate(async () => {
    const stamped = (id, name) =>
      new Promise((resolve) => {
        const node = document.getElementById(id);
        const stamp = () => node.dataset[name] && resolve((performance.now() - start) / 1000);
        new MutationObserver(stamp).observe(node, { attributes: true });
      });
    const [verdict, finding] = [stamped("verdict", "verdict"), stamped("finding", "kind")];
    const fix = stamped("fix", "line");
    const start = performance.now();
    document.getElementById("check").click();
    const toVerdict = await verdict;
    const said = document.getElementById("verdict").dataset.verdict;
    if (said === "pass") return { said, toVerdict };
    return { said, toVerdict, toFinding: await finding, toFix: await fix };
  });
  if ((times.said === "pass") !== (expected === "pass")) throw new Error(`Got ${times.said}`);
  return times;
}

const seconds = (time) => `${time.toFixed(2)} s`;
const stages = ({ toVerdict, toFinding, toFix }) =>
  `verdict after ${seconds(toVerdict)}, then finding ${seconds(toFinding - toVerdict)} and fix ${seconds(toFix - toVerdict)} later`;

for (const [name, [file, text, slip]] of Object.entries(LANGUAGES)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const right = readFileSync(join(root, file), "utf8");
  const wrong = right.replace(text, slip);
  await withWorkspace(async (page) => {
    const first = await timeCheck(page, right, "pass");
    // A changed source is compiled again.
    const later = await timeCheck(page, `${right}\n`, "pass");
    console.log(
      `${name}, right: first check ${seconds(first.toVerdict)}, later ${seconds(later.toVerdict)}`,
    );
    console.log(`${name}, wrong, once loaded: ${stages(await timeCheck(page, wrong, "fail"))}`);
  });
  await withWorkspace(async (page) => {
    const times = await timeCheck(page, wrong, "fail", EDITOR_PAUSE_MS);
    console.log(
      `${name}, wrong, first check ${EDITOR_PAUSE_MS / 1000} s after pasting: ${stages(times)}`,
    );
  });
}

await browser.close();
await site.close();
