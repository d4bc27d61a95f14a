const fs = require("fs");
const input = fs.readFileSync(0, "utf8").trim().split("\n");

let line = 0;
const N = Number(input[line++]);
const K = Number(input[line++]);
const board = Array.from({ length: N }, () => Array(N).fill(0));
for (let i = 0; i < K; i++) {
  const [r, c] = input[line++].split(" ").map(Number);
  board[r - 1][c - 1] = 1;
}
const L = Number(input[line++]);
const turns = [];
for (let i = 0; i < L; i++) {
  const [x, c] = input[line++].trim().split(" ");
  turns.push([Number(x), c]);
}

// 우 하 좌 상
const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 2;
let dir = 0;
let time = 0;

while (true) {
  time++;
  const [r, c] = snake[snake.length - 1];
  const nr = r + dr[dir];
  const nc = c + dc[dir];
  if (nr < 0 || nc < 0 || nr >= N || nc >= N) break;
  if (board[nr][nc] === 2) break;
  if (board[nr][nc] === 0) {
    const [tr, tc] = snake.shift();
    board[tr][tc] = 0;
  }
  board[nr][nc] = 2;
  snake.push([nr, nc]);
  if (turns.length > 0 && turns[0][0] === time) {
    const way = turns.shift()[1];
    dir = way === "D" ? (dir + 1) % 4 : (dir + 3) % 4;
  }
}

console.log(time);
