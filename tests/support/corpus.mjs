// Makes a test of each program and each slip of the corpus: what the page says must be what is
// approved. SNAKESCOPE_APPROVE=1 writes the approved files instead, for a diff to be read.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describeResults } from "./diagnosis-text.mjs";
import { checkAsPage, optionsOfFile, wordsIn } from "./page-check.mjs";
import { CORPUS, corpusProgram, slipsIn } from "./slips.mjs";

const [english, korean] = ["en", "ko"].map(wordsIn);

const entries = [
  ...readdirSync(join(CORPUS, "programs")).map((name) => ({
    name,
    program: name,
    source: corpusProgram(name),
  })),
  ...slipsIn(join(CORPUS, "slips.tsv")),
];

export function testCorpusIn(...languages) {
  for (const { name, program, source } of entries) {
    const options = { ...optionsOfFile(program), source, fixes: true };
    if (!languages.includes(options.language)) continue;
    test(name, async () => {
      // With the clock stopped, only the search's own count of its effort ends it.
      const results = await checkAsPage(options, { now: () => 0 });
      // Whether a program is slow depends on the machine.
      const lines = describeResults(results, english).filter((line) => !/warning\.slow/.test(line));
      const path = join(CORPUS, "approved", `${name}.txt`);
      if (process.env.SNAKESCOPE_APPROVE) writeFileSync(path, `${lines.join("\n")}\n`);
      assert.deepEqual(lines, readFileSync(path, "utf8").trimEnd().split("\n"));
      assert.doesNotMatch(describeResults(results, korean).join("\n"), /undefined`|\{\d\}/);
    });
  }
}
