// The worker that runs a JavaScript solution, in an imitation of Node.
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { hasUsedMuchMemory } from "../../host/memory.js";
import { serveLanguage } from "../../host/protocol.js";
import { runWithStandIns } from "../../host/stand-in-files.js";
import { Execution } from "./execution.js";
import { checkedKey, limitContainers } from "./memory.js";
import { nextTurn, onUncaughtError } from "./node/loop.js";
import { dropBrowserGlobals, recordRealm } from "./realm.js";
import { compile, compileFunction } from "./source/compile.js";

/** @import { Program } from "./source/compile.js" */

// biome-ignore lint/security/noGlobalEval: running the pasted program is this worker's purpose
const evaluate = globalThis.eval;

// A run this long may have filled memory in a way that is not estimated.
const LONG_RUN_MS = 1000;
const now = performance.now.bind(performance);

/** Evaluated once, so that the engine keeps its optimised code. @type {WeakMap<Program, any>} */
const links = new WeakMap();
/** @type {Execution | undefined} */
let execution;
/** @type {() => boolean} */
let restoreRealm;
let hasRunLong = false;

/** The search for a fix runs its candidates through `Function`, and they too may fill the memory. */
function limitMadeFunctions() {
  /** @param {unknown} _ @param {unknown[]} parts */
  const construct = (_, parts) => evaluate(compileFunction(parts))({ key: checkedKey });
  /** @type {ProxyHandler<FunctionConstructor>} */
  const traps = { construct, apply: (target, _, parts) => construct(target, parts) };
  globalThis.Function = new Proxy(Function, traps);
}

async function reset() {
  // What the last program left to do must fail now, and not in the next run.
  await nextTurn();
  execution = undefined;
  return restoreRealm() && !hasUsedMuchMemory() && !hasRunLong;
}

/** @type {import("../../host/contract.js").Runtime<Program>} */
const runtime = {
  load() {
    onUncaughtError((error) => execution?.crash(error));
    dropBrowserGlobals();
    limitContainers();
    limitMadeFunctions();
    restoreRealm = recordRealm([Buffer, EventEmitter]);
  },

  compile(source, options) {
    const compilation = compile(source, options);
    try {
      if (compilation.artifact) evaluate(compilation.artifact.code);
      return compilation;
    } catch (error) {
      // The syntax is valid, but newer than this browser.
      const message = { code: "runner.failed", args: [String(error)] };
      return { status: "unsupported", diagnostics: [{ message, line: null }] };
    }
  },

  prepare(program) {
    links.set(program, evaluate(program.code));
  },

  run: (program, input, steps) =>
    runWithStandIns(program, async (standIns) => {
      if (execution) await reset();
      execution = new Execution(program, input, standIns, steps);
      const start = now();
      const result = await execution.start(links.get(program), program.isModule);
      hasRunLong ||= now() - start > LONG_RUN_MS;
      return result;
    }),

  reset,
};

serveLanguage(runtime);
