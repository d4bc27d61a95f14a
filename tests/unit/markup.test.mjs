// Users' text stays text in Markdown and in a spreadsheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { csv, fenced, markdownTable } from "../../web/src/check/workspace/markup.js";

test("code cannot close its own fence", () => {
  assert.equal(fenced("print(1)\n", "python"), "```python\nprint(1)\n```");
  assert.equal(fenced('"""\n````\n"""'), '`````\n"""\n````\n"""\n`````');
});

test("a file's name makes no cell, row, link or tag of a Markdown table", () => {
  const names = ["a|b\nc.py", "__init__.py", "<b>[x](y).py", "a\\|`b`.py"];
  assert.deepEqual(markdownTable([["File"], ...names.map((it) => [it])]).split("\n"), [
    "| File |",
    "| --- |",
    "| a\\|b c.py |",
    "| \\_\\_init\\_\\_.py |",
    "| \\<b\\>\\[x\\](y).py |",
    "| a\\\\\\|\\`b\\`.py |",
    "",
  ]);
});

test("a file's name is no formula, number or date in a spreadsheet", () => {
  for (const [name, field] of [
    ["가영.py", "가영.py"],
    ["3190.py", "3190.py"],
    ['a,"b"\n.py', '"a,""b""\n.py"'],
    ["=1+1.py", "'=1+1.py"],
    [" -a.py", "' -a.py"],
    ["@a;b.py", `"'@a;b.py"`],
    ["007", "'007"],
    ["3-1", "'3-1"],
  ]) {
    assert.equal(csv([[name, "x"]]), `${field},x\r\n`);
  }
});
