// Finds overruns of arrays from malloc and new[], which Clang's sanitizer cannot see. Each such
// array is allocated with a margin, and each access through a pointer is shown to run/margins.js.

import { callIn, computedAddresses, operandOf } from "./module.js";

/** @import { Instruction, Module } from "./module.js" */

/** Of the margin after an array. */
export const MARGIN_BYTES = 32;

const SUPPORT = `
declare void @__judge_add_margins(ptr, i32)
declare void @__judge_drop_margins(ptr)
declare void @__judge_access(ptr)`;
const ALLOCATES = /^@(malloc|calloc|realloc|_Znam)$/;
const FREES = /^@(free|realloc|_ZdaPv\w*)$/;

/** @param {Instruction} instruction @param {number} index Unique in the function. */
function trackAllocation(instruction, index) {
  const { text, before, after } = instruction;
  const { callee = "", args = [], result } = callIn(instruction) ?? {};
  if (FREES.test(callee)) before.push(`call void @__judge_drop_margins(ptr ${operandOf(args[0])})`);
  if (!ALLOCATES.test(callee) || !args.at(-1)?.startsWith("i32 ")) return;

  const count = callee === "@calloc" ? operandOf(args[0]) : 1;
  const [size, padded] = [`%heap.size.${index}`, `%heap.padded.${index}`];
  before.push(
    `${size} = mul i32 ${count}, ${operandOf(args[args.length - 1])}`,
    `${padded} = call i32 @llvm.uadd.sat.i32(i32 ${size}, i32 ${MARGIN_BYTES})`,
  );
  const first = callee === "@calloc" ? ["i32 1"] : args.slice(0, -1);
  instruction.text = `${text.split(`${callee}(`)[0]}${callee}(${[...first, `i32 ${padded}`].join(", ")})`;
  after.push(`call void @__judge_add_margins(ptr ${result}, i32 ${size})`);
  // A few rounds of a loop can allocate everything, so the watchdog looks again in the next one.
  after.push("store i32 0, ptr @judge.fuel");
}

/** @param {Module} module @param {string} source */
export function addHeapChecks(module, source) {
  const allocates = module.functions.some(({ body }) =>
    body.some((item) => ALLOCATES.test(callIn(item)?.callee ?? "")),
  );
  // A smart pointer frees its array unseen, and the margins would outlive it.
  if (!allocates || /\b(unique|shared)_ptr\b/.test(source)) return;
  module.append(SUPPORT);
  for (const own of module.functions) {
    const addressOf = computedAddresses(own);
    own.body.forEach((instruction, index) => {
      const address = addressOf(instruction);
      if (address) instruction.before.push(`call void @__judge_access(ptr ${address})`);
      trackAllocation(instruction, index);
    });
  }
}
