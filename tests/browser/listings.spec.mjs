// The algorithm listings that the page shows are real programs, marked in the rules' own order.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { countingFrom } from "../../web/src/teach/listing-source.js";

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

// For each listing: builds it in a folder and returns the command that runs it.
const BUILDERS = {
  "snake.cpp": (source, folder) => {
    const program = join(folder, "snake");
    execFileSync("c++", ["-std=c++17", "-Wall", "-Wextra", "-Werror", source, "-o", program]);
    return [program];
  },
  "Main.java": (source, folder) => {
    execFileSync("javac", ["-d", folder, source]);
    return ["java", "-cp", folder, "Main"];
  },
  "snake.py": (source) => ["python3", source],
};

for (const [rules, { phases, answers }] of Object.entries(RULE_SETS)) {
  for (const [file, build] of Object.entries(BUILDERS)) {
    for (const first of [1, 0]) {
      test(`listing ${rules}/${file}, counting from ${first}, is right and marked`, () => {
        const text = countingFrom(readFileSync(join(LISTINGS, rules, file), "utf8"), first === 0);
        expect(text).toMatch(new RegExp(`${first} <= r|r < ${first}`));
        const lines = text.split("\n");
        const markers = lines.map((line) => /^\s*(?:\/\/|#) \[(\w+)\]/.exec(line)?.[1]);
        expect(markers.filter(Boolean)).toEqual(["loop", ...phases, "end"]);
        const loop = lines.slice(markers.indexOf("loop") + 1, markers.indexOf("end"));
        expect(loop[0]).toMatch(/^\s*(while|for) /);
        expect(loop.filter((line) => line.length > MAX_COLUMNS)).toEqual([]);

        const folder = test.info().outputPath();
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, file), text);
        const [command, ...args] = build(join(folder, file), folder);
        for (const [game, answer] of Object.entries(answers)) {
          const input = `${game.replaceAll("/", "\n")}\n`;
          expect(execFileSync(command, args, { input, encoding: "utf8" }), game).toBe(
            `${answer}\n`,
          );
        }
      });
    }
  }
}
