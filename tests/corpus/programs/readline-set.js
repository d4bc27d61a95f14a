const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const RIGHT_OF = { E: "S", S: "W", W: "N", N: "E" };
const LEFT_OF = { E: "N", N: "W", W: "S", S: "E" };

function solution(n, apples, changes) {
  const isOut = (y, x) => y < 1 || y > n || x < 1 || x > n;
  const body = [{ y: 1, x: 1 }];
  let heading = "E";
  let seconds = 0;
  while (true) {
    let { y, x } = body[0];
    if (heading === "E") x += 1;
    else if (heading === "W") x -= 1;
    else if (heading === "S") y += 1;
    else y -= 1;
    if (isOut(y, x)) break;
    if (body.some((p) => p.y === y && p.x === x)) break;
    body.unshift({ y, x });
    const key = `${y} ${x}`;
    if (apples.has(key)) {
      apples.delete(key);
    } else {
      body.pop();
    }
    seconds += 1;
    if (changes.get(seconds) === "D") heading = RIGHT_OF[heading];
    else if (changes.get(seconds) === "L") heading = LEFT_OF[heading];
  }
  return seconds + 1; // 부딪힌 1초 포함
}

const lines = [];
rl.on("line", (line) => {
  lines.push(line.trim());
}).on("close", () => {
  const n = parseInt(lines[0]);
  const k = parseInt(lines[1]);
  const apples = new Set(lines.slice(2, k + 2));
  const l = parseInt(lines[k + 2]);
  const changes = new Map();
  for (let i = 0; i < l; i++) {
    const [t, c] = lines[k + 3 + i].split(" ");
    changes.set(Number(t), c);
  }
  console.log(solution(n, apples, changes));
});
