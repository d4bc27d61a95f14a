// The algorithm listings that the page shows are real programs, marked in the rules' own order.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { countingFrom } from "../../web/src/teach/listing-source.js";
import { lines } from "../support/games.mjs";
import { onJdk } from "../support/jdk.mjs";

const LISTINGS = fileURLToPath(new URL("../../web/listings", import.meta.url));
const MAX_COLUMNS = 54;

// Each rule set's samples, then its edges: the starting cell is body, an eaten apple is gone.
const RULE_SETS = {
  3190: {
    phases: ["advance", "collide", "eat", "tail", "turn"],
    answers: {
      "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D": 9,
      "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L": 21,
      "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L": 13,
      "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D": 4,
      "2/2/1 2/2 1/5/1 D/2 D/3 D/4 D/5 D": 7,
    },
  },
  codetree: {
    phases: ["turn", "advance", "tail", "collide", "eat"],
    answers: {
      "3 0 2/R 2/D 2": 4,
      "2 0 2/R 3/D 2": 2,
      "5 4 5/1 2/1 3/1 4/1 5/R 4/D 1/L 1/U 1/L 2": 7,
      "2 3 6/1 2/2 2/2 1/R 1/D 1/L 1/U 1/R 1/D 1": 6,
      "3 0 1/U 1": 1,
      "3 0 1/L 1": 1,
      "1 0 0": 0,
    },
  },
};

const outputsOf = (command, args, inputs) =>
  inputs.map((input) => execFileSync(command, args, { input, encoding: "utf8" }));

// For each listing: its outputs, for each source in turn on every input.
const RUNNERS = {
  "snake.cpp": (sources, inputs, folder) =>
    sources.flatMap((source) => {
      const [file, program] = [join(folder, "snake.cpp"), join(folder, "snake")];
      writeFileSync(file, source);
      execFileSync("c++", ["-std=c++17", "-Wall", "-Wextra", "-Werror", file, "-o", program]);
      return outputsOf(program, [], inputs);
    }),
  "Main.java": (sources, inputs) =>
    onJdk(sources.flatMap((source) => inputs.map((input) => ({ source, input })))).map(
      ({ status, output, message }) => (status === "finished" ? output : message),
    ),
  "snake.py": (sources, inputs) =>
    sources.flatMap((source) => outputsOf("python3", ["-c", source], inputs)),
};

function assertMarked(source, phases) {
  const rows = source.split("\n");
  const markers = rows.map((row) => /^\s*(?:\/\/|#) \[(\w+)\]/.exec(row)?.[1]);
  assert.deepEqual(markers.filter(Boolean), ["loop", ...phases, "end"]);
  const loop = rows.slice(markers.indexOf("loop") + 1, markers.indexOf("end"));
  assert.match(loop[0], /^\s*(while|for) /);
  assert.deepEqual(
    loop.filter((row) => row.length > MAX_COLUMNS),
    [],
  );
}

for (const [rules, { phases, answers }] of Object.entries(RULE_SETS)) {
  for (const [file, run] of Object.entries(RUNNERS)) {
    test(`listing ${rules}/${file}, counting from 1 and from 0, is right and marked`, (t) => {
      const sources = [1, 0].map((first) => {
        const source = countingFrom(readFileSync(join(LISTINGS, rules, file), "utf8"), first === 0);
        assert.match(source, new RegExp(`${first} <= r|r < ${first}`));
        assertMarked(source, phases);
        return source;
      });
      const folder = mkdtempSync(join(tmpdir(), "snakescope-listing-"));
      t.after(() => rmSync(folder, { recursive: true }));
      const expected = Object.values(answers).map((answer) => `${answer}\n`);
      const inputs = Object.keys(answers).map((game) => lines(game));
      assert.deepEqual(run(sources, inputs, folder), [...expected, ...expected]);
    });
  }
}
