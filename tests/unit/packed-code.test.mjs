// A solution in a link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { MAX_CODE_BYTES, packCode, unpackCode } from "../../web/src/base/packed-code.js";

// Links with values like this are out in the world. Never change it.
const FROZEN = "eJwrKMrMK9Ew0gQADhcCsQ";

test("a released value still opens", async () => {
  assert.deepEqual(await unpackCode(FROZEN), { source: "print(2)" });
});

test("a solution comes back as it was, from characters that a link leaves alone", async () => {
  const numbers = Array.from({ length: 3000 }, (_, index) => (index * 7919) % 10007);
  for (const source of ["", "# 뱀 🐍\n\tprint(1)\n", numbers.join(), "x".repeat(MAX_CODE_BYTES)]) {
    const packed = await packCode(source);
    assert.match(packed, /^[\w-]+$/);
    assert.deepEqual(await unpackCode(packed), { source });
  }
});

test("a cut or changed value is refused, and never read as other code", async () => {
  for (let length = 1; length < FROZEN.length; length++) {
    assert.deepEqual(await unpackCode(FROZEN.slice(0, length)), { error: "damaged" });
  }
  assert.deepEqual(await unpackCode(FROZEN.replace("MK9", "ML9")), { error: "damaged" });
});

test("more than the limit is neither packed nor unpacked", async () => {
  assert.equal(await packCode("뱀".repeat(MAX_CODE_BYTES / 2)), null);
  for (const bytes of [MAX_CODE_BYTES + 1, 20_000_000]) {
    const packed = deflateSync(Buffer.alloc(bytes)).toString("base64url");
    assert.deepEqual(await unpackCode(packed), { error: "too-large" });
  }
});
