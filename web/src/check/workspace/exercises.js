// Wrong programs to practise on. Each is the example with its own bug fixed and another put in.

const EXAMPLE_FIX = ["snake.pop()", "snake.popleft()"];

/** The right text and the wrong one. The last passes the samples. */
export const EXERCISES = [
  ["dr = [0, 1, 0, -1]", "dr = [0, -1, 0, 1]"],
  ["turns[int(x)]", "turns[x]"],
  ["1 <= r <= n", "1 <= r < n"],
  ["board[r][c] = 2\nwhile", "while"],
];

/** @type {(example: string, index: number) => string} */
export const exerciseFrom = (example, index) =>
  [EXAMPLE_FIX, EXERCISES[index]].reduce((text, [from, to]) => text.replace(from, to), example);
