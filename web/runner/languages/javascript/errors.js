// Finds the student's own lines in a stack, and words an uncaught error as Node would.
import { inspect } from "./node/format.js";
import { FILE_NAME } from "./source/compile.js";

const SHOWN_FRAMES = 10;
// A frame of a stack, as V8 (`at name (file:1:2)`) or another engine (`name@file:1:2`) writes it.
const OWN_FRAME = /^(?:\s+at (?:(.+) \()?|(.*)@)solution\.js:(\d+):\d+\)?$/gm;

/** @param {unknown} error */
function ownFrames(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return [...stack.matchAll(OWN_FRAME)].slice(0, SHOWN_FRAMES).map(([, v8Name, other, line]) => {
    const name = v8Name ?? other ?? "";
    const isPlain = /^[\p{L}\p{N}_$. ]+$/u.test(name) && !/\beval$/.test(name);
    return { name: isPlain ? name : "<anonymous>", line: Number(line) };
  });
}

/** The student's innermost line, if the stack tells. @param {unknown} error @returns {number | undefined} */
export const lineIn = (error) => ownFrames(error)[0]?.line;

/** @param {unknown} error @param {string} source @param {number | null} line */
export function describeError(error, source, line) {
  const text = [
    ...(line ? [`${FILE_NAME}:${line}`, source.split("\n")[line - 1], ""] : []),
    error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`,
    // All imports run on the first line, whatever line they were written on.
    ...(lineIn(error) === line ? ownFrames(error) : []).map(
      (frame) => `    at ${frame.name} (${FILE_NAME}:${frame.line})`,
    ),
  ];
  return `${text.join("\n")}\n`;
}
