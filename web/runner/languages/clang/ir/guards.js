// What every program gets, traced or not: it keeps its current line where run/faults.js can read it
// after a crash, and its loops and recursive calls ask run/watchdog.js for time.

import { computedAddresses } from "./module.js";
import { recursiveFunctions } from "./recursion.js";

/** @import { Instruction, Module, OwnFunction } from "./module.js" */

// The host gives fuel for some number of ticks, or throws when the time is up.
const SUPPORT = `
@__judge_line = global i32 0
@judge.fuel = internal global i32 0
declare i32 @__judge_refuel(i32)
define internal void @judge.tick(i32 %line) {
  %fuel = load i32, ptr @judge.fuel
  %left = sub i32 %fuel, 1
  store i32 %left, ptr @judge.fuel
  %isEmpty = icmp sle i32 %left, 0
  br i1 %isEmpty, label %refuel, label %done
refuel:
  %more = call i32 @__judge_refuel(i32 %line)
  store i32 %more, ptr @judge.fuel
  ret void
done:
  ret void
}`;

const CAN_FAIL = /^(call|[su]div|[su]rem|unreachable)$/;

/** @param {number} line */
const tick = (line) => `call void @judge.tick(i32 ${line})`;

/** @param {OwnFunction} own */
function keepLine(own) {
  const addressOf = computedAddresses(own);
  /** @param {Instruction} instruction */
  const canFail = (instruction) =>
    CAN_FAIL.test(instruction.opcode) || addressOf(instruction) !== null;
  let kept = 0;
  for (const instruction of own.body) {
    const { line, opcode } = instruction;
    if (line && line !== kept && canFail(instruction)) {
      instruction.before.push(`store volatile i32 ${line}, ptr @__judge_line`);
      kept = line;
    }
    if (opcode === "label" || opcode === "call") kept = 0;
  }
}

/** Every loop, even one made of `goto`, has a jump to an earlier block. @param {OwnFunction} own */
function tickInLoops({ body, info }) {
  const earlier = new Set();
  for (const { opcode, text, line, before } of body) {
    if (opcode === "label") earlier.add(`label %${text.slice(0, -1)}`);
    if (opcode === "br" && text.match(/label %[^,]+/g)?.some((target) => earlier.has(target))) {
      before.push(tick(line || Number(info.line)));
    }
  }
}

/** @param {Module} module */
export function addGuards(module) {
  module.append(SUPPORT);
  for (const own of module.functions) {
    keepLine(own);
    tickInLoops(own);
  }
  for (const { body, info } of recursiveFunctions(module)) {
    body
      .find(({ opcode }) => opcode !== "label" && opcode !== "alloca")
      ?.before.unshift(tick(Number(info.line)));
  }
}
