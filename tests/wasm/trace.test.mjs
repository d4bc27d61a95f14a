// Whole programs, through a real recorder and check.wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/build.mjs";
import { checkAsPage, viewAt } from "../support/page-check.mjs";
import { STYLES } from "./trace-programs.mjs";

const wordsOf = (language, topic) =>
  JSON.parse(readFileSync(join(root, `core/words/${language}/${topic}.json`), "utf8"));

const follow = async (rules, source, game) =>
  (await checkAsPage({ language: "java", rules, source, onlyGame: `#v=1&${game}` })).inspection;

for (const { name, rules, source, game, roles, slips } of STYLES) {
  test(`${name}: follows the right program to the end`, async () => {
    const inspection = await follow(rules, source, game);
    assert.deepEqual(
      inspection.roles.map((role) => role.name),
      roles,
    );
    const { finding, answer, lastSecond, stepSeconds } = inspection;
    assert.deepEqual(finding.sentences, [{ code: "trace.none", args: [answer] }]);
    assert.deepEqual([lastSecond, stepSeconds.at(-1)], [answer, answer]);
    assert.equal(inspection.frames[answer].ending.kind, "body");
  });

  test(`${name}: finds each slip`, async () => {
    for (const [text, slip, failingGame, kind, second, blamed] of slips) {
      const wrong = source.replace(text, slip);
      const inspection = await follow(rules, wrong, failingGame);
      const { finding } = inspection;
      const line = wrong.split("\n").findIndex((code) => code.includes(blamed)) + 1;
      assert.deepEqual([finding.kind, finding.second, finding.line], [kind, second, line], slip);
      assert.equal(viewAt(0, finding.step).line, line);
      for (const { code } of finding.sentences) {
        assert.ok(wordsOf("ko", "trace")[code] && wordsOf("en", "trace")[code], code);
      }
    }
  });
}
