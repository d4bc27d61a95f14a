// Runs Java programs on the real JDK and on the page's translator, with results of one shape:
// `{status, line, message, output}`.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "../../web/runner/languages/java/compile.js";
import { run } from "../../web/runner/languages/java/run.js";

const HARNESS = fileURLToPath(new URL("Jdk.java", import.meta.url));
const FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xss64m", "-Dfile.encoding=UTF-8"];
// The JVM names class files in the locale's encoding, and some classes have Hangul names.
const ENVIRONMENT = { ...process.env, LC_ALL: "C.UTF-8" };

/** A program whose `main` holds the given code from line 2, and whose other members follow. */
export function program(code, members = "") {
  return `import java.io.*; import java.util.*; import java.util.stream.*; public class Main { public static void main(String[] args) throws Exception {
${code}
}
${members}
}`;
}

/** One JVM serves all the programs, since starting it costs more than they do. */
export function onJdk(programs) {
  const root = mkdtempSync(join(tmpdir(), "snakescope-jdk-"));
  try {
    const folders = programs.map(({ source, input = "" }, index) => {
      const folder = join(root, String(index));
      mkdirSync(folder);
      writeFileSync(join(folder, "Main.java"), source);
      writeFileSync(join(folder, "input"), input);
      return folder;
    });
    execFileSync("java", [...FLAGS, HARNESS, root], { env: ENVIRONMENT });
    return folders.map((folder) => {
      const [status, line, message = null] = readFileSync(join(folder, "ending"), "utf8").split(
        "\n",
      );
      const path = join(folder, "output");
      const output = existsSync(path) ? readFileSync(path, "utf8") : "";
      return { status, line: line ? Number(line) : null, message, output };
    });
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The message is an exception's first line, or the code of the page's own words. */
export async function inPage({ source, input = "" }, traced = false) {
  const { status, diagnostics, artifact } = compile(source, { traced });
  if (status !== "ok") {
    const [{ line, message }] = diagnostics;
    return { status, line, message, output: "" };
  }
  const result = await run(artifact, input);
  const thrown = /^Exception in thread "main" (.*)/m.exec(result.errorOutput)?.[1] ?? null;
  const message = result.cause ?? thrown;
  return { status: result.status, line: result.line, message, output: result.output };
}
