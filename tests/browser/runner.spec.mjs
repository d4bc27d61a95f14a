// The sandbox in each browser: what programs may use, how they end, and what they cannot reach.
// C and C++ are in clang.spec.mjs, so that each browser starts Clang once.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { reasonToSkip } from "../support/browsers.mjs";
import { lines } from "../support/games.mjs";
import { program } from "./programs/programs.mjs";
import { BROWSERS } from "./runner-browsers.mjs";
import * as tables from "./runner-programs.mjs";
import { listen, runAll, serveRunnerSite } from "./runner-site.mjs";

const WALL = lines("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D");
const TAIL = lines("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L");
const START = lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D");

// Tries four ways to reach `url`, and gives each one's outcome once all have settled.
const networkProbe = (url) => `(() => {
  const request = (path) => { const it = new XMLHttpRequest(); it.open("GET", path, false); it.send(); };
  const socket = (path) => new Promise((done) => { new WebSocket(path).onerror = done; });
  const attempts = [
    () => fetch("${url}/fetch"),
    () => import("${url}/import"),
    () => request("${url}/xhr"),
    () => socket("${url.replace("http", "ws")}/socket"),
  ];
  return Promise.allSettled(attempts.map(async (attempt) => attempt()));
})()`;
const STORAGE_PROBE = `(() => {
  try { indexedDB.open("draft"); return "open"; } catch { return "denied"; }
})()`;

for (const [name, { find, open }] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    // The tests share a page, so that each language starts once.
    test.describe.configure({ mode: "default", timeout: 240_000 });
    const reason = reasonToSkip(find);
    let site;
    let page;

    test.beforeAll(async () => {
      if (reason) console.log(`\nThe runner's tests are skipped in ${name}. ${reason}.`);
      test.skip(Boolean(reason), reason);
      test.setTimeout(600_000);
      site = await serveRunnerSite(["python", "javascript", "java"]);
      page = await open();
      await page.goto(`${site.url}/site/index.html`);
    });

    test.afterAll(async () => {
      await page?.close();
      await site?.close();
    });

    for (const language of ["python", "javascript"]) {
      const run = (source, ...inputs) => runAll(page, language, source, inputs);
      const each = (table) => Object.entries(table[language]);

      test(`${language}: right and wrong programs give their answers`, async () => {
        const answers = async (name) =>
          (await run(program(name, language), WALL, TAIL, START)).map(({ output }) => output);
        expect(await answers("right")).toEqual(["9\n", "13\n", "4\n"]);
        expect(await answers("tail-first")).toEqual(["9\n", "21\n", "5\n"]);
        expect(await answers("start-not-body")).toEqual(["9\n", "13\n", "5\n"]);
        const source = program("crash", language);
        const [crash] = await run(source, WALL);
        expect(source.split("\n")[crash.line - 1]).toMatch(/board\[r\]\[c\] ===? SNAKE/);
        const [traced] = await runAll(page, language, source, [WALL], { traced: true });
        expect(traced).toMatchObject({
          line: crash.line,
          trace: expect.stringContaining("=t 9\n"),
        });
      });

      test(`${language}: the usual ways to read, print and exit work`, async () => {
        const finished = {
          status: "finished",
          exitCode: 0,
          errorOutput: "",
          line: null,
          files: [],
        };
        for (const [habit, source] of each(tables.HABITS)) {
          expect.soft(await run(source, "1\n2\n", "30\n4\n"), habit).toMatchObject([
            { ...finished, output: "3\n" },
            { ...finished, output: "34\n" },
          ]);
        }
      });

      test(`${language}: a syntax error is a diagnostic with its own line`, async () => {
        for (const [fault, [source, line, text]] of each(tables.SYNTAX_ERRORS)) {
          const message = { code: "verbatim", args: [expect.stringContaining(text)] };
          const expected = { status: "error", diagnostics: [{ line, message }] };
          expect.soft(await run(source), fault).toMatchObject([expected]);
        }
      });

      test(`${language}: a crash shows the program's own lines`, async () => {
        for (const [fault, [source, line, text]] of each(tables.CRASHES)) {
          const [result] = await run(source, "1\n");
          const errorOutput = expect.stringContaining(text);
          expect.soft(result, fault).toMatchObject({ status: "crashed", line, errorOutput });
          expect.soft(result.errorOutput, fault).not.toMatch(/harness|\/lib\/|data:/);
        }
      });

      test(`${language}: files, limits and what is unsupported are told`, async () => {
        for (const [outcome, [source, expected]] of each(tables.OUTCOMES)) {
          expect.soft(await run(source, "10000\n"), outcome).toMatchObject([expected]);
        }
      });

      test(`${language}: nothing carries over to the next run`, async () => {
        for (const [state, source] of each(tables.LEAKS)) {
          const outputs = (await run(source, "", "", "")).map(({ output }) => output);
          expect.soft(outputs, state).toEqual(Array(3).fill("clean\n"));
        }
      });

      test(`${language}: a flood of output ends, even if exceptions are swallowed`, async () => {
        const outcome = await page.evaluate(
          async ([language, source]) => {
            const { artifact } = await client.compile(language, source);
            const { status, limit } = await client.run(artifact, "");
            return { status, limit };
          },
          [language, tables.FLOODS[language]],
        );
        expect(outcome).toEqual({ status: "output-limit", limit: 8 });
      });
    }

    test("javascript: programs print what they do in Node", async () => {
      const input = "1 2\n뱀\nlast";
      for (const [subject, source] of Object.entries(tables.AS_NODE)) {
        const isModule = source.startsWith("import");
        const path = test.info().outputPath(isModule ? "solution.mjs" : "solution.cjs");
        writeFileSync(path, source);
        const { stdout, status } = spawnSync(process.execPath, [path], {
          input,
          encoding: "utf8",
          env: {},
        });
        expect(status, subject).toBe(0);
        for (const traced of [false, true]) {
          const results = await runAll(page, "javascript", source, [input], { traced });
          expect.soft(results, subject).toMatchObject([{ status: "finished", output: stdout }]);
        }
      }
    });

    test("a worker that does not answer is replaced", async () => {
      // A chain of promises has no loop in which the worker could stop it.
      const source = `const spin = () => queueMicrotask(spin);
        if (require("fs").readFileSync(0, "utf8") === "spin") spin();`;
      expect(await runAll(page, "javascript", source, ["spin", ""])).toMatchObject([
        { status: "time-limit", limit: 2000, line: null },
        { status: "finished" },
      ]);
    });

    test("java: a right program gives its answers", async () => {
      const source = readFileSync(new URL("../cli/programs/Right.java", import.meta.url), "utf8");
      expect(await runAll(page, "java", source, [WALL, TAIL])).toMatchObject([
        { status: "finished", output: "9\n" },
        { status: "finished", output: "13\n" },
      ]);
    });

    test("programs reach no storage, though the page's own worker does", async () => {
      writeFileSync(join(site.folder, "storage-probe.js"), `postMessage(${STORAGE_PROBE})`);
      const control = await page.evaluate(async () => {
        const worker = new Worker("storage-probe.js");
        return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      });
      expect(control).toBe("open");
      const probe = JSON.stringify(STORAGE_PROBE);
      const sources = {
        python: `import js\nprint(js.eval(${probe}))`,
        javascript: `console.log(eval(${probe}))`,
      };
      for (const [language, source] of Object.entries(sources)) {
        expect(await runAll(page, language, source, [""])).toMatchObject([{ output: "denied\n" }]);
      }
    });

    test("programs reach no server, though they do without the frame's policy", async () => {
      async function reached(folder) {
        const other = await listen((_, response) => response.end());
        const probe = JSON.stringify(networkProbe(other.url));
        await page.goto(`${site.url}/${folder}/index.html`);
        // Python's worker keeps all of the browser's classes, and goes on after the run.
        const start = `import js\njs.eval(${probe} + ".then(() => { globalThis.isSettled = true })")`;
        await runAll(page, "python", start, [""]);
        const ask = () =>
          runAll(page, "python", "import js\nprint(js.eval('globalThis.isSettled'))", [""]);
        await expect.poll(ask, { timeout: 60_000 }).toMatchObject([{ output: "True\n" }]);
        const fromPython = other.requests.splice(0).sort();
        const wait = `const timer = setInterval(() => {}, 50); eval(${probe}).then(() => clearInterval(timer))`;
        await runAll(page, "javascript", wait, [""]);
        other.close();
        return { python: fromPython, javascript: [...new Set(other.requests)].sort() };
      }
      expect(await reached("site")).toEqual({ python: [], javascript: [] });
      expect(await reached("unguarded-runner")).toEqual({
        python: ["/fetch", "/import", "/socket", "/xhr"],
        javascript: ["/fetch", "/import"],
      });
    });
  });
}
