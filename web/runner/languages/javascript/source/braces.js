// Finds a `{` that is never closed. The parser only says "Unexpected token", often at the very end.
import { tokenizer, tokTypes } from "acorn";

/**
 * A brace that is missing makes each later `}` close the wrong block, so the first `}` that is
 * indented less than the line of its `{` shows which block was left open.
 * @param {string} source @returns {number | null} The line of that `{`; null if none is open.
 */
export function unclosedBraceIn(source) {
  const indents = source.split("\n").map((line) => line.search(/\S/));
  /** @type {number[]} */
  const open = [];
  /** @type {number | undefined} */
  let misplaced;
  try {
    for (const { type, loc } of tokenizer(source, { ecmaVersion: "latest", locations: true })) {
      const { line, column } = /** @type {import("acorn").SourceLocation} */ (loc).start;
      if (type === tokTypes.braceL || type === tokTypes.dollarBraceL) open.push(line);
      if (type !== tokTypes.braceR) continue;
      const from = open.pop();
      if (!from) return null;
      if (column < indents[from - 1] && column === indents[line - 1]) misplaced ??= from;
    }
  } catch {
    return null;
  }
  return open.length > 0 ? (misplaced ?? open[open.length - 1]) : null;
}
