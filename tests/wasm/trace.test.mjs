// Whole programs, through a real recorder and check.wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compile } from "../../web/runner/languages/java/compile.js";
import { run } from "../../web/runner/languages/java/run.js";
import { pageBuild, root } from "../support/build.mjs";
import { STYLES } from "./trace-programs.mjs";

// A busy machine must not cut a trace.
Object.defineProperty(performance, "now", { value: () => 0, configurable: true });

const read = (name) => readFileSync(join(pageBuild, "wasm/bin", name));
const core = await new Function(`${read("check.js")}; return createCore;`)()({
  instantiateWasm(imports, receive) {
    WebAssembly.instantiate(read("check.wasm"), imports).then(({ instance }) => receive(instance));
    return {};
  },
});

const wordsOf = (language, topic) =>
  JSON.parse(readFileSync(join(root, `core/words/${language}/${topic}.json`), "utf8"));

function inputOf(game) {
  const { p, n, a, m } = Object.fromEntries(new URLSearchParams(game));
  const apples = a.match(/\d+\.\d+/g)?.map((cell) => cell.replace(".", " ")) ?? [];
  const orders = m.match(p ? /\D\d+/g : /\d+\D/g).map((order) => order.match(/\d+|\D/g).join(" "));
  const lines = p
    ? [`${n} ${apples.length} ${orders.length}`, ...apples, ...orders]
    : [n, apples.length, ...apples, orders.length, ...orders];
  return `${lines.join("\n")}\n`;
}

async function follow(rules, source, game) {
  const { artifact, diagnostics } = compile(source, { traced: true });
  assert.deepEqual(diagnostics, []);
  const tracer = core.openTracer(rules, source);
  for (const [index, input] of tracer.probes().entries()) {
    tracer.learn(index, await run(artifact, input));
  }
  const result = await run(artifact, inputOf(game));
  return { tracer, following: tracer.follow(`#v=1&${game}`, result, result) };
}

for (const { name, rules, source, game, roles, slips } of STYLES) {
  test(`${name}: follows the right program to the end`, async () => {
    const { tracer, following } = await follow(rules, source, game);
    assert.deepEqual(
      tracer.variables().map((role) => role.name),
      roles,
    );
    const { finding, answer, lastSecond, stepSeconds } = following.summary();
    assert.deepEqual(finding.sentences, [{ code: "trace.none", args: [answer] }]);
    assert.deepEqual([lastSecond, stepSeconds.at(-1)], [answer, answer]);
    assert.equal(following.frames()[answer].ending.kind, "body");
  });

  test(`${name}: finds each slip`, async () => {
    for (const [text, slip, failingGame, kind, second, blamed] of slips) {
      const wrong = source.replace(text, slip);
      const { following } = await follow(rules, wrong, failingGame);
      const { finding } = following.summary();
      const line = wrong.split("\n").findIndex((code) => code.includes(blamed)) + 1;
      assert.deepEqual([finding.kind, finding.second, finding.line], [kind, second, line], slip);
      assert.equal(following.stepAt(finding.step).line, line);
      for (const { code } of finding.sentences) {
        assert.ok(wordsOf("ko", "trace")[code] && wordsOf("en", "trace")[code], code);
      }
    }
  });
}
