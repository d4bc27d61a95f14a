// Calls to the library that would act otherwise here than on a judge: adapted where they can be,
// refused where they cannot.

import { diagnostic } from "../compile/errors.js";
import { lineOf, withoutComments } from "../compile/source.js";
import { callIn, operandOf } from "./module.js";

/** @import { Diagnostic } from "../../../host/contract.js" */
/** @import { Instruction, Module } from "./module.js" */

const FORMAT_INDEX = new Map([
  ["@printf", 0],
  ["@fprintf", 1],
  ["@sprintf", 1],
  ["@snprintf", 2],
]);

/** @param {Module} module */
function callsIn({ functions }) {
  return functions.flatMap(({ body }) =>
    body.flatMap((instruction) => {
      const call = callIn(instruction);
      return call ? [{ ...call, instruction }] : [];
    }),
  );
}

/** @param {Instruction} instruction @param {string} callee @param {string[]} args @param {string} [newCallee] */
function rewrite(instruction, callee, args, newCallee = callee) {
  instruction.text = `${instruction.text.split(`${callee}(`)[0]}${newCallee}(${args.join(", ")})`;
}

/**
 * On a judge each integer argument takes 64 bits, so `printf("%lld", anInt)` and `printf("%d %d",
 * aLongLong, anInt)` work. Here each is given the width that its conversion reads.
 * @param {Module} module
 */
function fitPrintfArguments(module) {
  let count = 0;
  for (const { callee, args, instruction } of callsIn(module)) {
    const index = FORMAT_INDEX.get(callee);
    const format = index !== undefined && module.string(operandOf(args[index] ?? ""));
    if (!format) continue;
    const conversions = (format.match(/%[^a-zA-Z%]*[hljztL]*[a-zA-Z%]/g) ?? [])
      .filter((conversion) => conversion !== "%%")
      .flatMap((conversion) => [...(conversion.match(/\*/g) ?? []), conversion]);
    const fitted = args.map((argument, at) => {
      const conversion = conversions[at - index - 1] ?? "";
      const [given] = argument.split(" ");
      const wanted = /ll|j/.test(conversion) ? "i64" : "i32";
      if (!/[cdiouxX*]$/.test(conversion) || !/^i(32|64)$/.test(given) || given === wanted)
        return argument;
      const name = `%fitted.${count++}`;
      const cast = wanted === "i64" ? "zext" : "trunc";
      instruction.before.push(`${name} = ${cast} ${given} ${operandOf(argument)} to ${wanted}`);
      return `${wanted} ${name}`;
    });
    rewrite(instruction, callee, fitted);
  }
}

/**
 * `scanf("%d", k)` writes to the address `k`, which kills a program on a judge. Here the low
 * addresses are memory like any other.
 * @param {Module} module
 */
function trapScanfOfValues(module) {
  module.append("declare void @__judge_scanf_value()");
  for (const { callee, args, instruction } of callsIn(module)) {
    const [, fromStream, isChecked] = /^@([fs]?)scanf(_s)?$/.exec(callee) ?? [];
    if (fromStream === undefined) continue;
    let at = fromStream ? 1 : 0;
    const format = module.string(operandOf(args[at++] ?? "")) ?? "";
    for (const [, letter] of format.replaceAll("%%", "").matchAll(/%\d*[hlL]*([a-z[])/g)) {
      if (args[at++]?.startsWith("ptr ") === false)
        instruction.before.push(
          `store i32 ${instruction.line}, ptr @__judge_line`,
          "call void @__judge_scanf_value()",
        );
      if (isChecked && "cs[".includes(letter)) at++;
    }
  }
}

/** Visual Studio's scanf_s is scanf with a size after each `%c` and `%s`. @param {Module} module */
function replaceCheckedScanf(module) {
  for (const { callee, args, instruction } of callsIn(module)) {
    if (!/^@[fs]?scanf_s$/.test(callee) || module.functions.some(({ symbol }) => symbol === callee))
      continue;
    const plain = callee.slice(0, -2);
    if (!module.has(plain))
      module.append(`declare i32 ${plain}(${plain === "@scanf" ? "" : "ptr, "}ptr, ...)`);
    const pointers = args.filter((argument) => argument.startsWith("ptr "));
    rewrite(instruction, callee, pointers, plain);
  }
}

/** @param {Module} module */
export function rewriteLibraryCalls(module) {
  fitPrintfArguments(module);
  trapScanfOfValues(module);
  replaceCheckedScanf(module);
}

/** @param {Module} module @param {string} source @returns {Diagnostic | null} */
export function unsupportedCallIn(module, source) {
  const code = withoutComments(source);
  if (module.has("@pthread_create") || module.has("@thrd_create")) {
    return diagnostic(
      "clang.threads",
      [],
      lineOf(code, /^(?!\s*#).*\b(j?thread|async|\w+_create)\b/m),
    );
  }
  // After sync_with_stdio(false), GCC's cin reads ahead and scanf misses that input. libc++ ignores
  // the call, and would pass a program that a judge fails.
  const calls = callsIn(module);
  const unsync = calls.find(
    ({ callee, args }) => callee.includes("sync_with_stdio") && operandOf(args[0]) === "false",
  );
  const readsWithC = calls.some(({ callee }) =>
    /^@(scanf|scanf_s|getchar|fgets|__judge_gets)$/.test(callee),
  );
  if (unsync && readsWithC && /\bcin\s*>>|getline\s*\(\s*(std::)?cin/.test(code)) {
    return diagnostic("clang.mixed-input", [], unsync.instruction.line);
  }
  return null;
}
