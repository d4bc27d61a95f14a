// What only a real browser can show of C and C++: that Clang fits its stack and memory, and how its
// engine reports traps. The language itself is tested in tests/unit/clang.test.mjs.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { reasonToSkip } from "../support/browsers.mjs";
import { SAMPLE_1, SAMPLE_3 } from "../support/games.mjs";
import { BROWSERS } from "./runner-browsers.mjs";
import { runAll, serveRunnerSite } from "./runner-site.mjs";

const SOURCE = `#include <cstdio>
#include <deque>
int vast[10001][10001];
std::deque<int> body;
int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
void (*indirect)();
void again() { indirect(); }
int main() {
  int n;
  scanf("%d", &n);
  body.push_back(n);
  if (n == -1) vast[-9000][n] = 1;
  if (n == -2) (indirect = again)();
  printf("%d", depth(n) + vast[10000][10000]++);
}`;
// As many as a check has: the browser must free each run's memory in time.
const SHORT_INPUTS = Array.from({ length: 500 }, (_, index) => String(index));

for (const [name, { find, open }] of Object.entries(BROWSERS)) {
  test(`C++ is compiled, run and traced in ${name}`, async () => {
    const reason = reasonToSkip(find);
    test.skip(Boolean(reason), reason);
    test.setTimeout(600_000);
    const site = await serveRunnerSite(["clang"]);
    const page = await open();
    try {
      await page.goto(`${site.url}/site/index.html`);
      const inputs = ["1000000", "-1", "-2 10000", ...SHORT_INPUTS];
      const [deep, wild, tooDeep, ...short] = await runAll(page, "clang", SOURCE, inputs, {
        language: "cpp",
      });
      expect(deep.diagnostics).toBeUndefined();
      expect(deep).toMatchObject({ status: "finished", output: "1000000" });
      expect(wild).toMatchObject({
        status: "crashed",
        line: 12,
        cause: { code: "clang.bad-access" },
      });
      expect(tooDeep).toMatchObject({ status: "unsupported", line: 7 });
      expect(short.map(({ output }) => output)).toEqual(SHORT_INPUTS);

      const [{ trace }] = await runAll(page, "clang", SOURCE, ["2"], {
        language: "cpp",
        traced: true,
      });
      expect(trace).toContain("@11:8\n=body [2]\n?12:7\n");

      const right = readFileSync(new URL("../cli/programs/right.cpp", import.meta.url), "utf8");
      expect(
        await runAll(page, "clang", right, [SAMPLE_1, SAMPLE_3], { language: "cpp" }),
      ).toMatchObject([
        { status: "finished", output: "9\n" },
        { status: "finished", output: "13\n" },
      ]);
    } finally {
      await page.close();
      await site.close();
    }
  });
}
