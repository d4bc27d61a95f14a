// A right solution. The tests edit copies of it to make wrong ones.
const fs = require("node:fs");

const words = fs.readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const next = () => words.shift();
const pairs = () => Array.from({ length: Number(next()) }, () => [next(), next()]);
const size = Number(next());
const apples = new Set(pairs().map(String));
const turns = new Map(pairs());

const body = ["1,1"];
let [row, col, down, right, second] = [1, 1, 0, 1, 0];
for (;;) {
  second += 1;
  row += down;
  col += right;
  const head = `${row},${col}`;
  if (Math.min(row, col) < 1 || Math.max(row, col) > size || body.includes(head)) break;
  body.push(head);
  if (!apples.delete(head)) body.shift();
  const side = turns.get(String(second));
  if (side) [down, right] = side === "D" ? [right, -down] : [-right, down];
}
console.log(second);
