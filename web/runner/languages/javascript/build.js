// Asks the Node that runs the build what it has, so that the imitation can tell a function that it
// lacks from one that the student misspelt.
import { builtinModules, createRequire } from "node:module";
import { Readable, Writable } from "node:stream";

const IMITATED = `assert buffer console events fs fs/promises module os path perf_hooks process
  readline readline/promises timers timers/promises url util`.split(/\s+/);

/** @param {object} object */
function functionsOf(object) {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(object));
  return properties
    .filter(([key, { value }]) => key[0] !== "_" && typeof value === "function")
    .map(([key]) => key);
}

/** @returns {import("../../host/contract.js").Build} */
export default function build() {
  const require = createRequire(import.meta.url);
  return {
    constants: {
      NODE_MODULE_NAMES: builtinModules,
      NODE_FUNCTIONS: {
        ...Object.fromEntries(IMITATED.map((name) => [name, functionsOf(require(name))])),
        "process.stdin": functionsOf(Readable.prototype),
        "process.stdout": functionsOf(Writable.prototype),
      },
    },
  };
}
