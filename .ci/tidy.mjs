// Runs clang-tidy on many files at a time: node .ci/tidy.mjs BUILD_DIR FILE...
//
// clang-tidy spends nearly all of its time on the standard headers, and does so again for each
// file. So files with the same flags are included into one unit, which pays once. Where two files
// cannot share a unit, say because each has a private `Row`, the later one waits for the next unit.

import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";

const [buildDir, ...files] = process.argv.slice(2).map((path) => resolve(path));
const commands = JSON.parse(readFileSync(join(buildDir, "compile_commands.json"), "utf8"));
const sysroot = `${execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim()}/sysroot`;

// These two look only at the unit's own text, so the few files that they could fault go alone.
const OWN_TEXT_CHECKS = "-*,misc-unused-using-decls,misc-unused-alias-decls";
const USING_OR_ALIAS = /^(using (?!namespace)[\w:]+;|namespace \w+ =)/m;

/** @param {string} file @returns {string} As the shell would read them. */
function flagsOf(file) {
  const command = commands.find((entry) => entry.file === file)?.command;
  if (command) return command.replace(/^\S+|\s-o \S+ -c \S+$/g, "");
  if (!file.startsWith(resolve("wasm"))) return `-std=c++20 -I'${buildDir}/include'`;
  return `-std=c++20 -Icore --target=wasm32-unknown-emscripten --sysroot='${sysroot}' \
    -isystem '${sysroot}/include/c++/v1' -isystem '${sysroot}/include/compat'`;
}

/** @param {string} file @param {string} flags @param {string} [checks] */
function tidy(file, flags, checks = "") {
  const command = `clang-tidy-14 --quiet --config-file=.clang-tidy --checks='${checks}' '${file}' \
    -- ${flags} -w -ferror-limit=0 -fno-caret-diagnostics`;
  return new Promise((done) => {
    execFile("sh", ["-c", command], { maxBuffer: 1e8 }, (error, stdout, stderr) =>
      done({ isClean: !error, output: stdout + stderr }),
    );
  });
}

/** @param {{isClean: boolean, output: string}} result */
function report({ isClean, output }) {
  if (isClean) return;
  console.error(output);
  process.exitCode = 1;
}

let unitCount = 0;

/** @param {string[]} members */
function writeUnit(members) {
  const unit = join(buildDir, `unit-${++unitCount}.cpp`);
  const line = (file) => `#include "${file}"  // NOLINT(bugprone-suspicious-include)\n`;
  writeFileSync(unit, members.map(line).join(""));
  return unit;
}

/** @param {string[]} group @param {string} flags */
async function tidyTogether(group, flags) {
  let members = group;
  while (members.length > 1) {
    // With one cheap check, this costs little more than parsing.
    const { output } = await tidy(writeUnit(members), flags, "-*,misc-unused-alias-decls");
    const errors = output.split("\n").filter((line) => line.includes("[clang-diagnostic-error]"));
    if (errors.length === 0) break;
    const fitting = members.filter(
      (file, index) => index === 0 || !errors.some((line) => line.startsWith(`${file}:`)),
    );
    members = fitting.length < members.length ? fitting : members.slice(0, members.length / 2);
  }
  const rest = group.filter((file) => !members.includes(file));
  if (rest.length > 0) jobs.push(() => tidyTogether(rest, flags));
  report(await tidy(writeUnit(members), flags));
}

const groups = new Map();
for (const file of files) groups.set(flagsOf(file), [...(groups.get(flagsOf(file)) ?? []), file]);
const jobs = [
  ...Array.from(
    groups,
    ([flags, group]) =>
      () =>
        tidyTogether(group, flags),
  ),
  ...files
    .filter((file) => USING_OR_ALIAS.test(readFileSync(file, "utf8")))
    .map((file) => async () => report(await tidy(file, flagsOf(file), OWN_TEXT_CHECKS))),
];
await Promise.all(
  cpus().map(async () => {
    while (jobs.length > 0) await jobs.shift()();
  }),
);
