// Finds where in a function's IR each statement of the source starts, and which of those are tests.
//
// A step starts wherever the line changes or a semicolon is passed, and at each block that starts a
// statement. So
// `if (a) b++;` is a test and then a step of the same line, and `a && b` is one step in two blocks.

import { indexOfColumn } from "../compile/source.js";

/** @import { Instruction, OwnFunction } from "./module.js" */

/** @typedef {{at: Instruction, line: number, column: number, isTest: boolean}} Step It starts just before `at`. */

const BLOCK_WITHIN_EXPRESSION =
  /^(cont|handler|land|lor|cond|array|new|delete|init|cleanup\.(action|done))/;
const STATEMENT_BRANCH = /^br i1 .*label %(if|for|while|do)\.|^switch .*label %sw\./;
const JUMP = /^(break|continue|return|goto)\b/;
const SILENT = new Set(["label", "declare", "alloca", "phi", "unreachable"]);

/** @param {OwnFunction} own @param {string[]} lines The source's. @returns {Step[]} */
export function stepsOf({ body }, lines) {
  /** @param {Instruction} instruction */
  function startsStep({ opcode, line, column }) {
    if (!line || SILENT.has(opcode)) return false;
    const text = lines[line - 1] ?? "";
    const rest = text.slice(indexOfColumn(text, column || 1));
    // Destructors are placed at a closing brace, and most branches are the compiler's own.
    return opcode === "br" ? JUMP.test(rest) : rest[0] !== "}";
  }

  /** @param {Instruction} instruction @returns {Omit<Step, "at" | "isTest">} */
  const placeOf = ({ line, column }) => ({
    line,
    column: indexOfColumn(lines[line - 1] ?? "", column || 1) + 1,
  });
  /** @param {{line: number, column: number}} place */
  const statementAt = ({ line, column }) =>
    `${line} ${lines[line - 1]?.lastIndexOf(";", column - 2)}`;

  /** @type {Step[]} */
  const steps = [];
  /** @type {Step[]} Those since the last block that starts a statement. */
  let recent = [];
  let isInHandler = false;
  /** @param {Step} step */
  const add = (step) => {
    steps.push(step);
    recent.push(step);
  };

  body.forEach((instruction, index) => {
    const { opcode, text, line } = instruction;
    if (opcode === "label") {
      isInHandler = text.startsWith("handler.");
      if (!BLOCK_WITHIN_EXPRESSION.test(text)) recent = [];
      // `while (true)` has no test left in it, but the student sees one.
      const entry = body[index - 1];
      if (text.startsWith("while.body") && entry.text.startsWith("br label") && entry.line) {
        steps.push({ at: body[index + 1], ...placeOf(entry), isTest: true });
      }
    }
    if (!isInHandler && startsStep(instruction)) {
      const [place, last] = [placeOf(instruction), recent.at(-1)];
      if (!last || statementAt(place) !== statementAt(last))
        add({ at: instruction, ...place, isTest: false });
    }
    if (STATEMENT_BRANCH.test(text)) {
      for (const step of recent)
        step.isTest ||=
          step === recent.at(-1) ||
          (line > 0 &&
            (step.line > line || statementAt(step) === statementAt(placeOf(instruction))));
    }
  });
  return steps;
}
