// Wrong programs made from the corpus's right ones, by the rows of a table.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./build.mjs";

export const CORPUS = join(root, "tests/corpus");

export const corpusProgram = (name) => readFileSync(join(CORPUS, "programs", name), "utf8");

/**
 * The rows of a table with the columns `program`, `old` and `new`, in which `\n` is a line break.
 * Each gets the `source` with `new` for `old`, and the `lines` that count as the slip's own.
 */
export function slipsIn(path) {
  const [columns, ...rows] = readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((row) => row.split("\t").map((cell) => cell.replaceAll("\\n", "\n")));
  return rows.map((cells) => {
    const row = Object.fromEntries(columns.map((name, index) => [name, cells[index] ?? ""]));
    const parts = corpusProgram(row.program).split(row.old);
    if (parts.length !== 2) throw new Error(`${row.program} must hold ${row.old} once`);
    const [before, after] = parts;
    const first = before.split("\n").length;
    // A statement that was taken out leaves no blank line, and belongs after the line before it.
    if (row.new === "" && /\n\s*$/.test(before) && after.startsWith("\n")) {
      return { ...row, source: before.replace(/\n[ \t]*$/, "") + after, lines: [first - 1] };
    }
    const lines = row.new.split("\n").map((_, index) => first + index);
    return { ...row, source: before + row.new + after, lines };
  });
}
