// Checking a pasted solution, beside what the CLI says.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, snakescope } from "../support/build.mjs";
import { LINK_3, SAMPLE_3 } from "../support/games.mjs";
import { expect, reveal, test } from "./page.mjs";
import { edited, program } from "./programs/programs.mjs";
import { check, checkToVerdict, namedOn, settled } from "./workspace.mjs";

// Keeps each report that the page's worker gives, in `window.reports`.
const recordReports = (page) =>
  page.addInitScript(() => {
    window.reports = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener(
          "message",
          ({ data }) => data.result?.results && reports.push(data.result.results.report),
        );
      }
    };
  });

const codesOf = (messages) => messages.map(({ code }) => code);

// All of a report that does not depend on the host's own words.
const fromPage = ({
  verdict,
  cases,
  headline,
  isRejected,
  reason,
  advisedRules,
  warnings,
  failure,
}) => ({
  verdict,
  cases,
  headline: headline.code,
  isRejected,
  reason: reason?.code,
  advisedRules,
  warnings: warnings.map(({ code, line }) => [code, line]),
  input: failure?.input ?? null,
  expected: failure?.expected ?? null,
  got: failure?.got ?? null,
  stdout: failure?.run.output ?? null,
  mistakes: failure?.suspect ? [failure.suspect.mistake] : [],
  departure: failure?.suspect?.departure ?? null,
  hints: codesOf(failure?.hints ?? []),
});

const fromCli = ({ source, link, seed, rules, stderr, diagnostics, fix, ...report }) => ({
  ...report,
  headline: report.headline.code,
  reason: report.reason?.code,
  warnings: report.warnings.map(({ code, line }) => [code, line ?? null]),
  hints: codesOf(report.hints),
});

const listing = (name) => readFileSync(join(root, "web/listings/3190", name), "utf8");
const script = (language, readsFile) => [
  [readsFile(program("right", language)), "pass"],
  [program("tail-first", language), "wrong"],
  [program("start-not-body", language), "wrong"],
  [program("endless", language), "timeout"],
  [program("crash", language), "crash"],
];

for (const [file, programs] of Object.entries({
  "solution.py": script(
    "python",
    (source) => `import sys\nsys.stdin = open("input.txt")\n${source}`,
  ),
  "solution.js": script("javascript", (source) => edited(source, ["/dev/stdin", "input.txt"])),
  "solution.cpp": [[edited(listing("snake.cpp"), ["pop_back()", "pop_front()"]), "wrong"]],
  "Main.java": [[edited(listing("Main.java"), ["== 'D'", "== 'L'"]), "wrong"]],
})) {
  test(`the page and the CLI give the same reports on ${file}`, async ({ page, open }, info) => {
    test.setTimeout(400_000);
    await recordReports(page);
    for (const [source, verdict] of programs) {
      // A new visit, as the page would try the last failing input first.
      await page.goto("about:blank");
      await open();
      writeFileSync(info.outputPath(file), source);
      const expected = fromCli(JSON.parse(snakescope(["check", "--json", info.outputPath(file)])));
      expect([expected.verdict, await checkToVerdict(page, source)]).toEqual([verdict, verdict]);
      expect(fromPage(await page.evaluate(() => reports[0]))).toEqual(expected);
      expect(await namedOn(page)).toEqual(expected.mistakes);
      const warnings = page.locator("#verdict [data-warning]");
      expect(await warnings.evaluateAll((all) => all.map((it) => it.dataset.warning))).toEqual(
        expected.warnings.map(([code]) => code),
      );
      expect(expected.isRejected).toBe(verdict === "pass");
    }
  });
}

test("a result does not outlive the code that it was about", async ({ page, open }) => {
  await open();
  expect(await check(page, program("tail-first", "javascript"))).toBe("wrong");
  expect(await namedOn(page)).toEqual(["tail-first"]);
  await expect(page.locator("#verdict")).toContainText("Behaves like");
  const counterexample = await page.inputValue("#input");
  await page.selectOption("#examples", { label: "Sample 2" });
  await expect(page.locator("#output")).toBeEmpty();
  await page.getByRole("button", { name: "Show on the board" }).click();
  await expect(page.locator("#input")).toHaveValue(counterexample);
  await expect(page.locator("#mistaken-title")).toContainText("My program");
  await expect(page.locator("#verdict-outdated")).toBeHidden();

  const chatty = `console.log("answer:");\n${program("right", "javascript")}`;
  await page.fill("#code", chatty);
  await expect(page.locator("#verdict-outdated")).toBeVisible();
  await page.keyboard.press("Control+Enter");
  expect(await settled(page)).toBe("pass");
  await expect(page.locator("#verdict h2")).toContainText("judge would reject");
  await expect(page.locator("#verdict [data-warning]")).toHaveAttribute(
    "data-warning",
    "warning.extra-output",
  );
  await expect(page.locator("#verdict-outdated")).toBeHidden();
  await expect(page.locator("#mistaken-board")).toBeHidden();
  await expect(page.locator("#finding")).not.toHaveAttribute("data-kind");
});

test("the other rule set is advised only to a program that does better under it", async ({
  page,
  open,
}) => {
  await open("#v=1&p=codetree&n=3&a=&m=R2");
  expect(await check(page, "console.log(0)")).toBe("wrong");
  await expect(page.getByRole("button", { name: /^Check as/ })).toHaveCount(0);
  await page.selectOption("#code-rules", "codetree");
  expect(await check(page, program("right", "javascript"))).not.toBe("pass");
  await page.getByRole("button", { name: "Check as Problem 3190" }).click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", {
    timeout: 60_000,
  });

  await page.reload();
  await expect(page.locator("#code-rules")).toBeVisible();
  await expect(page.locator("#code-rules")).toHaveValue("3190");
  await expect(page.locator("#code")).toHaveValue(program("right", "javascript"));
});

test("a syntax error has its own line and no failing input", async ({ page, open }) => {
  await open(LINK_3);
  for (const [source, line] of [
    ["n = int(input())\n\n\nif n\n  print(n)", 4],
    [`const n = 1;${"\n".repeat(18)}console.log(n;`, 19],
  ]) {
    expect(await check(page, source)).toBe("crash");
    await page.getByRole("button", { name: `Show line ${line} of my code` }).click();
    const selected = await page
      .locator("#code")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    expect(selected).toBe(source.split("\n")[line - 1]);
    await expect(page.locator(".shows-fault")).toHaveText(selected);
    await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  }
  expect(await check(page, "console.log(JSON.parse('('));")).toBe("crash");
  await expect(page.locator("#verdict")).toContainText(/crashed.*SyntaxError/s);
  expect(await check(page, "console.log(1); process.exit(3);")).toBe("crash");
  await expect(page.locator("#verdict")).toContainText("status 3");
});

test("what the page cannot run is not blamed on the student", async ({ page, open }) => {
  await open(LINK_3);
  expect(await check(page, `import sys\nimport numpy\n${program("right", "python")}`)).toBe(
    "unsupported",
  );
  await expect(page.locator("#verdict")).toContainText("numpy");
  await expect(page.getByRole("button", { name: "Show line 2 of my code" })).toBeVisible();
  await expect(page.locator("#input")).toHaveValue(SAMPLE_3);
  await page.getByRole("button", { name: "Run it yourself, one input at a time" }).click();
  await expect(page.locator("#got")).toBeFocused();
});

test("a solution pasted as the input is offered to the check, and loses no other", async ({
  page,
  open,
}) => {
  await open();
  await (await reveal(page, "#code")).fill("print('my only copy')");
  await page.click("#tab-watch");
  await expect(page.locator("#check-pasted")).toBeHidden();
  await page.fill("#input", program("right", "python"));
  await page.click("#check-pasted");
  await expect(page.locator("#code")).toHaveValue(program("right", "python"));
  await expect(page.locator("#check")).toBeFocused();

  await page.reload();
  await page.click("#code-recent > summary");
  await page.getByRole("button", { name: /my only copy/ }).click();
  await expect(page.locator("#code")).toHaveValue("print('my only copy')");
});

test("a solution is taken out of a post, with a note", async ({ page, open }) => {
  await open();
  const source = program("right", "javascript");
  const post = `## 풀이\n큐를 쓴다.\n\`\`\`js\n${source.replaceAll("  ", "\u00a0\u00a0")}\`\`\`\n끝.`;
  expect(await check(page, post, "#run")).toBe("pass");
  await expect(page.locator("#code")).toHaveValue(source);
  await expect(page.locator("#code-note")).toContainText(/taken out.*No-break spaces/s);
});

test("an endless program can be played past and cancelled", async ({ page, open }) => {
  await open();
  await (await reveal(page, "#code")).fill(program("endless", "javascript"));
  await expect(page.locator("#code-auto")).toHaveText("JavaScript (detected)");
  await page.click("#check");
  await expect(page.locator("#check-stage")).toContainText("samples");
  await page.locator("#forward").evaluate((button) => {
    button.click();
    document.getElementById("check-cancel").click();
  });
  await expect(page.locator("#tick")).toHaveValue("1");
  await expect(page.locator("#verdict")).toHaveText("Cancelled.");
  expect(
    await checkToVerdict(page, 'const line = "x".repeat(999); for (;;) console.log(line);'),
  ).toBe("timeout");
  await expect(page.locator("#verdict")).toContainText("8 MiB");
});

test("watching fetches nothing but the page, and Clang waits for Check", async ({ page, open }) => {
  const fetched = [];
  page.on("request", (request) => request.url().startsWith("http") && fetched.push(request.url()));
  await open();
  await page.click("#last");
  expect(fetched).toHaveLength(1);

  await (await reveal(page, "#code")).fill("#include <iostream>\nint main() {}");
  await expect(page.locator("#download-note")).toHaveText(
    /^The first check of C\+\+ downloads \d+ MB/,
  );
  expect(fetched.filter((url) => /languages\/clang\/.*gz/.test(url))).toEqual([]);
});

test("the editor indents, and lets the keyboard pass", async ({ page, open }) => {
  await open();
  await page.click("#tab-find");
  await page.waitForSelector(".prism-code-editor");
  await page.focus("#code");
  await page.keyboard.press("Tab");
  await expect(page.locator("#check")).toBeFocused();

  await page.click("#code");
  await page.keyboard.type("import sys\nwhile True:\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type("pass");
  await expect(page.locator("#code")).toHaveValue("import sys\nwhile True:\n        pass");
  await expect(page.locator(".token.keyword")).toHaveText(["import", "while", "pass"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#check")).toBeFocused();
});
