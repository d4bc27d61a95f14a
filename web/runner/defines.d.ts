// Constants that tools/build-runner.js and the languages' build.js put into the bundles.

/** By folder. */
declare const LANGUAGES: Record<string, import("./host/contract.js").BuiltLanguage>;
declare const RUNNER_VERSION: string;
declare const NODE_MODULE_NAMES: string[];
/** For each module that is imitated, the names of the functions that the real one has. */
declare const NODE_FUNCTIONS: Record<string, string[]>;
/** The top-level modules of well-known packages, which a judge might have. */
declare const PYTHON_PACKAGES: string[];
declare const PYODIDE_LOCK: import("pyodide").Lockfile;

declare module "pyodide/pyodide.asm.mjs";

// The slash picks npm's copy of the module, which has no types, over Node's own.
declare module "events/" {
  export { EventEmitter } from "node:events";
}
