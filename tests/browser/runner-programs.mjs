// Small programs for runner.spec.mjs, by language.

const SUM = "const sum = (lines) => lines.reduce((total, line) => total + Number(line), 0);\n";
const DEEP = "import sys\nsys.setrecursionlimit(10**6)\n";

// Ways to read two lines and print their sum.
export const HABITS = {
  python: {
    "input()": "print(int(input()) + int(input()))",
    "sys.stdin.readline": "import sys\nr = sys.stdin.readline\nprint(int(r()) + int(r()))",
    "sys.stdin.buffer": "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))",
    "with open(0)": "with open(0) as f:\n  print(sum(map(int, f)))",
    "/dev/stdin": "print(sum(map(int, open('/dev/stdin'))))",
    "os.read and os.write": `import os
os.write(1, b"%d\\n" % sum(map(int, os.read(0, os.fstat(0).st_size).split())))`,
    "an input file": `import sys
sys.stdin = open("src/뱀.txt", "rt", encoding="utf-8")
print(int(input()) + int(input()))`,
    pathlib: `from pathlib import Path
print(sum(map(int, (Path(__file__).parent / "input.txt").read_text().split())))`,
    "rewrapped output": `import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print(sum(map(int, sys.stdin)))`,
    "an unflushed open(1)": "out = open(1, 'w')\nprint(sum(map(int, open(0))), file=out)",
    atexit: "import atexit\natexit.register(print, sum(map(int, open(0))))",
    "exit()": "print(sum(map(int, open(0))))\nexit()\nprint(0)",
    "quit()": "print(sum(map(int, open(0))))\nquit(0)\nprint(0)",
    "os._exit": `import os
try:
  print(sum(map(int, open(0))), flush=True)
  os._exit(0)
finally:
  print(0, flush=True)`,
    "__main__, a BOM, a coding line and CRLF":
      "\uFEFF# coding: cp949\r\n# 뱀\r\nif __name__ == '__main__':\r\n  print(sum(map(int, open(0))))",
    "a thread": `import threading
threading.stack_size(1 << 26)
thread = threading.Thread(target=lambda: print(sum(map(int, open(0)))))
thread.start()
thread.join()`,
    "sys.exit from deep recursion": `${DEEP}def go(depth):
  if depth == 0:
    print(sum(map(int, open(0))))
    sys.exit()
  go(depth - 1)
go(20000)`,
    "an exception caught above deep recursion": `${DEEP}def go(depth):
  go(depth - 1) if depth else [][0]
try:
  go(20000)
except IndexError:
  print(sum(map(int, open(0))))`,
    "a long linked list": `body = None
for cell in range(20000):
  body = (cell, body)
body = None
print(sum(map(int, open(0))))`,
  },
  javascript: {
    "readFileSync(0)": `${SUM}console.log(sum(require("fs").readFileSync(0, "utf8").split("\\n")))`,
    "an input file": `${SUM}const file = require("node:path").join(__dirname, "input.txt");
      console.log(sum(require("node:fs").readFileSync(file).toString().split(require("os").EOL)))`,
    "process.platform and require.main": `#!/usr/bin/env node\n${SUM}
      if (process.platform === "linux" && require.main === module)
        console.log(sum(String(require("fs").readFileSync("/dev/stdin")).split("\\n")))`,
    "readline events": `${SUM}const lines = [];
      require("readline").createInterface({ input: process.stdin, output: process.stdout })
        .on("line", (line) => lines.push(line))
        .on("close", () => { console.log(sum(lines)); process.exit(); console.log(0); })`,
    "readline closed early": `${SUM}const lines = [];
      const rl = require("readline").createInterface(process.stdin);
      rl.on("line", (line) => lines.push(line) === 2 && rl.close());
      rl.on("close", () => console.log(sum(lines)))`,
    "readline's iterator": `const rl = require("readline").createInterface({ input: process.stdin });
      const lines = rl[Symbol.asyncIterator]();
      const next = async () => Number((await lines.next()).value);
      (async () => console.log((await next()) + (await next())))()`,
    "stdin events": `${SUM}let text = "";
      process.stdin.on("data", (chunk) => { text += chunk; });
      process.stdin.on("end", () => process.stdout.write(sum(text.split("\\n")) + "\\n"))`,
    "imports and top-level await": `import * as readline from "node:readline";
      import fs, {
        writeSync as write,
      } from "fs";
      let total = 0;
      for await (const line of readline.createInterface({ input: fs.createReadStream("in") }))
        total += Number(line);
      write(1, total + "\\n")`,
    "unused imports": `const { start } = require("repl"), { log } = require("console");\n${SUM}
      log(sum(require("fs").readFileSync(0, "utf8").split("\\n")))`,
    "undeclared variables": `[name, location] = require("fs").readFileSync(0, "utf8").split("\\n");
      console.log(Number(name) + Number(location))`,
    "an exit that is caught": `${SUM}for (;;) try {
        console.log(sum(require("fs").readFileSync(0, "utf8").split("\\n")));
        process.exit(0);
      } catch {}`,
  },
};

// Each: the source, the line to blame, and a part of the error output.
export const CRASHES = {
  python: {
    "a syntax error": ["n = 1\nif n\n  pass", 2, "SyntaxError"],
    "an error in a function": ["def f():\n  return [][0]\nf()", 2, 'py", line 3, in <module>'],
    "an error inside a library": ["import random\nrandom.choice([])", 2, "IndexError"],
    "reading past the input": ["input()\ninput()", 2, "EOFError"],
    "a missing module": ["\nimport numpy", 2, "ModuleNotFoundError"],
    "runaway recursion": ["def f():\n  f()\nf()", 2, "RecursionError"],
    "runaway recursion through C": [
      `${DEEP}def f(n):\n  return max(map(f, [n]))\nf(0)`,
      4,
      "RecursionError",
    ],
    "an error after a long chain is freed": [
      "body = None\nfor cell in range(20000):\n  body = (cell, body)\nbody = None\nprint(bodi)",
      5,
      "NameError",
    ],
    "too much memory": ["board = [0] * 200_000_000", 1, "MemoryError"],
    "a failing exit": ["exit('그만')", null, "그만"],
  },
  javascript: {
    "a syntax error": ["let n;\nlet m = ;\nn = 1;", 2, "SyntaxError"],
    "an unclosed brace": ["if (true) {\n  n = 1;\n", 2, "SyntaxError"],
    "an error in a function": ["function f() {\n  null.x;\n}\nf();", 2, "at f (solution.js:2)"],
    "an error in a listener": ["process.stdin.on('data', () => {\n  n;\n});", 2, "ReferenceError"],
    "a rejected promise": ["(async () => {\n  await 0;\n  null.x;\n})();", 3, "TypeError"],
    "an error below an import": ["import {\n  EOL,\n} from 'os';\nnull.x;", 4, "TypeError"],
    "a missing module": ["\nrequire('lodash');", 2, "Cannot find module 'lodash'"],
    "runaway recursion": ["\nfunction f() { f(); }\nf();", 2, "at f (solution.js:2)"],
    "writing a number": ["process.stdout.write(9);", 1, "TypeError"],
    "a failing exit": ["console.error('그만');\nprocess.exit(2);", null, "그만"],
  },
};

// Each prints "clean" unless it sees what it left behind in an earlier case.
export const LEAKS = {
  python: {
    "globals, builtins or module state": `import builtins, heapq, sys
seen = "mark" in globals(), hasattr(builtins, "mark"), hasattr(heapq, "mark")
print("dirty" if any(seen) or sys.getrecursionlimit() == 4321 else "clean")
mark = builtins.mark = heapq.mark = builtins.print = 1
sys.setrecursionlimit(4321)`,
    files: `import os
paths = "mark", "/tmp/mark", "/lib/mark"
print("dirty" if any(map(os.path.exists, paths)) else "clean")
for path in paths:
  open(path, "w")`,
  },
  javascript: {
    "globals, prototypes or module state": `const path = require("path");
      const seen = typeof mark !== "undefined" || [].peek || path.mark || Math.max(1, 2) !== 2;
      console.log(seen ? "dirty" : "clean");
      mark = Array.prototype.peek = path.mark = Math.max = () => 0;`,
    "property that cannot be deleted": `console.log("last" in [] ? "dirty" : "clean");
      Object.defineProperty(Array.prototype, "last", { value: 1 });`,
    timers: `setTimeout(() => console.log("dirty"), 30);
      setTimeout(() => { console.log("clean"); process.exit(); }, 20);`,
  },
};

export const FLOODS = {
  python: "while True:\n  try:\n    print('x' * 9999)\n  except BaseException:\n    pass",
  javascript: "for (;;) try { console.log('x'.repeat(9999)); } catch {}",
};
