// Makes a program tell trace/tracer.js what it does: each step, call, write and allocation, and
// where each variable lives. The probes pass only addresses; the tracer reads the values itself.

import { callIn, isMain, NAME, operandOf, splitList } from "./module.js";
import { stepsOf } from "./steps.js";
import { globalVariable, isShown, localVariable, nameOf } from "./variables.js";

/** @import { Instruction, Module, OwnFunction } from "./module.js" */
/** @import { Types } from "./types.js" */
/** @import { Variable } from "./variables.js" */

/**
 * @typedef {object} Symbols What the probes' numbers stand for.
 * @property {{name: string, line: number}[]} functions
 * @property {Variable[]} variables
 */

const PROBES = {
  step: ["i32", "i32", "i32"],
  enter: ["i32"],
  leave: [],
  global: ["i32", "ptr"],
  local: ["i32", "ptr"],
  destroy: ["ptr"],
  store: ["ptr"],
  write: ["ptr"],
  allocate: ["ptr", "i32", "i32"],
  free: ["ptr"],
};
const NAMES = new RegExp(NAME, "g");
const UNBUFFERED = 2;

/** @param {keyof typeof PROBES} name @param {(string | number)[]} args */
function probe(name, ...args) {
  return `call void @__judge_${name}(${PROBES[name].map((type, i) => `${type} ${args[i]}`).join(", ")})`;
}

/** @param {Instruction} instruction @param {Set<string>} ownSymbols */
function probeMemory(instruction, ownSymbols) {
  const { opcode, text, before, after } = instruction;
  if (opcode === "store") after.push(probe("store", operandOf(splitList(text)[1])));
  const call = callIn(instruction);
  if (!call || /^@(__ubsan|llvm\.stack)/.test(call.callee)) return;
  const { callee, result = "" } = call;
  const args = call.args.map(operandOf);
  if (/^@"?_Z.*D[12](B\w+)?Ev"?$/.test(callee)) before.push(probe("destroy", args[0]));
  if (/^@(free|realloc|_ZdaPv\w*)$/.test(callee)) before.push(probe("free", args[0]));
  if (/^@(malloc|realloc|_Znam)$/.test(callee))
    after.push(probe("allocate", result, 1, args[args.length - 1]));
  if (callee === "@calloc") after.push(probe("allocate", result, ...args));
  if (ownSymbols.has(callee)) return;
  // The library may write through any pointer that it is given.
  for (const argument of call.args) {
    if (argument.startsWith("ptr ")) after.push(probe("write", operandOf(argument)));
  }
}

/**
 * A local is announced after each instruction that names it, not where it is declared: it has no
 * value before its first use, and of two with one name the one in use is the one to show.
 * @param {OwnFunction} own @param {Module} module @param {Types} types @param {Variable[]} variables
 */
function probeLocals({ body }, module, types, variables) {
  /** @type {Map<string, string[]>} */
  const probesByAddress = new Map();
  for (const instruction of body) {
    const local = localVariable(instruction, module, types);
    if (local && isShown(local.variable.type)) {
      const call = probe("local", variables.push(local.variable) - 1, local.address);
      probesByAddress.set(local.address, [...(probesByAddress.get(local.address) ?? []), call]);
      if (local.isSetAtOnce) instruction.after.push(call);
    }
    if (!/^(load|store|call|getelementptr)$/.test(instruction.opcode)) continue;
    if (instruction.before.some((call) => call.includes("@__judge_destroy"))) continue;
    for (const name of new Set(instruction.text.match(NAMES))) {
      instruction.after.push(...(probesByAddress.get(name) ?? []));
    }
  }
}

/** Each print must be recorded at its own line, so standard output gets no buffer. @param {Module} module */
function unbufferOutput(module) {
  if (!module.has("@stdout")) module.append("@stdout = external constant ptr");
  if (!module.has("@setvbuf")) module.append("declare i32 @setvbuf(ptr, ptr, i32, i32)");
  return [
    "%judge.stdout = load ptr, ptr @stdout",
    `%judge.unbuffered = call i32 @setvbuf(ptr %judge.stdout, ptr null, i32 ${UNBUFFERED}, i32 0)`,
  ];
}

/** @param {Module} module @param {Types} types @param {string} source @returns {Symbols} */
export function addProbes(module, types, source) {
  for (const [name, parameters] of Object.entries(PROBES)) {
    module.append(`declare void @__judge_${name}(${parameters.join(", ")})`);
  }
  /** @type {Variable[]} */
  const variables = [];
  const globals = module.globals
    .map(({ info, symbol }) => ({ variable: globalVariable(info, types), symbol }))
    .filter(({ variable }) => isShown(variable.type))
    .sort((a, b) => a.variable.line - b.variable.line)
    .map(({ variable, symbol }) => probe("global", variables.push(variable) - 1, symbol));

  const lines = source.split("\n");
  const ownSymbols = new Set(module.functions.map(({ symbol }) => symbol));
  const functions = module.functions.map((own, index) => {
    const name = own.info.name === "operator()" ? "lambda" : nameOf(own.info);
    const [entry] = own.body;
    if (isMain(own)) entry.after.push(...unbufferOutput(module), ...globals);
    entry.after.push(probe("enter", index));
    for (const { at, line, column, isTest } of stepsOf(own, lines))
      at.before.push(probe("step", line, column, Number(isTest)));
    for (const instruction of own.body) {
      probeMemory(instruction, ownSymbols);
      if (instruction.opcode === "ret") instruction.before.push(probe("leave"));
    }
    probeLocals(own, module, types, variables);
    return { name, line: Number(own.info.line) };
  });
  return { functions, variables };
}
