// Prints how many wrong programs get a fix, and how soon, with the page's own workers in Node:
// node tests/bench/fixes.mjs [FOLDER...]
//
// Without a folder it measures the rows of slips.tsv. Programs in a folder run without a sandbox.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkAsPage, optionsOfFile } from "../support/page-check.mjs";
import { slipsIn } from "../support/slips.mjs";

// One that the search itself never uses.
const OTHER_SEED = 20_260_401;

const programsIn = (folder) =>
  readdirSync(folder).map((program) => ({
    part: basename(folder),
    program,
    source: readFileSync(join(folder, program), "utf8"),
  }));

/** Null for a program that is not wrong, or that cannot be checked. */
async function measure({ program, source, lines }) {
  const options = optionsOfFile(program);
  let verdictAt;
  const { report, fix } = await checkAsPage(
    { ...options, source, fixes: true },
    { onStep: ({ results }) => (verdictAt ??= results && performance.now()) },
  );
  const seconds = (performance.now() - verdictAt) / 1000;
  if (!report.failure || report.verdict === "unsupported") return null;
  const isFixed = fix.state === "found";
  const again =
    isFixed &&
    (await checkAsPage({ ...options, source: fix.source, seed: OTHER_SEED, traces: false }));
  return {
    language: options.language,
    state: fix.state,
    isOwnLine: isFixed && fix.changes.some(({ line }) => lines?.includes(line)),
    failsAgain: isFixed && again.report.verdict !== "pass",
    seconds,
  };
}

function summaryOf(results) {
  const count = (test) => results.filter(test).length;
  const fixed = results.filter(({ state }) => state === "found");
  const times = fixed.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return {
    wrong: results.length,
    fixed: fixed.length,
    "on its line": count(({ isOwnLine }) => isOwnLine),
    "a first step": count(({ state }) => state === "partial"),
    "fails another seed": count(({ failsAgain }) => failsAgain),
    "median s to fix": Number(times[Math.floor(times.length / 2)]?.toFixed(1)),
    "longest s": Number(Math.max(...results.map(({ seconds }) => seconds)).toFixed(1)),
  };
}

const folders = process.argv.slice(2);
const programs =
  folders.length > 0 ? folders.flatMap(programsIn) : slipsIn(new URL("slips.tsv", import.meta.url));
const groups = {};
for (const program of programs) {
  const result = await measure(program);
  for (const group of result ? [result.language, "all"] : []) {
    groups[`${program.part}: ${group}`] ??= [];
    groups[`${program.part}: ${group}`].push(result);
  }
}
const names = Object.keys(groups).sort();
console.table(Object.fromEntries(names.map((name) => [name, summaryOf(groups[name])])));
