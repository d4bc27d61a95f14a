// 뱀: frees the tail's cell before the collision check.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const [EMPTY, APPLE, SNAKE] = [0, 1, 2];

const n = Number(lines.shift());
const board = Array.from({ length: n }, () => Array(n).fill(EMPTY));
for (const line of lines.splice(0, Number(lines.shift()))) {
  const [r, c] = line.split(" ").map(Number);
  board[r - 1][c - 1] = APPLE;
}
const turns = new Map();
for (const line of lines.slice(1)) {
  const [x, side] = line.split(" ");
  turns.set(Number(x), side === "D" ? 1 : 3);
}

const snake = [[0, 0]];
board[0][0] = SNAKE;
let [r, c, d, t] = [0, 0, 0, 0];
while (true) {
  t++;
  r += STEPS[d][0];
  c += STEPS[d][1];
  if (r < 0 || r >= n || c < 0 || c >= n) break;
  if (board[r][c] !== APPLE) {
    const [tr, tc] = snake.shift();
    board[tr][tc] = EMPTY;
  }
  if (board[r][c] === SNAKE) break;
  board[r][c] = SNAKE;
  snake.push([r, c]);
  d = (d + (turns.get(t) ?? 0)) % 4;
}
console.log(t);
