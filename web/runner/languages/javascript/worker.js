// The worker that runs a JavaScript solution, in an imitation of Node.
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { hasUsedMuchMemory } from "../../host/memory.js";
import { serveLanguage } from "../../host/protocol.js";
import { runWithStandIns } from "../../host/stand-in-files.js";
import { Execution } from "./execution.js";
import { limitContainers } from "./memory.js";
import { nextTurn, onUncaughtError } from "./node/loop.js";
import { dropBrowserGlobals, recordRealm } from "./realm.js";
import { compile } from "./source/compile.js";

/** @import { Program } from "./source/compile.js" */

// biome-ignore lint/security/noGlobalEval: running the pasted program is this worker's purpose
const evaluate = globalThis.eval;

/** Evaluated once, so that the engine keeps its optimised code. @type {WeakMap<Program, any>} */
const links = new WeakMap();
/** @type {Execution | undefined} */
let execution;
/** @type {() => boolean} */
let restoreRealm;

async function reset() {
  // What the last program left to do must fail now, and not in the next run.
  await nextTurn();
  execution = undefined;
  return restoreRealm() && !hasUsedMuchMemory();
}

/** @type {import("../../host/contract.js").Runtime<Program>} */
const runtime = {
  load() {
    onUncaughtError((error) => execution?.crash(error));
    dropBrowserGlobals();
    limitContainers();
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
      return execution.start(links.get(program), program.isModule);
    }),

  reset,
};

serveLanguage(runtime);
