// What the page's Java does that the JDK cannot be asked about: files, limits, traces and words.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { compile } from "../../web/runner/languages/java/compile.js";
import { definitions, J } from "../../web/runner/languages/java/library/index.js";
import { run } from "../../web/runner/languages/java/run.js";
import { inPage, program } from "../support/jdk.mjs";

// A busy machine must not turn a run into a timeout.
let [now, clockStep] = [0, 0];
Object.defineProperty(performance, "now", {
  value: () => {
    now += clockStep;
    return now;
  },
});

function runSource(source, input = "", traced = false) {
  const { artifact, diagnostics } = compile(source, { traced });
  assert.deepEqual(diagnostics, []);
  return run(artifact, input);
}

test("finds main in a class of any name, in a package", async () => {
  const source = `\uFEFFpackage 공부.week1;\r\nclass 도우미 {}\r\npublic class 뱀_3190 {\r
    public static void main(String[] 인자) { System.out.print("답"); 인자[0] = ""; } }`;
  const { output, line, errorOutput } = await runSource(source);
  assert.deepEqual([output, line], ["답", 4]);
  assert.match(errorOutput, /\tat 공부\.week1\.뱀_3190\.main\(뱀_3190\.java:4\)\n$/);
});

test("refuses a file with no main or with an import from another file, and says who refuses", () => {
  const codes = (source) => compile(source, {}).diagnostics.map(({ message }) => message.code);
  assert.deepEqual(codes("class Main {}"), ["java.error.no-main", "java.not-javac"]);
  assert.equal(codes(`import week1.Other; ${program("")}`)[0], "java.error.import");
  assert.equal(codes(`import java.util.Arraylist; ${program("")}`)[0], "java.error.import");
  assert.equal(codes(`import java.awt.*; ${program("List list;")}`)[0], "java.error.ambiguous");
  assert.deepEqual(codes(`import java.time.LocalDate; ${program("")}`), []);
  assert.deepEqual(codes(`import java.time.*; ${program("LocalDate day;")}`), [
    "java.unsupported.name",
  ]);
});

test("gives each run fresh statics and streams, also from a copied artifact", async () => {
  const code = "System.out.print(++runs + new Scanner(System.in).next()); System.out.close();";
  const artifact = structuredClone(compile(program(code, "static int runs;"), {}).artifact);
  assert.deepEqual(
    [(await run(artifact, "a")).output, (await run(artifact, "b")).output],
    ["1a", "1b"],
  );
});

test("serves the input under any file name, and reports the files", async () => {
  const { output, files } = await runSource(
    program(`System.setIn(new FileInputStream("src/input.txt"));
      Scanner other = new Scanner(new File("in.txt"));
      try (Writer out = new FileWriter("out.txt")) { out.write(System.in.read()); out.write(other.next()); }`),
    "7\n",
  );
  assert.equal(output, "77");
  assert.deepEqual(files, [
    { name: "src/input.txt", line: 2, isWritten: false },
    { name: "in.txt", line: 3, isWritten: false },
    { name: "out.txt", line: 4, isWritten: true },
  ]);
});

test("does not report files that the program can do without", async () => {
  const code = `try { System.setIn(new FileInputStream("in.txt")); } catch (FileNotFoundException e) {}
    try (Writer log = new FileWriter("log.txt")) { log.write("debug"); }
    System.out.print(new Scanner(System.in).next());`;
  const { output, files } = await runSource(program(code), "7\n");
  assert.deepEqual([output, files], ["7", []]);
});

test("System.exit passes every catch and finally", async () => {
  const exit = async (status) => {
    const code = `try { System.exit(${status}); } catch (Throwable e) { System.out.print(1); } finally { System.out.print(2); }`;
    const result = await runSource(program(code));
    return [result.status, result.exitCode, result.output];
  };
  assert.deepEqual(await exit(0), ["finished", 0, ""]);
  assert.deepEqual(await exit(-1), ["crashed", 255, ""]);
});

test("names the line within a statement, the null value and the calls", async () => {
  const members = "int r;\nstatic boolean hits(Main tail) {\nreturn true\n&& tail.r > 0;\n}";
  assert.equal(
    (await runSource(program("hits(null);", members))).errorOutput,
    `Exception in thread "main" java.lang.NullPointerException: Cannot read field "r" because "tail" is null
\tat Main.hits(Main.java:7)
\tat Main.main(Main.java:2)
`,
  );
});

test("stops an endless loop at its line, and keeps what it printed", async (context) => {
  clockStep = 1000;
  context.after(() => {
    clockStep = 0;
  });
  const code = "System.out.print(1);\ntry { while (true) {} } catch (Throwable e) {}";
  const { status, line, output } = await runSource(program(code));
  assert.deepEqual([status, line, output], ["time-limit", 3, "1"]);
});

for (const [status, code] of [
  ["output-limit", 'while (true) System.out.println("x".repeat(9999));'],
  ["memory-limit", "int[][] board = new int[100000][100000];"],
  ["memory-limit", "List<Object> list = new ArrayList<>(); while (true) list.add(args);"],
  ["memory-limit", 'String text = "x"; while (true) text += text;'],
]) {
  test(`${status}: ${code}`, async () => {
    const result = await inPage({ source: program(code) });
    assert.deepEqual([result.status, result.line], [status, 2]);
  });
}

test("traces lines, tests, calls, and changes made through an alias", async () => {
  const code = `Scanner in = new Scanner(System.in); int[][] grid = new int[2][4];
    for (int i = 0; i < 1; i++)
      mark(grid[1], new Cell(in.nextInt()));
    System.out.println(body.size());`;
  const members = `static Deque<Cell> body = new ArrayDeque<>();
    static class Cell { int r; Cell(int r) { this.r = r; } }
    static void mark(int[] row, Cell cell) {
      row[cell.r] = 2;
      body.push(cell);
    }`;
  const expected = `@7|=body []|(main|=main/args []|@2|@2|=main/grid [[0*4],[0*4]]|@3|=main/i 0|?3|@4
    |(Cell|=Cell/this {r=0}|=Cell/r 3|@8|=Cell/this {r=3}|)|(mark|=mark/row [0*4]|=mark/cell {r=3}
    |@10|=main/grid [[0*4],[0*3,2]]|=mark/row [0*3,2]|@11|=body [{r=3}]|)|@3|=main/i 1|?3|@5|>"1\\n"|)|`;
  const { trace } = await runSource(program(code, members), "3", true);
  assert.deepEqual(trace.replace(/^([@?]\d+):\d+$/gm, "$1").split("\n"), expected.split(/\s*\|/));
});

test("traces every kind of value without running the student's methods", async () => {
  const values = {
    "'D'": '"D"',
    "1L << 40": "1099511627776",
    0.5: "0.5",
    '"a b"': '"a b"',
    "new boolean[] {true}": "[true]",
    "new char[] {'L'}": '["L"]',
    "Heading.UP": "UP",
    "new java.awt.Point(1, 2)": "{x=1,y=2}",
    "new Turn(3, 'D')": '{time=3,side="D"}',
    "Set.of(List.of(1, 2))": "<[1,2]>",
    "Map.of(3, 'D')": '{3:"D"}',
    "new Ring()": "{next=_}",
  };
  const members = `enum Heading { UP } record Turn(int time, char side) {}
    static class Ring { Ring next = this; public String toString() { throw new Error(); } }`;
  const code = Object.keys(values).map((value, i) => `var v${i} = ${value};`);
  const { trace } = await runSource(program(code.join(""), members), "", true);
  const written = [...trace.matchAll(/^=main\/v\d+ (.*)/gm)].map((match) => match[1]);
  assert.deepEqual(written, Object.values(values));
});

test("ends the trace of an endless loop at its budget", async () => {
  const { trace, status, line } = await runSource(program("for (;;) try {} finally {}"), "", true);
  assert.deepEqual([/\?2:\d+\n!\n$/.test(trace), status, line], [true, "time-limit", 2]);
});

test("every class of the library implements all that it declares", () => {
  const missing = definitions
    .filter(({ isAbstract }) => !isAbstract)
    .flatMap(({ name }) =>
      definitions
        .filter((above) => J[name].ancestors.has(J[above.name]))
        .flatMap(({ members }) => members)
        .filter((member) => member.isAbstract && !J[name].prototype[member.js])
        .map((member) => `${name}.${member.name}`),
    );
  assert.deepEqual(missing, []);
});

test("the words are those that the code uses, in both languages", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const sources = ["", "translator/", "runtime/", "library/"].flatMap((folder) => {
    const path = `web/runner/languages/java/${folder}`;
    const names = readdirSync(new URL(`../../${path}`, import.meta.url));
    return names.filter((name) => name.endsWith(".js")).map((name) => read(path + name));
  });
  const used = new Set(sources.join("").match(/(?<=")java\.(error|unsupported|not-javac)[\w.-]*/g));
  for (const language of ["en", "ko"]) {
    const words = JSON.parse(read(`core/words/${language}/java.json`));
    assert.deepEqual(Object.keys(words).sort(), [...used].sort());
  }
});
