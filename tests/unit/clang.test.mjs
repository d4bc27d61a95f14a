// C and C++ as the page compiles and runs them. Reading libc++'s headers takes seconds, so only two
// programs include any, and each covers much.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import build from "../../web/runner/languages/clang/build.js";
import { Compiler } from "../../web/runner/languages/clang/compile/compile.js";
import { adapt } from "../../web/runner/languages/clang/compile/dialect.js";
import { Toolchain } from "../../web/runner/languages/clang/compile/toolchain.js";
import { run } from "../../web/runner/languages/clang/run/run.js";

const { compilerFiles } = await build();
const compiler = new Compiler(
  await Toolchain.load({ ...compilerFiles, "llvm.wasm": readFileSync(compilerFiles["llvm.wasm"]) }),
);
const PATIENT = { timeMs: 120_000, memoryMegabytes: 512 };

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const WORDS = ["en", "ko"].map((language) =>
  JSON.parse(read(`../../core/words/${language}/clang.json`)),
);

/** A message as one string. Ours must have words in both languages. */
function brief({ code, args }) {
  if (code.startsWith("clang."))
    assert.ok(
      WORDS.every((words) => words[code]),
      code,
    );
  return [code, ...args].join(" ");
}
const placed = ({ message, line }) => `${line}: ${brief(message)}`;

async function compileFile(name, traced = false) {
  const source = read(`programs/clang/${name}`);
  const compilation = await compiler.compile(source, { language: name.split(".")[1], traced });
  assert.equal(compilation.status, "ok", JSON.stringify(compilation.diagnostics));
  const lineOf = (text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
  return { ...compilation, source, lineOf };
}

/** Each row is an input, the text of the line at fault, and the parts of the result to compare. */
async function checkRuns(t, { artifact, lineOf }, rows) {
  for (const [input, fault, { limits = PATIENT, ...expected }] of rows) {
    await t.test(`${input}: ${fault}`, async () => {
      const result = await run(artifact, input, limits);
      const notes = result.undefinedBehaviour;
      const actual = {
        ...result,
        cause: result.cause && brief(result.cause),
        note: notes[0] && brief(notes[0].message),
      };
      assert.deepEqual(
        Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])),
        expected,
      );
      if (fault) assert.equal(result.line ?? notes[0]?.line ?? result.files[0].line, lineOf(fault));
    });
  }
}

test("C++ as GCC and Visual Studio users write it", async (t) => {
  const program = await compileFile("habits.cpp");
  const output = "1099511627776 0 7 gcd=6 2\n3 5 8 D 4 1\nend\n";
  await checkRuns(t, program, [
    ["1 D 4", "", { status: "finished", output, note: undefined }],
    ["1 D 4\n", "", { output }],
    [
      "2",
      "body.front()",
      { status: "finished", output: "end\n", note: "clang.empty-container front()" },
    ],
    ["3", "row[2]", { status: "finished", note: "clang.bad-index vector" }],
    ["4", "row.at(2)", { status: "crashed", cause: "clang.aborted" }],
    ["5", "int noReturn", { status: "crashed", note: "clang.missing-return" }],
    ["7", "", { output: "50000 end\n" }],
    [
      "6",
      "new char",
      { status: "memory-limit", limit: 16, limits: { ...PATIENT, memoryMegabytes: 16 } },
    ],
  ]);
});

test("a fault ends the run as on a judge, at its line", async (t) => {
  const program = await compileFile("faults.c");
  const files = [
    { name: "입력.txt", line: program.lineOf("입력"), isWritten: false },
    { name: "out/answer.txt", line: program.lineOf("out/"), isWritten: true },
  ];
  await checkRuns(t, program, [
    [
      "1",
      "board[4][zero]",
      { status: "finished", output: "0", note: "clang.outside-array -1 int[2] local[-1]" },
    ],
    ["2", "1 / zero", { status: "crashed", cause: "clang.division-by-zero" }],
    ["3", "*nowhere = 1", { status: "crashed", cause: "clang.null-pointer" }],
    ["4", "-100000000", { status: "crashed", cause: "clang.bad-access" }],
    ["5", "assert(zero)", { status: "crashed", cause: "clang.aborted" }],
    ["6", "while (1)", { status: "time-limit", limit: 1, limits: { ...PATIENT, timeMs: 1 } }],
    ["7", "%9999d", { status: "output-limit" }],
    ["8", "", { status: "finished", output: "200000 100000 0" }],
    ["9", "sink(n + 1)", { status: "crashed", cause: "clang.stack-overflow" }],
    ["12", "void again", { status: "crashed", cause: "clang.stack-overflow" }],
    ["12 10000", "void again", { status: "unsupported", cause: "runner.stack" }],
    ["13 2", "", { status: "finished", note: undefined }],
    ["13 3", "row[index]", { status: "finished", note: "clang.heap-overrun" }],
    ["10", "", { status: "crashed", exitCode: 3 }],
    ["11 b\nc", "", { status: "finished", output: "11 b", files }],
  ]);
});

test("a short loop that allocates too much is over the memory limit", async () => {
  const source = `#include <stdlib.h>
    int main() { for (int i = 0; i < 40; i++) malloc(16 << 20); }`;
  const { artifact } = await compiler.compile(source, { language: "c", traced: false });
  assert.equal((await run(artifact, "", PATIENT)).status, "memory-limit");
});

test("a log, and a file that the program can do without, are not reported", async () => {
  const source = `#include <stdio.h>
    int main() {
      FILE* file = fopen("input.txt", "r");
      fputs("note", fopen("log.txt", "w"));
      putchar(fgetc(file ? file : stdin));
    }`;
  const { artifact } = await compiler.compile(source, { language: "c", traced: false });
  const { output, files } = await run(artifact, "7", PATIENT);
  assert.deepEqual({ output, files }, { output: "7", files: [] });
});

test("the run that shows whether a file is needed gets little memory", async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    int main() {
      if (fopen("input.txt", "r")) return puts("1") < 0;
      void* board = malloc(SIZE << 20);
      puts(board ? "1" : "0");
    }`;
  for (const [megabytes, reported] of [
    [8, []],
    [400, ["input.txt"]],
  ]) {
    const text = source.replace("SIZE", megabytes);
    const { artifact } = await compiler.compile(text, { language: "c", traced: false });
    const { files } = await run(artifact, "", PATIENT);
    assert.deepEqual(
      files.map(({ name }) => name),
      reported,
    );
  }
});

test("an exception matters only if it is thrown, and is unsupported only if it may be caught", async (t) => {
  const source = (handler) => `#include <stdio.h>
    struct Dead { int second; };
    int main() {
      int n = 0;
      scanf("%d", &n);
      if (n == 1) throw;
      ${handler ? "try" : ""} { if (n == 2) throw Dead{n}; } ${handler}
      if (n == 3) scanf("%*d %d", n);
      printf("%d", n);
    }`;
  for (const [handler, ending] of [
    ["", { status: "crashed", cause: "clang.aborted" }],
    ["catch (Dead&) {}", { status: "unsupported", cause: "clang.exceptions" }],
  ]) {
    const compiled = await compiler.compile(source(handler), { language: "cpp", traced: false });
    assert.deepEqual(compiled.diagnostics, []);
    await checkRuns(t, compiled, [
      ["0", "", { status: "finished", output: "0" }],
      ["2", "", { ...ending, line: 7 }],
      ["3 4 5", "", { status: "crashed", cause: "clang.scanf-value", line: 8 }],
    ]);
  }
});

const MAIN = "int main() {}";
const COMPILATIONS = [
  [
    "cpp",
    'int main() {\n  auto a = "뱀"; b = 1;\n}',
    "error",
    "2: verbatim use of undeclared identifier 'b'",
    17,
  ],
  [
    "cpp",
    "template <class T> void f(T t) {\n  t.go();\n}\nint main() { f(1); }",
    "error",
    /^2: verbatim member reference/,
  ],
  ["cpp", `#include <vectr>\n${MAIN}`, "error", "1: verbatim 'vectr' file not found"],
  ["cpp", `#include <math.h>\nint y1;\n${MAIN}`, "error", "2: compile.name-clash y1"],
  ["cpp", "int go();\nint main() { go(); }", "error", "1: clang.undefined-name go"],
  ["c", "int main() {\n  pritnf(1);\n}", "error", "2: clang.undefined-name pritnf"],
  ["c", "int go;", "error", "null: clang.no-main"],
  ["c", "int main() {\n  int a = 1\n}", "error", /^2: verbatim expected ';'/],
  [
    "c",
    "struct Cell { int r; };\nint main() { Cell c; bool b = true; }",
    "ok",
    "null: warning.cpp-in-c",
  ],
  ["cpp", "int twice(auto n) { return 2 * n; }\nint main() { twice(1); }", "ok"],
  ["cpp", `#include <ext/rope>\n${MAIN}`, "unsupported", "1: clang.missing <ext/rope>"],
  [
    "c",
    `#include <stdio.h>\n#include <sys/mman.h>\n${MAIN}`,
    "unsupported",
    "2: clang.missing <sys/mman.h>",
  ],
  ["c", "int main() {\n  fork();\n}", "unsupported", "2: clang.missing fork"],
  [
    "c",
    "#include <pthread.h>\nint main() {\n  pthread_create(0, 0, 0, 0);\n}",
    "unsupported",
    "3: clang.threads",
  ],
  ["c", "int main() {\n  int inner() { return 0; }\n}", "unsupported", /^2: clang.only-gcc/],
  [
    "c",
    "int a[300000000], b[300000000];\nint main() { return a[1] + b[1]; }",
    "unsupported",
    "null: clang.too-large",
  ],
  [
    "cpp",
    `#include <stdio.h>
     struct ios { static void sync_with_stdio(bool); void operator>>(int&); } cin;
     int main() { int n; ios::sync_with_stdio(false); cin >> n; scanf("%d", &n); }`,
    "unsupported",
    "3: clang.mixed-input",
  ],
];

test("the student's errors are told from our limits", async (t) => {
  for (const [language, source, status, first, column] of COMPILATIONS) {
    await t.test(JSON.stringify(source), async () => {
      const { status: actual, diagnostics } = await compiler.compile(source, {
        language,
        traced: false,
      });
      const text = diagnostics.map(placed)[0];
      (first instanceof RegExp ? assert.match : assert.equal)(text, first);
      assert.equal(actual, status);
      if (column) assert.equal(diagnostics[0].column, column);
    });
  }
});

test("an error that repeats is shown once", async () => {
  const source = "int main() {\n  q = q + 1;\n  q = 2;\n  r = 3;\n}";
  const { diagnostics } = await compiler.compile(source, { language: "c", traced: false });
  assert.deepEqual(
    diagnostics.map(({ line }) => line),
    [2, 4],
  );
});

test("only a lone long is widened", () => {
  const kept = `long long a; long /**/ double b; long unsigned long c = 1LL; "long %lld %%ld %lf"; // long`;
  assert.equal(adapt(kept).source, kept);
  assert.equal(
    adapt(`unsigned long a = 0x1fL; "%3ld";`).source,
    `unsigned long long a = 0x1fLL; "%3lld";`,
  );
});

test("a trace has each step, test, call and change", async () => {
  const { artifact } = await compileFile("steps.c", true);
  const { trace, output } = await run(artifact, "4", PATIENT);
  assert.equal(output, "6\n");
  const expected = `@2|=total 5|@7|(main|@9|=main/n 4|@10|=main/i 0|?10|@11
    |(down|=down/n 1|?4|@4|(down|=down/n 0|?4|@5|)|=down/n 1|@5|=total 6|)
    |@10|=main/i 1|?10|?12|?13|?14|@14|@16|>"6\\n"|)|`;
  assert.match(trace, /^\?4:7\n@4:\d\d\n/m);
  assert.equal(trace.replace(/:\d+$/gm, "").replaceAll("\n", "|"), expected.replace(/\n +/g, ""));

  const endless = await run(artifact, "0", PATIENT);
  assert.equal(endless.status, "time-limit");
  assert.match(endless.trace.slice(-20), /\?1[23]:\d+\n!\n$/);
});

test("a trace has every kind of value", async (t) => {
  const { artifact, source } = await compileFile("values.cpp", true);
  const { trace, output, files } = await run(artifact, "2", PATIENT);
  assert.deepEqual([output, files[0].name], ["3\n", "input.txt"]);
  const last = new Map([...trace.matchAll(/^=(\S+) (.*)/gm)].map(([, name, text]) => [name, text]));
  for (const [, name, text] of source.matchAll(/\/\/ (\S+) = (.*)/g)) {
    await t.test(name, () => assert.equal(last.get(name), text));
  }
  assert.deepEqual(
    ["main/in", "main/call", "lambda/this"].filter((name) => last.has(name)),
    [],
  );
});
