// `snakescope check --fix` on the corpus's slips, with this computer's own compilers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { root } from "../support/build.mjs";
import { CORPUS, corpusProgram, slipsIn } from "../support/slips.mjs";

const slips = slipsIn(join(CORPUS, "slips.tsv"));
const slipNamed = (name) => slips.find((slip) => slip.name === name);
const folder = mkdtempSync(join(tmpdir(), "snakescope-fix-"));
after(() => rmSync(folder, { recursive: true }));

function check(file, content, ...options) {
  writeFileSync(join(folder, file), content);
  // The long time limit keeps a busy machine from cutting the search short.
  const args = ["check", file, "--lang", "en", "--time-limit", "20", ...options];
  const result = spawnSync(join(root, "build/bin/snakescope"), args, { cwd: folder });
  assert.deepEqual(readFileSync(join(folder, file)), Buffer.from(content));
  return result;
}

for (const name of [
  "c-letter-after-space",
  "cpp-negative-modulo",
  "java-string-identity",
  "js-negative-modulo",
]) {
  test(`${name} is fixed on its line`, () => {
    const { program, source, lines } = slipNamed(name);
    const { status, stdout } = check(`a${extname(program)}`, source, "--fix", "--json");
    const { fix } = JSON.parse(stdout);
    assert.deepEqual([status, fix.state, fix.lines], [1, "found", lines]);
    assert.equal(fix.source, corpusProgram(program));
  });
}

test("a fix is sought only on request", () => {
  const { source } = slipNamed("js-negative-modulo");
  assert.equal(JSON.parse(check("a.js", source, "--json").stdout).fix, null);
});

test("patch applies the output to a file that was saved on Windows", () => {
  // Each run of Hangul becomes one syllable in CP949.
  const asSaved = (text) =>
    Buffer.from(text.replace(/[가-힣]+/g, "\xB9\xEC").replaceAll("\n", "\r\n"), "latin1");
  const right = corpusProgram("grid-deque.py");
  const { stdout } = check(
    "a.py",
    asSaved(right.replace("[a - 1][b - 1]", "[b - 1][a - 1]")),
    "--fix",
  );
  assert.match(stdout.toString("latin1"), /^a\.py:11: /m);
  assert.equal(spawnSync("patch", ["--binary", "-p0"], { cwd: folder, input: stdout }).status, 0);
  assert.deepEqual(readFileSync(join(folder, "a.py")), asSaved(right));
});
