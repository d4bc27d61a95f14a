// The code runner through its client: what programs may use, how they end, and what they cannot reach.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { detectLanguage } from "../../web/src/check/language.js";
import { CRASHES, FLOODS, HABITS, LEAKS } from "./runner-programs.mjs";
import { listen, runAll, serveRunnerSite } from "./runner-site.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const lines = (game) => `${game.replaceAll("/", "\n")}\n`;
const WALL = lines("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D");
const TAIL = lines("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L");
const START = lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D");
const EXTENSIONS = { python: "py", javascript: "cjs" };

// The tests share a page, so that Python starts only when a test has ended it.
test.describe.configure({ mode: "default", timeout: 90_000 });
let site;
let page;

test.beforeAll(async ({ browser }) => {
  site = await serveRunnerSite();
  page = await browser.newPage();
  await page.goto(`${site.url}/any-folder/index.html`);
});

test.afterAll(async () => {
  await page.close();
  await site.close();
});

test("Python is fetched on first use, with progress, and only once", async () => {
  const runnerRequests = () => site.requests.filter((url) => /runner|pyodide/.test(url));
  const open = () =>
    page.evaluate(async () => {
      const fractions = [];
      const { signal } = new AbortController();
      const onLoadProgress = (fraction) => fractions.push(fraction);
      (await client.openRunner("python", "", { signal, onLoadProgress })).close();
      return fractions;
    });
  expect(runnerRequests()).toEqual([]);
  const fractions = await open();
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(await open()).toEqual([1]);
  expect(runnerRequests()).toHaveLength(6);
});

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  const program = (name) => read(`programs/${name}.${extension}`);
  const run = (source, ...inputs) => runAll(page, language, source, inputs);

  test(`${language}: right and wrong programs give their answers`, async () => {
    const answers = async (name) =>
      (await run(program(name), WALL, TAIL, START)).map(({ output }) => output);
    expect(await answers("right")).toEqual(["9\n", "13\n", "4\n"]);
    expect(await answers("tail-first")).toEqual(["9\n", "21\n", "5\n"]);
    expect(await answers("start-not-body")).toEqual(["9\n", "13\n", "5\n"]);
    const [crash] = await run(program("crash"), WALL);
    expect(program("crash").split("\n")[crash.line - 1]).toMatch(/board\[r\]\[c\] ===? SNAKE/);
  });

  for (const [habit, source] of Object.entries(HABITS[language])) {
    test(`${language}: ${habit}`, async () => {
      const finished = { status: "finished", errorOutput: "", line: null, limit: null };
      expect(await run(source, "1\n2\n", "30\n4\n")).toEqual([
        { ...finished, output: "3\n" },
        { ...finished, output: "34\n" },
      ]);
    });
  }

  for (const [fault, [source, line, message]] of Object.entries(CRASHES[language])) {
    test(`${language}: ${fault} is a crash`, async () => {
      const [result] = await run(source, "1\n");
      expect(result).toMatchObject({ status: "crashed", line, limit: null });
      expect(result.errorOutput).toContain(message);
      expect(result.errorOutput).not.toMatch(/harness|\/lib\/|data:/);
    });
  }

  for (const [state, source] of Object.entries(LEAKS[language])) {
    test(`${language}: the next case sees no ${state}`, async () => {
      const results = await run(source, "", "", "");
      expect(results.map(({ output }) => output)).toEqual(Array(3).fill("clean\n"));
    });
  }

  test(`${language}: a flood of output ends, even if exceptions are swallowed`, async () => {
    const [{ status, limit }] = await run(FLOODS[language], "");
    expect({ status, limit }).toEqual({ status: "timeout", limit: "output" });
  });

  test(`${language}: programs reach neither the page, its storage nor a server`, async () => {
    const other = await listen((_, response) => response.end());
    const probe = `{
      const attempts = [
        () => fetch("${other.url}/fetch"),
        () => import("${other.url}/import"),
        () => new WebSocket("${other.url.replace("http", "ws")}/socket"),
        () => { const x = new XMLHttpRequest(); x.open("GET", "${other.url}/xhr", false); x.send(); },
      ];
      for (const attempt of attempts) (async () => attempt())().catch(() => {});
      let storage = "open";
      try { indexedDB.open("draft"); } catch { storage = "denied"; }
      [typeof document, typeof parent, typeof localStorage, storage].join(" ");
    }`;
    const source = {
      python: `import js, time\nprint(js.eval(${JSON.stringify(probe)}))\ntime.sleep(0.2)`,
      javascript: `console.log(eval(${JSON.stringify(probe)})); setTimeout(() => {}, 200);`,
    }[language];
    const results = await run(source, "", "");
    other.close();
    expect(results[1].output).toBe("undefined undefined undefined denied\n");
    expect(other.requests).toEqual([]);
  });

  test(`${language}: an endless loop ends while the page goes on, and the next case runs`, async () => {
    await page.evaluate(() => {
      window.beats = 0;
      window.heart = setInterval(() => window.beats++, 20);
    });
    const [endless, next] = await run(program("endless"), WALL, START);
    expect(endless).toMatchObject({ status: "timeout", limit: "time" });
    expect(next).toMatchObject({ status: "finished", output: "4\n" });
    expect(await page.evaluate(() => clearInterval(heart) ?? beats)).toBeGreaterThan(10);
  });

  test(`${language}: aborting rejects the pending run and removes the sandbox`, async () => {
    const outcome = await page.evaluate(
      async ([language, source, input]) => {
        const stop = new AbortController();
        const options = { signal: stop.signal, onLoadProgress() {} };
        const runner = await client.openRunner(language, source, options);
        const frames = window.length;
        setTimeout(() => stop.abort(), 50);
        const failure = () => runner.run(input).catch((error) => error.name);
        return [await failure(), await failure(), frames - window.length];
      },
      [language, program("endless"), WALL],
    );
    expect(outcome).toEqual(["AbortError", "AbortError", 1]);
  });
}

test("javascript: console.log formats values as Node does", async () => {
  const source = `console.log(1, "a", -0, 5n, null, undefined, [1, ["b"]], [], { r: 1, "c d": {} });
    console.log("%d%% %s", "7", "x", new Set([1]), new Map([[1, 2]]));`;
  const [{ output }] = await runAll(page, "javascript", source, [""]);
  expect(output).toBe(
    "1 a -0 5n null undefined [ 1, [ 'b' ] ] [] { r: 1, 'c d': {} }\n" +
      "7% x Set(1) { 1 } Map(1) { 1 => 2 }\n",
  );
});

async function failureToOpen(page, url, { abortOnProgress = false } = {}) {
  await page.goto(url);
  return page.evaluate(async (abortOnProgress) => {
    const stop = new AbortController();
    const onLoadProgress = () => abortOnProgress && stop.abort();
    const error = await client
      .openRunner("python", "", { signal: stop.signal, onLoadProgress })
      .catch((error) => error);
    return [error instanceof client.RunnerUnavailable ? error.reason : error.name, window.length];
  }, abortOnProgress);
}

test("a page opened as a file cannot run code", async ({ page }) => {
  const url = pathToFileURL(join(site.folder, "index.html")).href;
  expect(await failureToOpen(page, url)).toEqual(["file", 0]);
});

test("loading can be aborted", async ({ page }) => {
  const url = `${site.url}/any-folder/index.html`;
  expect(await failureToOpen(page, url, { abortOnProgress: true })).toEqual(["AbortError", 0]);
});

for (const variant of [
  "without-runner.html",
  "without-python_stdlib.zip",
  "damaged-pyodide.asm.wasm",
  "damaged-python_stdlib.zip",
]) {
  test(`a site ${variant} is reported`, async ({ page }) => {
    expect(await failureToOpen(page, `${site.url}/${variant}/index.html`)).toEqual(["missing", 0]);
  });
}

test("the language is told from code, not from comments and strings", () => {
  const expected = [
    [read("programs/right.py"), "python"],
    [read("programs/right.cjs"), "javascript"],
    [read("../../web/listings/3190/snake.cpp"), "cpp"],
    [read("../../web/listings/3190/Main.java"), "java"],
    [`"""\n${read("../../web/listings/3190/snake.cpp")}"""\nprint(input())`, "python"],
    ["# C++의 #include <deque>, it's let x = 1\r\nn = int(input())\r\n", "python"],
    ["I=input\nn=int(I())//2", "python"],
    ["// 파이썬: print(input())\nconsole.log(require('fs').readFileSync(0) + '')", "javascript"],
    ["import fs from 'fs'\nfunction print(x) {}\nprint(1)", "javascript"],
    ['#include <stdio.h>\n/* 뱀: cin 대신 */ int main() { const int n = 1; scanf("%d"); }', "c"],
    ["#include <cstdio>\nconst int n = 1;\nint main() {}", "cpp"],
    ["#include<bits/stdc++.h>\nvoid print() {}\nint main() { print(); }", "cpp"],
    [
      "class 뱀 { static public void main(String[] a) { var n = 1; System.out.print(n); } }",
      "java",
    ],
    [WALL, null],
    ["여기에 코드를 붙여 넣으세요", null],
    ["", null],
  ];
  for (const [source, language] of expected) expect(detectLanguage(source), source).toBe(language);
});
