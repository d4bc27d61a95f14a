// The files that the compiler loads: LLVM itself, and the part of its sysroot that solutions use,
// with our own headers (include/) added.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";

const PACKAGE = fileURLToPath(new URL("../../../node_modules/@yowasp/clang/gen", import.meta.url));
const OWN_HEADERS = fileURLToPath(new URL("include", import.meta.url));

const USED = [
  /^include\/c\+\+\/v1\/(?!__cxx03\/|experimental\/|module\.modulemap)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(__(float|std)\w+|std\w+|float|inttypes|iso646|limits|tgmath)\.h$/,
  /^lib\/.*\/(crt1-command\.o|libc\.a|libc\+\+(abi)?\.a|libclang_rt\.builtins\.a)$/,
  /^lib\/.*\/lib(c-printscan-long-double|wasi-emulated-process-clocks)\.a$/,
];
// A fixed date keeps the archive's hash, and so the visitors' cached copies, from build to build.
const ZIP_OPTIONS = /** @type {const} */ ({ level: 0, mtime: "2000-01-01T00:00:00" });

/** @param {Buffer} tar @returns {Generator<[string, Uint8Array]>} Each regular file. */
function* filesIn(tar) {
  const BLOCK = 512;
  for (let at = 0; tar[at]; ) {
    /** @param {number} from @param {number} to */
    const field = (from, to) => tar.toString("utf8", at + from, at + to).split("\0")[0];
    const size = Number.parseInt(field(124, 136), 8);
    if (field(156, 157) === "0") yield [field(0, 100), tar.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

/** @param {string} folder @param {string} name @returns {[string, Uint8Array][]} */
function filesUnder(folder, name) {
  if (!statSync(folder).isDirectory()) return [[name, readFileSync(folder)]];
  return readdirSync(folder)
    .sort()
    .flatMap((entry) => filesUnder(join(folder, entry), `${name}/${entry}`));
}

export default async function build() {
  const sysroot = [...filesIn(readFileSync(join(PACKAGE, "llvm-resources.tar")))]
    .filter(([path]) => USED.some((pattern) => pattern.test(path)))
    .concat(filesUnder(OWN_HEADERS, "judge"));
  return {
    compilerFiles: {
      "llvm.wasm": join(PACKAGE, "llvm.core.wasm"),
      "sysroot.zip": zipSync(Object.fromEntries(sysroot), ZIP_OPTIONS),
    },
  };
}
