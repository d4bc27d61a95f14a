// Turns a solution's source into a function, and its errors back into places in that source.
import { inspect } from "./format.js";

export const FILE_NAME = "solution.js";

const IMPORT = /^[ \t]*import\b\s*([\w$\s,*{}]+?)\s*from\s*(["'][^"'\n]+["'])/gm;
const EXPORT = /^([ \t]*)export\s+(?:default\s+)?(?=async|function|class|const|let|var)/gm;
// A frame of a stack, as V8 (`at name (file:1:2)`) or another engine (`name@file:1:2`) writes it.
const OWN_FRAME = /^(?:\s+at (?:(.+) \()?|(.*)@)solution\.js:(\d+):\d+\)?$/gm;

// biome-ignore lint/security/noGlobalEval: running the pasted program is this worker's purpose
const evaluate = globalThis.eval;

/** Rewrites `import` statements as `require` calls on the same lines. @param {string} source */
function withoutModuleSyntax(source) {
  return source
    .replace(IMPORT, (statement, /** @type {string} */ clause, name) => {
      const bindings = (clause.match(/\{[^}]*\}|\*\s*as\s+[\w$]+|[\w$]+/g) ?? []).map((binding) =>
        binding.replace(/\*\s*as\s+/, "").replace(/\s+as\s+/g, ":"),
      );
      const declarations = bindings.map((binding) => `${binding}=globalThis.require(${name})`);
      const lineBreaks = statement.replace(/[^\n]/g, "");
      return `const ${declarations.join().replaceAll("\n", " ")};${lineBreaks}`;
    })
    .replace(EXPORT, "$1")
    .replace(/\bimport\.meta\b/g, "({url:'file://'+globalThis.__filename})");
}

/** @param {string} source @returns {() => unknown} */
export function compile(source) {
  const script = source.replace(/^#!/, "//");
  /** @param {string} kind @param {string} body */
  const wrap = (kind, body) => evaluate(`(${kind}(){${body}\n})\n//# sourceURL=${FILE_NAME}`);
  try {
    return wrap("function", script).bind({});
  } catch {
    // As Node does, try what is no script as a module, where `await` may stand at the top.
    return wrap("async function", withoutModuleSyntax(script));
  }
}

/**
 * @param {unknown} error @param {string} source
 * @param {number} [reportedLine] The browser's; it is the program's own if there are no frames.
 * @returns {{text: string, line: number | null}}
 */
export function describeError(error, source, reportedLine) {
  const lines = source.trimEnd().split("\n");
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = [...stack.matchAll(OWN_FRAME)]
    .slice(0, 10)
    .map(([, v8Name, name, line]) => ({ name: v8Name ?? name, line: Number(line) }));
  const found = frames[0]?.line ?? reportedLine;
  // An unclosed bracket is noticed in the wrapper, just past the last line.
  const line = found ? Math.min(found, lines.length) : null;
  const text = [
    ...(line ? [`${FILE_NAME}:${line}`, lines[line - 1], ""] : []),
    error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`,
    ...frames.map((frame) => {
      const name = /^[\p{L}\p{N}_$. ]+$/u.test(frame.name ?? "") && !/\beval$/.test(frame.name);
      return `    at ${name ? frame.name : "<anonymous>"} (${FILE_NAME}:${frame.line})`;
    }),
  ];
  return { text: `${text.join("\n")}\n`, line };
}
