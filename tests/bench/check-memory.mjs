// Prints what a greedy program costs Chromium's largest process, during its check and after the next:
// node tests/bench/check-memory.mjs [NAME...]. It reads /proc, and so needs Linux.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.mjs";
import { root, serveSite } from "../support/build.mjs";

const JAVASCRIPT = ["right.js", /^/];
const C = ["right.c", /(?<=int main.*\n)/];
const JAVA = ["Right.java", /(?<=void main.*\n)/];
const PYTHON = ["right.py", /^/];

// A right program, the place for more code in it, that code, and any that goes before the program.
const PROGRAMS = {
  "js-board": [...JAVASCRIPT, "Array.from({ length: 10001 }, () => Array(10001).fill(0));"],
  "js-rows": [...JAVASCRIPT, "for (let i = 0, m = []; ; i++) m[i] = new Array(9999).fill(0);"],
  "js-numbers": [...JAVASCRIPT, "for (let i = 0, m = []; ; i++) m[i] = i;"],
  "js-chain": [...JAVASCRIPT, "for (let body = null; ; ) body = { body, row: Array(99).fill(0) };"],
  "c-recursion": [...C, "go(0);", "int go(int t) { return go(t + 1) + 1; }\n"],
  "c-malloc": [
    ...C,
    "for (;;) memset(malloc(1 << 24), 1, 1 << 24);",
    "#include <stdlib.h>\n#include <string.h>\n",
  ],
  "java-rows": [
    ...JAVA,
    "var all = new java.util.ArrayList<int[][]>(); while (all != null) all.add(new int[101][101]);",
  ],
  "python-rows": [...PYTHON, "rows = []\nwhile True: rows.append([0] * 9999)\n"],
};

const site = await serveSite();
for (const [name, [file, place, code, before = ""]] of Object.entries(PROGRAMS)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const browser = await chromium.launch(chromiumOptions());
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.click("#tab-find");

  async function check(source) {
    await page.fill("#code", source);
    await page.click("#check");
    await page.waitForSelector("#verdict[data-verdict]", { timeout: 0 });
    await page.waitForSelector("#check-running", { state: "hidden", timeout: 0 });
    return page.textContent("#verdict h2");
  }
  async function megabytes(field) {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const statuses = processInfo.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
    return Math.max(...statuses.map((text) => text.split(`${field}:`)[1].match(/\d+/)[0] >> 10));
  }

  const right = readFileSync(join(root, "tests/cli/programs", file), "utf8");
  const headline = await check(before + right.replace(place, code));
  const peak = await megabytes("VmHWM");
  await check(right);
  await page.waitForTimeout(3000);
  console.log(`${name}: peak ${peak} MB, afterwards ${await megabytes("VmRSS")} MB (${headline})`);
  await browser.close();
}
await site.close();
