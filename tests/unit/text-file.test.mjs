// Files as the page reads them. The encodings' everyday cases run in tests/browser/input.spec.mjs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { readTextFile } from "../../web/src/base/text-file.js";
import { root } from "../support/build.mjs";

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const read = (bytes) =>
  readTextFile({ name: "a.txt", size: bytes.length, arrayBuffer: async () => bytes }, 2 ** 20);

for (const [name, mark, damaged, line] of [
  ["a byte order mark and a bad byte", "\ufeff", ["메모", [0xff], "끝"], "메모\ufffd끝"],
  ["a mark and what CP949 could read", "\ufeff", ["x", [0xc0, 0xd4], "y"], "x\ufffdy"],
  ["a character cut short", "\ufeff", ["메", [0xeb, 0xaa], "끝"], "메\ufffd끝"],
  ["a bad byte and no mark", "", ["메모", [0xff], "끝"], "메모\ufffd끝"],
]) {
  test(`UTF-8 with ${name} reads alike in the page and the program`, async () => {
    const input = bytesOf(mark, "2\n0\n1\n1 ", ...damaged, "\n");
    assert.deepEqual(await read(input), { text: `2\n0\n1\n1 ${line}\n` });
    // The program quotes what it finds in place of a turn's letter.
    const { stderr } = spawnSync(`${root}/build/bin/snakescope`, ["solve"], { input });
    assert.match(String(stderr), new RegExp(line));
  });
}

for (const [name, bytes, code] of [
  ["a zero byte", bytesOf("6\n0\n1\n3 D\n".repeat(9), [0]), "file.binary"],
  ["many control characters", bytesOf("PK", [3, 4, 20, 8, 1]), "file.binary"],
  ["too many bytes", Buffer.alloc(2 ** 20 + 1, "1"), "file.too-large"],
  ["the end-of-file mark of DOS", bytesOf("2\n0\n1\n1 D\n", [0x1a]), undefined],
]) {
  test(`a file with ${name} is ${code ? "refused" : "read"}`, async () => {
    assert.equal((await read(bytes)).error?.code, code);
  });
}
