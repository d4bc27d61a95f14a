// Where a program's variables lie.
//
//   | stack | gap | large array | gap | large array | gap | other globals | heap
//
// The stack comes first and grows towards address 0, so that overflowing it traps. An object file
// spells out every zero of a global, so large arrays of zeros are taken out of the program and given
// fixed addresses instead.
//
// An index just out of bounds mostly lands in padding on a judge, whose variables lie in another
// order. Here too it must not change a neighbour, so arrays have room around them.

import manifest from "../manifest.js";
import { hasVariableArray } from "./module.js";
import { recursiveFunctions } from "./recursion.js";
import { localVariable } from "./variables.js";

/** @import { Module, OwnFunction } from "./module.js" */
/** @import { Types } from "./types.js" */

/** @typedef {{stackBytes: number, globalBase: number, maxBytes: number}} Layout */

const MEGABYTE = 1 << 20;
// Small where that is enough: the more memory each run reserves, the more often it is collected.
const STACK_BYTES = 2 * MEGABYTE;
const VARIABLE_STACK_BYTES = 32 * MEGABYTE;
const GAP_BYTES = MEGABYTE;
const LARGE_BYTES = MEGABYTE;
const GLOBAL_ALIGN = 4096;
const LOCAL_PADDING_BYTES = 512;
// Each of a million calls has its own.
const RECURSIVE_PADDING_BYTES = 16;
// Of globals that are not all zeros, and so pass through the compiler byte by byte.
const MAX_INITIALISED_BYTES = 128 * MEGABYTE;

// Untouched pages cost nothing, so variables may be larger than the memory limit. A program that
// touches this much does not yet cost a phone its tab.
const MAX_VARIABLE_BYTES = 896 * MEGABYTE;
// Room for the last allocation, after which the watchdog finds the limit passed.
const HEAP_BYTES = (manifest.limits.memoryMegabytes + 32) * MEGABYTE;

/** @param {number} bytes */
const wholeMegabytes = (bytes) => Math.ceil(bytes / MEGABYTE) * MEGABYTE;

/** @param {OwnFunction} own @param {number} bytes */
function padLocalArrays({ body }, bytes) {
  body.forEach((instruction, index) => {
    const array = /^(\S+) = alloca (\[.*\]), align \d+$/.exec(instruction.text);
    if (!array) return;
    const padded = `{[${bytes} x i8], ${array[2]}, [${bytes} x i8]}`;
    instruction.before.push(`%padded.${index} = alloca ${padded}, align 16`);
    instruction.text = `${array[1]} = getelementptr ${padded}, ptr %padded.${index}, i32 0, i32 1`;
  });
}

/** @param {Module} module @param {Types} types @returns {Layout | null} Null if they do not fit. */
export function layOutMemory(module, types) {
  const localBytes = module.functions
    .flatMap(({ body }) => body)
    .reduce((sum, item) => sum + (localVariable(item, module, types)?.variable.type.size ?? 0), 0);
  const recursive = recursiveFunctions(module);
  for (const own of module.functions) {
    padLocalArrays(own, recursive.includes(own) ? RECURSIVE_PADDING_BYTES : LOCAL_PADDING_BYTES);
  }
  const canGrow = module.functions.some(hasVariableArray);
  // A local that is passed by value is on the stack twice.
  const stackBytes =
    (canGrow ? VARIABLE_STACK_BYTES : STACK_BYTES) + wholeMegabytes(2 * localBytes);

  let next = stackBytes + GAP_BYTES;
  let initialisedBytes = 0;
  for (const global of module.globals) {
    const { size } = types.of(global.info.type);
    if (size >= LARGE_BYTES && / zeroinitializer, align \d+$/.test(global.text)) {
      global.text = "";
      module.substitute(global.symbol, `inttoptr (i32 ${next} to ptr)`);
      next += wholeMegabytes(size) + GAP_BYTES;
    } else {
      global.text = global.text.replace(/, align \d+$/, `, align ${GLOBAL_ALIGN}`);
      initialisedBytes += size;
    }
  }
  const variableBytes = next + wholeMegabytes(initialisedBytes);
  if (initialisedBytes > MAX_INITIALISED_BYTES || variableBytes > MAX_VARIABLE_BYTES) return null;
  return { stackBytes, globalBase: next, maxBytes: variableBytes + HEAP_BYTES };
}
