// A whole check as the page makes it, in Node: the same check.wasm, driver and language workers.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { Programs } from "../../web/src/check/workspace/program.js";
import { checkCalls, startCheckCore } from "../../web/src/core/check.js";
import { pageBuild, root } from "./build.mjs";
import * as nodeRunner from "./node-runner.mjs";

const read = (name) => readFileSync(join(pageBuild, "wasm/bin", name));
await startCheckCore(
  new Function(`${read("check.js")}; return createCore;`)(),
  await WebAssembly.compile(read("check.wasm")),
);
const core = { call: async (name, args) => checkCalls[name](...args) };

const LANGUAGES = { c: "c", cpp: "cpp", java: "java", js: "javascript", py: "python" };

export const { candidates, viewAt } = checkCalls;

/** What a file's name tells: `a.py` is Python for 3190, and `a.codetree.py` for CodeTree. */
export const optionsOfFile = (path) => ({
  language: LANGUAGES[extname(path).slice(1)],
  rules: path.includes(".codetree.") ? "codetree" : "3190",
});

/**
 * Gives the core's last results.
 * `onRun(purpose, input, result)` hears of each run, and `onStep(step)` of each step of the check.
 * `now` replaces the clock that ends the search for a fix.
 */
export async function checkAsPage(options, { onRun, onStep, now } = {}) {
  const id = options.language;
  let purpose;
  const runner = {
    ...nodeRunner,
    async run(artifact, input, settings) {
      const result = await nodeRunner.run(artifact, input, settings);
      onRun?.(purpose, input, result);
      return result;
    },
  };
  const folder = id === "c" || id === "cpp" ? "clang" : id;
  const programs = new Programs(runner, { id, name: id, folder }, now);
  const task = { signal: new AbortController().signal, report() {} };
  const found = {};
  const hear = (step) => {
    purpose = step.work?.purpose;
    Object.assign(found, step.results, step.fix && { fix: step.fix });
    onStep?.(step);
  };
  await programs.drive(core, checkCalls.startCheck({ traces: true, ...options }), task, hear);
  programs.release();
  return found;
}

/** A function that words the core's messages in a language. */
export function wordsIn(language) {
  const folder = join(root, "core/words", language);
  const topics = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
  const words = Object.assign({}, ...topics);
  const textOf = (value) => {
    if (typeof value !== "object") return value;
    return value.code ? tell(value) : `(${value.row},${value.col})`;
  };
  function tell({ code, args = [] }) {
    if (!(code in words)) throw new Error(`No words for ${code} in ${language}`);
    return words[code].replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, index, one, many) => {
      if (one === undefined) return textOf(args[index]);
      return args[index] === 1 ? one : many;
    });
  }
  return tell;
}
