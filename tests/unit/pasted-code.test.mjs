// Code as people paste it: telling its language, and taking it out of what surrounds it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { detectLanguage, OTHER } from "../../web/src/check/languages.js";
import { extractProgram } from "../../web/src/check/workspace/extract.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const PROGRAMS = {
  python: read("web/listings/wrong-example.py"),
  cpp: read("tests/cli/programs/right.cpp"),
  c: read("tests/cli/programs/right.c"),
  java: read("tests/cli/programs/Right.java"),
  javascript: read("tests/cli/programs/right.js"),
};
// Outside a fence, nothing tells a comment above the program from a heading.
const withoutHeader = (source) => source.replace(/^(\s*(\/\/.*|\/\*[\s\S]*?\*\/))*\s*/, "");

const INTRODUCTION = `[알고리즘] 3190번 뱀 (골드 4)
2024. 3. 1. 21:04
https://example.org/problem/3190

문제
뱀이 사과를 먹으면 길이가 늘어난다. 벽(또는 몸)에 부딪히면 끝난다.
예제 입력 1
6
3
3 4
Let's keep the body in a queue, as usual.
dx = [0, 1, 0, -1]
방향은 위와 같이 정했다.
코드
`;
const AFTERWORD = "cs\n\n시간 복잡도는 O(N)이다.\n댓글 0\n";

for (const [language, source] of Object.entries(PROGRAMS)) {
  test(`${language} is detected, and comes out of a fence or a post`, () => {
    assert.equal(detectLanguage(source), language);
    assert.deepEqual(extractProgram(source), { source, notes: [] });

    const taken = (expected) => ({ source: expected, notes: ["extract.program"] });
    assert.deepEqual(extractProgram(`\`\`\`${language}\n${source}\`\`\``), taken(source));
    assert.deepEqual(extractProgram(`\`\`\`\n${source}`), taken(source));
    const markdown = `# 풀이\n\`deque\`를 쓴다.\n\`\`\`\n6\n3\n\`\`\`\n\n\`\`\`\n${source}\`\`\`\n끝.`;
    assert.deepEqual(extractProgram(markdown), taken(source));
    const bare = withoutHeader(source);
    assert.deepEqual(extractProgram(INTRODUCTION + bare + AFTERWORD), taken(bare));
  });

  test(`${language} keeps a stray sentence, which is its compile error`, () => {
    const lines = withoutHeader(source).trimEnd().split("\n");
    for (let at = 1; at < lines.length; at++) {
      const slipped = [...lines.slice(0, at), "뱀을 한 칸 옮긴다", ...lines.slice(at)].join("\n");
      assert.equal(extractProgram(slipped).source, slipped);
    }
  });
}

test("no-break spaces become spaces, with a note", () => {
  const pasted = `\ufeff${PROGRAMS.python.replaceAll("  ", "\u00a0\u00a0")}`;
  assert.deepEqual(extractProgram(pasted), { source: PROGRAMS.python, notes: ["extract.spaces"] });
});

test("of two programs the longer is taken, and the note says so", () => {
  const post = `처음 풀이\n\`\`\`\nprint(int(input()))\n\`\`\`\n고친 풀이\n\`\`\`\n${PROGRAMS.python}\`\`\`\n`;
  assert.deepEqual(extractProgram(post), { source: PROGRAMS.python, notes: ["extract.longest"] });
});

test("a program's own comments, strings and odd lines are not prose", () => {
  for (const source of [
    `"""\n뱀이 사과를 먹는다.\n\`\`\`python\nprint(input())\n\`\`\`\n"""\n${PROGRAMS.python}`,
    `/* 문제 설명\n벽에 닿으면 끝난다.\n\n끝 */\n${PROGRAMS.cpp}`,
    `${PROGRAMS.c}#if 0\n예제 입력 1\n6\n3\n#endif\n`,
    "사과 = int(input())\nif 사과 in 목록:\n  print(사과)\n",
    'int\nmain()\n{\nint n;\nscanf("%d", &n);\nprintf("%d", n);\n}\n',
    "try:\n  n = input()\nexcept:\n  n = 0\nprint(n)\n",
    "n = input()\nprint(n)\nexit\n",
  ]) {
    assert.deepEqual(extractProgram(source), { source, notes: [] });
  }
});

test("a language is told by its code, not by its comments", () => {
  for (const [source, language] of [
    ["/* import java.util.*;\n\nSystem.out.println(1); */\nconsole.log(1);", "javascript"],
    ['"""\n#include <iostream>\nint main() {}\n"""\nprint(1)', "python"],
    ["#if 사과가 있으면 const x = 1;\nprint(input())", "python"],
    ["import java.util.*\nfun main() { println(readln()) }", OTHER],
    ["import Foundation\nlet n = Int(readLine()!)!\nprint(n)", OTHER],
    ["using System;\nclass P { static void Main() { var n = 1; } }", OTHER],
    ["I=input\nn=int(I())//2", "python"],
    ["import fs from 'fs'\nfunction print(x) {}\nprint(1)", "javascript"],
    ['#include <stdio.h>\n/* 뱀: cin 대신 */ int main() { const int n = 1; scanf("%d"); }', "c"],
    ["#include <cstdio>\nconst int n = 1;\nint main() {}", "cpp"],
    ["#include<bits/stdc++.h>\nvoid print() {}\nint main() { print(); }", "cpp"],
    [
      "class 뱀 { static public void main(String[] a) { var n = 1; System.out.print(n); } }",
      "java",
    ],
    ["여기에 코드를 붙여 넣으세요", null],
    ["6\n3\n3 4\n", null],
    ["", null],
  ]) {
    assert.equal(detectLanguage(source), language, source);
  }
});
