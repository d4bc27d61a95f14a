const input = require("fs").readFileSync(0).toString().trim().split("\n");

const [n, m, k] = input[0].split(" ").map(Number);
const grid = Array(n + 1).fill(0).map(() => Array(n + 1).fill(0));
for (let i = 1; i <= m; i++) {
  const [x, y] = input[i].split(" ").map(Number);
  grid[x][y] = 1;
}

const DIRS = { U: [-1, 0], D: [1, 0], R: [0, 1], L: [0, -1] };

function inRange(x, y) {
  return 1 <= x && x <= n && 1 <= y && y <= n;
}

function simulate() {
  const snake = [[1, 1]];
  let t = 0;
  for (let i = 0; i < k; i++) {
    const [d, p] = input[m + 1 + i].trim().split(" ");
    const [dx, dy] = DIRS[d];
    for (let step = 0; step < Number(p); step++) {
      t++;
      const nx = snake[0][0] + dx;
      const ny = snake[0][1] + dy;
      if (!inRange(nx, ny)) return t;
      // 꼬리는 같이 움직이므로 빼고 검사
      if (snake.slice(0, -1).some(([x, y]) => x === nx && y === ny)) return t;
      snake.unshift([nx, ny]);
      if (grid[nx][ny] === 1) {
        grid[nx][ny] = 0;
      } else {
        snake.pop();
      }
    }
  }
  return t;
}

console.log(simulate());
