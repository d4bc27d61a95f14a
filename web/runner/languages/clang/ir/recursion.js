// Takes recursion off the browser's stack, which holds a few thousand calls where a judge's holds
// millions. One call for each second of a long game would overflow it.
//
// Each recursive function becomes an LLVM coroutine, whose frame is on the program's heap. To
// call another, it pushes that one's frame and suspends itself. To return, it pops its own. What is
// left under the function's name is a loop that keeps resuming the top frame:
//
//   int f(int n) { base = top; f.steps(n, &result); while (top != base) resume(top); return result; }

import { callIn, hasVariableArray, splitList } from "./module.js";

/** @import { Instruction, Module, OwnFunction } from "./module.js" */

// More than the problem's memory limit, since our frames are larger than an optimiser's.
const MAX_DEPTH_BYTES = 192 << 20;

// A frame starts with 16 bytes for the address of the one below, and the bytes in use below it.
const SUPPORT = `
@judge.top = internal global ptr null
@judge.used = internal global i32 0
declare void @__judge_stack_overflow()
define internal ptr @judge.push(i32 %size) {
  %used = load i32, ptr @judge.used
  %padded = add i32 %size, 16
  %total = add i32 %used, %padded
  %isFull = icmp ugt i32 %total, ${MAX_DEPTH_BYTES}
  br i1 %isFull, label %overflow, label %fits
overflow:
  call void @__judge_stack_overflow()
  unreachable
fits:
  %frame = call ptr @malloc(i32 %padded)
  %below = load ptr, ptr @judge.top
  store ptr %below, ptr %frame
  %usedBelow = getelementptr i8, ptr %frame, i32 4
  store i32 %used, ptr %usedBelow
  store ptr %frame, ptr @judge.top
  store i32 %total, ptr @judge.used
  %room = getelementptr i8, ptr %frame, i32 16
  ret ptr %room
}
define internal void @judge.pop() {
  %frame = load ptr, ptr @judge.top
  %below = load ptr, ptr %frame
  %usedBelow = getelementptr i8, ptr %frame, i32 4
  %used = load i32, ptr %usedBelow
  store ptr %below, ptr @judge.top
  store i32 %used, ptr @judge.used
  call void @free(ptr %frame)
  ret void
}
define internal void @judge.resumeDownTo(ptr %base) {
entry:
  br label %test
test:
  %frame = load ptr, ptr @judge.top
  %isDone = icmp eq ptr %frame, %base
  br i1 %isDone, label %done, label %resume
resume:
  %handle = getelementptr i8, ptr %frame, i32 16
  call void @llvm.coro.resume(ptr %handle)
  br label %test
done:
  ret void
}`;

const PROLOGUE = [
  "%judge.returned = alloca i128",
  "%judge.id = call token @llvm.coro.id(i32 16, ptr null, ptr null, ptr null)",
  "%judge.size = call i32 @llvm.coro.size.i32()",
  "%judge.room = call ptr @judge.push(i32 %judge.size)",
  "%judge.handle = call ptr @llvm.coro.begin(token %judge.id, ptr %judge.room)",
];
const EPILOGUE = [
  "judge.suspended:",
  "call void @llvm.coro.end(ptr %judge.handle, i1 false, token none)",
  "ret ptr %judge.handle",
];
const RETURN_TYPE = /(void|ptr|i\d+|float|double|fp128) $/;

/** The functions that can call themselves, directly or not. @param {Module} module */
export function recursiveFunctions({ functions }) {
  const callees = new Map(
    functions.map(({ symbol, body }) => [symbol, body.map((item) => callIn(item)?.callee ?? "")]),
  );
  return functions.filter(({ symbol }) => {
    const reached = new Set(callees.get(symbol));
    for (const callee of reached) for (const next of callees.get(callee) ?? []) reached.add(next);
    return reached.has(symbol);
  });
}

/** @param {OwnFunction} own */
function signatureOf({ header, symbol }) {
  const [start, rest] = header.split(`${symbol}(`);
  const parameters = splitList(rest.slice(0, rest.replace(/ comdat.*/, "").lastIndexOf(")")));
  return { returns: RETURN_TYPE.exec(start)?.[1], parameters };
}

/** A coroutine's frame has a fixed size, and so no room for a variable-length array. @param {OwnFunction} own */
function canBeCoroutine(own) {
  const { returns, parameters } = signatureOf(own);
  return Boolean(returns) && !parameters.includes("...") && !hasVariableArray(own);
}

/**
 * The coroutine of a function, with its parameters or arguments.
 * @param {string} symbol @param {string[]} items @param {string} result Where the return value goes.
 */
function coroutineOf(symbol, items, result) {
  // These attributes speak of what the function returns, and the coroutine returns its handle.
  const plain = items.map((item) =>
    item.replace(/ (returned|sret\((?:"[^"]*"|[^)])*\))(?= )/g, ""),
  );
  return `ptr @"${symbol.replace(/[@"]/g, "")}.steps"(${[...plain, `ptr ${result}`].join(", ")})`;
}

/** @param {number} index Unique in the function. */
function suspend(index) {
  return [
    `%judge.state.${index} = call i8 @llvm.coro.suspend(token none, i1 false)`,
    `switch i8 %judge.state.${index}, label %judge.suspended [i8 0, label %judge.resume.${index}]`,
    `judge.resume.${index}:`,
  ];
}

/** @param {OwnFunction} own */
function driverOf(own) {
  const { returns, parameters } = signatureOf(own);
  return [
    own.header,
    "entry:",
    "%judge.returned = alloca i128",
    "%judge.base = load ptr, ptr @judge.top",
    `%judge.handle = call ${coroutineOf(own.symbol, parameters, "%judge.returned")}`,
    "call void @judge.resumeDownTo(ptr %judge.base)",
    returns === "void"
      ? "ret void"
      : `%judge.value = load ${returns}, ptr %judge.returned\nret ${returns} %judge.value`,
    "}",
  ].join("\n");
}

/** @param {Instruction} instruction A `ret`. */
function popFrame(instruction) {
  const value = instruction.text.slice("ret ".length);
  if (value !== "void") instruction.before.push(`store ${value}, ptr %judge.result`);
  instruction.before.push("call void @judge.pop()");
  instruction.text = "br label %judge.suspended";
}

/** @param {OwnFunction} own @param {Map<string, string | undefined>} returnTypes Of all coroutines, by symbol. */
function makeCoroutine(own, returnTypes) {
  const { body } = own;
  /** A block that is split ends under a new label, which a later phi must name. @type {Map<string, string>} */
  const lastLabels = new Map([["%entry", "%judge.resume.0"]]);
  let label = "";
  body.forEach((instruction, index) => {
    const { opcode, text } = instruction;
    const call = callIn(instruction);
    if (opcode === "label") label = `%${text.slice(0, -1)}`;
    if (opcode === "ret") popFrame(instruction);
    if (!call || !returnTypes.has(call.callee)) return;
    instruction.text = `%judge.callee.${index} = call ${coroutineOf(call.callee, call.args, "%judge.returned")}`;
    const result = call.result
      ? [`${call.result} = load ${returnTypes.get(call.callee)}, ptr %judge.returned`]
      : [];
    instruction.after.unshift(...suspend(index), ...result);
    lastLabels.set(label, `%judge.resume.${index}`);
  });
  for (const phi of body.filter(({ opcode }) => opcode === "phi")) {
    phi.text = phi.text.replace(/%[\w.]+(?= \])/g, (name) => lastLabels.get(name) ?? name);
  }
  // It suspends before its first statement too, or it would run on its caller's stack until then.
  body
    .find(({ opcode }) => opcode !== "label" && opcode !== "alloca")
    ?.before.unshift(...suspend(0));
  body[0].after.unshift(...PROLOGUE);
  body[body.length - 1].after.push(...EPILOGUE);
  own.header = `define internal ${coroutineOf(own.symbol, signatureOf(own).parameters, "%judge.result")} presplitcoroutine {`;
}

/** This is the last change to a module: the others read the calls that it rewrites. @param {Module} module */
export function unstackRecursion(module) {
  const functions = recursiveFunctions(module).filter(canBeCoroutine);
  if (functions.length === 0) return;
  module.append(SUPPORT);
  if (!module.has("@malloc")) module.append("declare ptr @malloc(i32)");
  if (!module.has("@free")) module.append("declare void @free(ptr)");
  const returnTypes = new Map(functions.map((own) => [own.symbol, signatureOf(own).returns]));
  for (const own of functions) {
    module.append(driverOf(own));
    makeCoroutine(own, returnTypes);
  }
}
