// Small programs for the runner's tests, by language.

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
    "a file that is only tried": `import sys
try:
  sys.stdin = open("input.txt")
except FileNotFoundError:
  pass
print(int(input()) + int(input()))`,
    "a log file": "print('start', file=open('log.txt', 'w'))\nprint(sum(map(int, open(0))))",
    "sys.platform":
      "import sys\nprint(sum(map(int, open(0 if sys.platform == 'linux' else 'in'))))",
    "import resource": `import resource
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
print(sum(map(int, open(0))))`,
    "a module outside the snapshot":
      "from fractions import Fraction\nprint(sum(map(Fraction, open(0))))",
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
    "./dev/stdin": `${SUM}console.log(sum(require("fs").readFileSync("./dev/stdin", "utf8").split("\\n")))`,
    "a file that is only tried": `${SUM}const fs = require("fs");
      let text;
      try { text = fs.readFileSync("input.txt"); } catch { text = fs.readFileSync(0); }
      console.log(sum(String(text).split("\\n")))`,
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
      for await (const line of readline.createInterface({ input: fs.createReadStream("/dev/stdin") }))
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
    "an error in a function": ["def f():\n  return [][0]\nf()", 2, 'py", line 3, in <module>'],
    "an error inside a library": ["import random\nrandom.choice([])", 2, "IndexError"],
    "reading past the input": ["input()\ninput()", 2, "EOFError"],
    "a misspelt module": ["\nimport colections", 2, "ModuleNotFoundError"],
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
    "a failing exit": ["exit('그만')", null, "그만"],
  },
  javascript: {
    "an error in a function": ["function f() {\n  null.x;\n}\nf();", 2, "TypeError"],
    "an error in a listener": ["process.stdin.on('data', () => {\n  n;\n});", 2, "ReferenceError"],
    "a rejected promise": ["(async () => {\n  await 0;\n  null.x;\n})();", 3, "TypeError"],
    "an error below an import": ["import {\n  EOL,\n} from 'os';\nnull.x;", 4, "TypeError"],
    "a missing file of code": ["\nrequire('./deque');", 2, "Cannot find module './deque'"],
    "a misspelt function": ["\nrequire('fs').readFileSynk(0);", 2, "TypeError"],
    "a misspelt import": ["\nimport { readFileSynk } from 'fs';", 2, "SyntaxError"],
    "an undeclared variable in a module": ["export {};\nn = 1;", 2, "ReferenceError"],
    "require in a module": ["import 'fs';\nrequire('fs');", 2, "ReferenceError"],
    "a failed assertion": ["\nrequire('assert').strictEqual(1, '1');", 2, "AssertionError"],
    "runaway recursion": ["\nfunction f() { f(); }\nf();", 2, "solution.js:2"],
    "writing a number": ["process.stdout.write(9);", 1, "TypeError"],
    "a failing exit": ["console.error('그만');\nprocess.exit(2);", null, "그만"],
  },
};

// Each: the source, the line to blame, and a part of the message.
export const SYNTAX_ERRORS = {
  python: {
    "a missing colon": ["n = 1\n\nif n\n  pass", 3, "SyntaxError: expected ':'"],
    "a wrong indent": ["if 1:\n  n = 1\n\n\n n = 2", 5, "IndentationError"],
    "a break outside a loop": ["print(1)\nbreak", 2, "SyntaxError"],
  },
  javascript: {
    "a missing value": [`${"n = 1;\n".repeat(18)}let m = ;\nn = 1;`, 19, "SyntaxError"],
    "a second declaration": [`let n;${"\n".repeat(24)}let n;\n`, 25, "already been declared"],
    "an error in a module": ["import 'fs';\n\n\nlet = = 1;", 4, "SyntaxError"],
  },
};

const unsupported = (line, code, ...args) => ({
  status: "unsupported",
  line,
  cause: { code, args },
});
const read = (name, line) => ({ name, line, isWritten: false });
const written = (name, line) => ({ name, line, isWritten: true });
const usesFiles = (...files) => ({ status: "finished", output: "10000\n", files });

// Each: the source, and what its result on the input "10000" holds.
export const OUTCOMES = {
  python: {
    "an input file": [
      'import sys\nsys.stdin = open("src/뱀.txt", "rt", encoding="utf-8")\nprint(input())',
      usesFiles(read("src/뱀.txt", 2)),
    ],
    pathlib: [
      'from pathlib import Path\nprint(int(Path("input.txt").read_text()))',
      usesFiles(read("input.txt", 2)),
    ],
    "an input and an output file": [
      'import sys\nsys.stdin = open("in")\nsys.stdout = open("out", "w")\nprint(input())',
      usesFiles(read("in", 2), written("out", 3)),
    ],
    NumPy: ["\nimport numpy as np", unsupported(2, "runner.missing-module", "numpy")],
    "a part of the library that is left out": [
      "from turtle import left",
      { status: "unsupported", line: 1 },
    ],
    "a module of older versions": [
      "from cgi import test",
      unsupported(1, "runner.missing-module", "cgi"),
    ],
    "a process": ["import subprocess\nsubprocess.run(['cls'])", unsupported(2, "runner.system")],
    "a file that is opened after a print": [
      "print(1, end='')\nprint(open('in').read()[1:], end='')",
      usesFiles(read("in", 2)),
    ],
    "deep recursion through C": [
      `${DEEP}def f(n):\n  return n and max(map(f, [n - 1]))\nf(int(input()) * 9)`,
      unsupported(4, "runner.stack"),
    ],
    "an exit code": ["exit(3)", { status: "crashed", exitCode: 3 }],
    "one huge list": [
      "\nboard = [0] * 200_000_000",
      { status: "memory-limit", line: 2, limit: 512 },
    ],
    // Unlike lists, these are not written to, so that a slow machine too gets to the limit in time.
    "many buffers": [
      "rows = []\nwhile True:\n  rows.append(open(0, 'rb', 10_000_000, closefd=False))",
      { status: "memory-limit", line: 3 },
    ],
  },
  javascript: {
    "an input file": [
      `const file = require("node:path").join(__dirname, "input.txt");
      console.log(Number(require("node:fs").readFileSync(file)))`,
      usesFiles(read("/input.txt", 2)),
    ],
    "an input and an output file": [
      'const fs = require("fs"), text = fs.readFileSync("in");\nfs.writeFileSync("out", text);',
      usesFiles(read("in", 1), written("out", 2)),
    ],
    "a package": ["\nrequire('lodash');", unsupported(2, "runner.missing-module", "lodash")],
    "a module that is not imitated": [
      "const { createHash } = require('crypto');\ntry { createHash('md5'); } catch {}",
      unsupported(2, "runner.missing-feature", "crypto.createHash"),
    ],
    "a function that is not imitated": [
      "import { readdirSync } from 'fs';\nreaddirSync('.');",
      unsupported(2, "runner.missing-feature", "fs.readdirSync"),
    ],
    "a method of a stream that is not imitated": [
      "process.stdin.pipe(process.stdout);",
      unsupported(1, "runner.missing-feature", "process.stdin.pipe"),
    ],
    "deep recursion": [
      "\nfunction f(n) { return n && f(n - 1) + 1; }\nf(require('fs').readFileSync(0, 'utf8') * 1000);",
      unsupported(2, "runner.stack"),
    ],
    // Rows of typed arrays take no memory until they are written to.
    "rows that are added by a function made from text": [
      'Function("n", "for (let i = 0, m = []; i < n; i++) m[i] = new Int32Array(1e6)")(999);',
      { status: "memory-limit" },
    ],
    "an exit code": ["process.exitCode = 3", { status: "crashed", exitCode: 3 }],
  },
};

// Each must print, on the input "1 2\n뱀\nlast", what the real Node prints. Modules start with `import`.
export const AS_NODE = {
  "console.log": `console.log(1, "a", -0, 5n, null, undefined, [1, ["b"]], [], { r: 1, "c d": {} });
    console.log("%d%% %s", "7", "x", new Set([1]), new Map([[1, 2]]));`,
  Buffer: `const bytes = require("fs").readFileSync(0), end = bytes.indexOf("\\n");
    console.log(end, bytes.slice(0, end).toString(), bytes.includes("뱀"), bytes.toString("hex", 0, 2));
    console.log(Buffer.concat([bytes, bytes]).length, bytes.readUInt8(0), Buffer.isBuffer(bytes));`,
  "writeSync and readSync": `const fs = require("fs"), bytes = Buffer.alloc(8);
    const count = fs.readSync(0, bytes, 1, 3);
    console.log(count, fs.writeSync(1, bytes, 1, count), fs.writeSync(1, "뱀"));`,
  assert: `const assert = require("assert");
    const fails = (act) => { try { act(); return false; } catch (error) { return error.code; } };
    console.log(fails(() => assert.strictEqual(1, 1)), fails(() => assert.equal(1, "1")));
    console.log(fails(() => assert.strict.equal(1, "1")), fails(() => assert.notEqual(1, 2)));
    console.log(fails(() => assert.deepStrictEqual([{ r: 1 }], [{ r: 1 }])), fails(() => assert(0)));
    console.log(fails(() => assert.deepEqual([1], [2])), fails(() => assert.deepEqual([1], ["1"])));`,
  "the order of callbacks": `setImmediate(() => {
      setTimeout(() => console.log("later"), 20);
      console.log("immediate");
    });
    Promise.resolve().then(() => console.log("promise"));
    process.nextTick(() => console.log("tick"));
    clearTimeout(setTimeout(() => console.log("never")));
    setInterval(() => {}, 5000).unref();
    process.on("exit", (code) => console.log("exit", code));`,
  "a last line without a break": `require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => console.log(line.length)).on("close", () => console.log("closed"));`,
  events: `class Game extends require("events") {}
    const game = new Game().once("turn", console.log).prependListener("turn", () => console.log(0));
    console.log(game.emit("turn", 1), game.listenerCount("turn"));`,
  "a script": `console.log(this === module.exports, typeof self, typeof close, typeof window);
    console.log((function () { return typeof this; })());
    return;`,
  "a module": `import "fs";
    console.log(EOL.length, this, typeof require, typeof import.meta.url, (await import("os")).EOL);
    import { EOL } from "node:os";
    const text = \`
    import x from "y"\`;
    export { text };
    export const n = 1;
    export default [text.length, n].map((it) => console.log(it));`,
  path: `const path = require("path");
    console.log(path.join("a", "..", "./b.txt"), path.resolve("/a", "b"), path.extname("in.txt"));`,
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
      const seen = Buffer.mark || typeof mark !== "undefined" || [].peek || path.mark || Math.max(1, 2) !== 2;
      console.log(seen ? "dirty" : "clean");
      mark = Buffer.mark = Array.prototype.peek = path.mark = Math.max = () => 0;`,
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
