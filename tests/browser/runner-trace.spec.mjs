// The traces of Python and JavaScript, against docs/trace-format.md.
import { expect, test } from "@playwright/test";
import { HABITS } from "./runner-programs.mjs";
import { runAll, serveRunnerSite } from "./runner-site.mjs";

// Each: a source, and its whole trace with " · " between the records and without columns.
const TRACES = {
  python: {
    "tests, loops and prints": [
      "t = 0\nwhile t < 1:\n  t += 1\nfor i in 'a':\n  if i: print(t)",
      '@1 · =t 0 · ?2 · @3 · =t 1 · ?2 · @4 · ?4 · =i "a" · ?5 · @5 · >"1\\n" · ?4',
    ],
    "a change through an alias": [
      "def mark(row):\n  row[0] = 2\nboard = [[0], [0]]\nmark(board[1])",
      "@3 · =board [[0],[0]] · @4 · (mark · =mark/row [0] · @2 · =board [[0],[2]] · =mark/row [2] · )",
    ],
    recursion: [
      "def go(t):\n  if t: go(t - 1)\n  return\ngo(1)",
      "@4 · (go · =go/t 1 · ?2 · @2 · (go · =go/t 0 · ?2 · @3 · ) · =go/t 1 · @3 · )",
    ],
    "a closure": [
      "def make():\n  t = 0\n  def tick():\n    nonlocal t\n    t += 1\n  return tick\nmake()()",
      "@7 · (make · @2 · =make/t 0 · @6 · ) · (tick · @5 · =make/t 1 · )",
    ],
    "a class": [
      "class Snake:\n  n = 2\n  def go(self):\n    self.r = 1\nsnake = Snake()\nsnake.go()",
      "@1 · =Snake.n 2 · @5 · =snake {} · @6 · (go · =go/self {} · @4 · =snake {r=1} · =go/self {r=1} · )",
    ],
    "loops that fill a grid": [
      "board = [[1], [1]]\nfor r in range(2):\n  for c in range(1):\n    board[r][c] = 0",
      "@1 · =board [[1],[1]] · @4 · =board [[0],[0]] · =r 1 · =c 0",
    ],
    "an error in a function": ["def f():\n  [][0]\nf()", "@3 · (f · @2 · )"],
  },
  javascript: {
    "tests, loops and prints": [
      "let t = 0\nwhile (t < 1)\n  t++\nfor (const i of 'a')\n  if (i) console.log(t)",
      '@1 · =t 0 · ?2 · @3 · =t 1 · ?2 · @4 · ?4 · =i "a" · ?5 · @5 · >"1\\n" · ?4',
    ],
    "a counting loop that hides a variable": [
      "let i = 7;\nup: for (let i = 0; i < 1; i++) {\n  continue up;\n}",
      "@1 · =i 7 · @2 · =i#2 0 · ?2 · @3 · @2 · =i#2 1 · ?2",
    ],
    "a change through an alias": [
      "function mark(row) {\n  row[0] = 2; }\nconst board = [[0], [0]];\nmark(board[1]);",
      "@3 · =board [[0],[0]] · @4 · (mark · =mark/row [0] · @2 · =board [[0],[2]] · =mark/row [2] · )",
    ],
    recursion: [
      "function go(t) {\n  if (t) go(t - 1);\n  return; }\ngo(1);",
      "@4 · (go · =go/t 1 · ?2 · @2 · (go · =go/t 0 · ?2 · @3 · ) · =go/t 1 · @3 · )",
    ],
    "a closure": [
      "function make() {\n  let t = 0;\n  const tick = () => ({ t: ++t });\n  return tick; }\nmake()();",
      "@5 · (make · @2 · =make/t 0 · @3 · @4 · ) · (tick · @3 · =make/t 1 · )",
    ],
    "a class": [
      "class Snake { static n = 2; #r = 0;\n  go() { this.#r = 1; } }\nnew Snake().go();",
      "@1 · =Snake.n 2 · @3 · (go · =go/this {r=0} · @2 · =go/this {r=1} · )",
    ],
    "a switch, a callback and an undeclared variable": [
      "[4].forEach((d) => {\n  switch (d) {\n    case 4: t = d;\n  }\n});",
      "@1 · (line1 · =line1/d 4 · ?2 · @3 · =t 4 · )",
    ],
    "a loop that fills a table": [
      "const turns = [];\nfor (let t = 0; t < 2; t++)\n  turns.push(0)",
      "@1 · =turns [] · @2 · =t 0 · ?2 · @3 · @2 · =t 1 · ?2 · @3 · @2 · =t 2 · ?2 · =turns [0,0]",
    ],
    "an error in a function": ["function f() {\n  null.x; }\nf();", "@3 · (f · @2 · )"],
  },
};

// Each: statements that leave a value in `it`, and its last text. Null if it is left out.
const VALUES = {
  python: [
    ["it = [None, True, 1, 1.5, '뱀', b'L']", '[None,True,1,1.5,"\\ubc40","L"]'],
    ["it = 'x' * 99", `"${"x".repeat(80)}"`],
    ["from collections import deque\nit = deque([[0, 0]])\nit[0][1] = 1", "[[0,1]]"],
    ["import queue\nit = queue.Queue()\nit.put((1, 2))\nit.put((3, 4))\nit.get()", "[(3,4)]"],
    ["it = {(1, 2): 0, 3: {'D'}}\nit[3].pop()", "{(1,2):0,3:<>}"],
    ["it = [[0] * 101 for _ in range(101)]\nit[1][1] = 2", "[[0*101],[0,2,0*99],[0*101]*99]"],
    ["it = []\nfor t in range(2001):\n  it.append(0)\nit[3] = 'D'", '[0*3,"D",0*1997]'],
    ["it = bytearray(4)\nit[3] = 1", "[0*3,1]"],
    ["import enum\nit = enum.Enum('Way', 'RIGHT').RIGHT", "RIGHT"],
    ["it = [1]\nit.append(it)", "[1,_]"],
    [
      `import dataclasses\n@dataclasses.dataclass(slots=True)\nclass Cell:\n  r: int
it = [Cell(1)]\nit[0].r = 2`,
      "[{r=2}]",
    ],
    ["import sys\nit = sys.stdin", null],
    ["it = map(int, '12')", null],
  ],
  javascript: [
    ["let it = [undefined, null, true, NaN, 5n, '뱀']", '[undefined,null,true,NaN,5,"뱀"]'],
    ["const it = new Map([[3, new Set(['1,2'])]])", '{3:<"1,2">}'],
    ["const it = {}; it[3] = 'D'; it['1,2'] = 0", '{3:"D","1,2":0}'],
    [
      "const it = Array.from({ length: 101 }, () => new Int8Array(101)); it[1][1] = 2",
      "[[0*101],[0,2,0*99],[0*101]*99]",
    ],
    ["const it = new Array(10001); it[3] = 'D'", '[undefined*3,"D",undefined*9997]'],
    ["const it = { r: 1, go() {} }; it.next = it", "{r=1,next=_}"],
    ["import 'fs'; export const it = [1]", "[1]"],
    ["const it = require('fs')", null],
    ["const it = require('readline').createInterface(process.stdin)", null],
  ],
};

const ENDLESS = {
  python: "t = 0\nwhile True:\n  try:\n    t += 1\n  except BaseException:\n    pass",
  javascript: "let t = 0;\nwhile (true)\n  try {\n    t++;\n  } catch {}",
};

test.describe.configure({ mode: "default", timeout: 180_000 });
let site;
let page;

test.beforeAll(async ({ browser }) => {
  site = await serveRunnerSite(["python", "javascript"]);
  page = await browser.newPage();
  await page.goto(`${site.url}/site/index.html`);
});

test.afterAll(async () => {
  await page.close();
  await site.close();
});

for (const language of ["python", "javascript"]) {
  const traced = async (source, input = "") =>
    (await runAll(page, language, source, [input], { traced: true }))[0];
  const records = async (source) =>
    (await traced(source)).trace
      .replace(/^([@?]\d+):\d+$/gm, "$1")
      .trimEnd()
      .split("\n");

  test(`${language}: lines, calls and changes are recorded in order`, async () => {
    for (const [subject, [source, expected]] of Object.entries(TRACES[language])) {
      expect.soft((await records(source)).join(" · "), subject).toBe(expected);
    }
  });

  test(`${language}: values are spelt as the format says`, async () => {
    for (const [source, expected] of VALUES[language]) {
      const last = (await records(source)).findLast((record) => record.startsWith("=it "));
      expect.soft(last?.slice("=it ".length) ?? null, source).toBe(expected);
    }
  });

  test(`${language}: a traced program prints what the plain one does`, async () => {
    for (const [habit, source] of Object.entries(HABITS[language])) {
      if (source.includes("20000")) continue; // more steps than a trace holds
      expect
        .soft(await traced(source, "1\n2\n"), habit)
        .toMatchObject({ output: "3\n", exitCode: 0 });
    }
  });

  test(`${language}: an endless loop still gives its trace`, async () => {
    const { status, line, trace } = await traced(ENDLESS[language]);
    expect([status, trace.slice(-3)]).toEqual(["time-limit", "\n!\n"]);
    expect([2, 4]).toContain(line);
    expect(trace).toContain("=t 100\n");
    expect(trace.match(/^[@?]/gm).length).toBeLessThanOrEqual(200_000);
  });
}
