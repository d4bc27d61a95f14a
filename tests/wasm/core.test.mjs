// The WASM build against the native one, through the module that the page uses.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pointAlong } from "../../web/src/board/strokes.js";
import { calls, Game } from "../../web/src/core/core.js";
import { snakescope, startBuiltCore } from "../support/build.mjs";
import { borderLaps, LINK_1, SAMPLE_1 } from "../support/games.mjs";

const memory = await startBuiltCore();

const pair = (cell) => [cell.row, cell.col];
const openText = (text) => Game.open(calls.readPaste(text, "").cases[0].game);

for (const rules of ["3190", "codetree"]) {
  test(`${rules}: a seed gives the native cases`, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "snakescope-"));
    context.after(() => rmSync(folder, { recursive: true }));
    snakescope([
      "gen",
      "--out",
      folder,
      "--rules",
      rules,
      "--seed",
      "4000000000",
      "--count",
      "300",
    ]);
    const pack = calls.testPack(rules, 4_000_000_000, 300);
    assert.equal(pack.length, 300);
    for (const { name, input, answer } of pack) {
      assert.equal(input, readFileSync(join(folder, `${name}.in`), "utf8"));
      assert.equal(`${answer}\n`, readFileSync(join(folder, `${name}.out`), "utf8"));
    }
  });

  test(`${rules}: every frame is the native one`, () => {
    for (const { name, input, answer } of calls.testPack(rules, 7, 100)) {
      const game = openText(input);
      const trace = snakescope(["trace", "--json"], input)
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
      const path = [[1, 1], ...trace.map((moment) => moment.head)];
      assert.equal(trace.length, answer);
      for (let second = answer; second > 0; second -= Math.ceil(answer / 500)) {
        const { t, head, heading, length, ate, end } = trace[second - 1];
        const headSecond = end === "wall" || end === "body" ? t - 1 : t;
        const body = path.slice(headSecond - length + 1, headSecond + 1).reverse();
        const frame = game.frameAt(second);
        assert.deepEqual(
          {
            head: pair(frame.ending?.cell ?? frame.head),
            heading: frame.heading,
            body: Array.from({ length: frame.length }, (_, index) =>
              pair(pointAlong(frame.body[0], index)),
            ),
            ate: frame.ate,
            end: frame.ending?.kind ?? null,
            eaten: game.summary.appleSeconds.length - frame.apples.length / 2,
          },
          { head, heading, body, ate, end, eaten: length - 1 },
          `${name} at second ${second}`,
        );
      }
      game.close();
    }
  });
}

test("a messy paste gives the native answers and link", () => {
  const text = `예제 입력 1\n${SAMPLE_1.replaceAll("\n", "<br>")}\n답: 9\n\n3 0 2\nR 2\nD 2\n`;
  const { cases } = calls.readPaste(text, "");
  assert.deepEqual(
    cases.map((entry) => entry.answer),
    [9, 4],
  );
  assert.equal(snakescope(["solve"], text), "9\n4\n");
  assert.equal(
    snakescope(["link", "--base", "https://example.org/"], SAMPLE_1),
    `https://example.org/${cases[0].game}\n`,
  );
});

test("places count UTF-16 units", () => {
  const text = "뱀 🐍\n5\n1\n9 9\n1\n1 D";
  const { line, begin, end } = calls.readPaste(text, "").cases[0].notes[0].place;
  assert.deepEqual([line, text.slice(begin, end)], [4, "9 9"]);
});

test("arguments out of range are clamped or refused", () => {
  const game = Game.open(LINK_1);
  assert.deepEqual(
    [game.frameAt(-5).second, game.frameAt(1e9).second, game.frameAt(3, 99).second],
    [0, 9, 3],
  );
  assert.equal(game.withAppleToggled({ row: 0, col: 7 }), null);
  assert.equal(game.compare("no-such-mistake", 0), null);
  assert.equal(game.compare("tail-first", 999), null);
  assert.equal(Game.open("#v=1&n=0&a=&m="), null);
  game.close();
});

test("frames stay whole when memory grows, and closed games give theirs back", () => {
  const game = Game.open(LINK_1);
  const { apples } = game.frameAt(0);
  const before = memory.buffer.byteLength;
  calls.readPaste("1\n".repeat(2_000_000), "");
  assert.ok(memory.buffer.byteLength > before);
  assert.deepEqual([...apples], [3, 4, 2, 5, 5, 3]);
  game.close();

  const grown = memory.buffer.byteLength;
  for (let round = 0; round < 200; round++) {
    const large = openText(borderLaps(1000, 10, 2));
    large.compare("turn-late", 0).close();
    large.close();
  }
  assert.equal(memory.buffer.byteLength, grown);
});
