// Solutions for the browser's tests: a right one in each language, and wrong ones made by edits.
import { readFileSync } from "node:fs";

export const EXTENSIONS = { python: "py", javascript: "cjs" };

/** Replaces text in a source, and throws if an edit does not apply. Each edit is [old, new]. */
export function edited(source, ...edits) {
  return edits.reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`Nothing to replace: ${old}`);
    return text.replace(old, () => replacement);
  }, source);
}

const PYTHON_BODY_TEST = "    if board[r][c] == SNAKE:\n        break\n";
const PYTHON_MARK = "    board[r][c] = SNAKE\n";
const JAVASCRIPT_BODY_TEST = "  if (board[r][c] === SNAKE) break;\n";
const JAVASCRIPT_MARK = "  board[r][c] = SNAKE;\n";

const EDITS = {
  right: { python: [], javascript: [] },
  // Misses the bottom wall, and so reads past the board.
  crash: {
    python: [["0 <= r < n and", "0 <= r and"]],
    javascript: [["r >= n || ", ""]],
  },
  // Goes on for ever at a wall.
  endless: {
    python: [["c < n):\n        break", "c < n):\n        continue"]],
    javascript: [["c >= n) break", "c >= n) continue"]],
  },
  // Never marks the starting cell as snake.
  "start-not-body": {
    python: [["board[0][0] = SNAKE\n", ""]],
    javascript: [["board[0][0] = SNAKE;\n", ""]],
  },
  // Frees the tail's cell before the collision check.
  "tail-first": {
    python: [
      [PYTHON_BODY_TEST, ""],
      [PYTHON_MARK, PYTHON_BODY_TEST + PYTHON_MARK],
    ],
    javascript: [
      [JAVASCRIPT_BODY_TEST, ""],
      [JAVASCRIPT_MARK, JAVASCRIPT_BODY_TEST + JAVASCRIPT_MARK],
    ],
  },
};

/** For example `program("tail-first", "python")`. */
export function program(name, language) {
  const right = readFileSync(new URL(`right.${EXTENSIONS[language]}`, import.meta.url), "utf8");
  return edited(right, ...EDITS[name][language]);
}
