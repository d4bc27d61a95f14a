// The programs to practise on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXERCISES, exerciseFrom } from "../../web/src/check/workspace/exercises.js";
import { root } from "../support/build.mjs";
import { checkAsPage } from "../support/page-check.mjs";

const example = readFileSync(join(root, "web/listings/wrong-example.py"), "utf8");

test("each exercise is wrong, and by its one bug alone", async () => {
  const right = example.replace("snake.pop()", "snake.popleft()");
  for (const [index, [good, bad]] of EXERCISES.entries()) {
    const source = exerciseFrom(example, index);
    assert.equal(source.replace(bad, good), right);
    const options = { source, language: "python", rules: "3190", traces: false };
    assert.equal((await checkAsPage(options)).report.verdict, "wrong", bad);
  }
});
