// Asks the Node that runs the build what it has, so that the imitation can tell a function that it
// lacks from one that the student misspelt.
import { builtinModules, createRequire } from "node:module";

const IMITATED = `assert buffer console events fs fs/promises module os path perf_hooks process
  readline readline/promises timers timers/promises url util`.split(/\s+/);

/** @param {string} name */
function functionsOf(name) {
  const properties = Object.getOwnPropertyDescriptors(createRequire(import.meta.url)(name));
  return Object.keys(properties).filter(
    (key) => key[0] !== "_" && typeof properties[key].value === "function",
  );
}

/** @returns {import("../../host/contract.js").Build} */
export default function build() {
  return {
    constants: {
      NODE_MODULE_NAMES: builtinModules,
      NODE_FUNCTIONS: Object.fromEntries(IMITATED.map((name) => [name, functionsOf(name)])),
    },
  };
}
