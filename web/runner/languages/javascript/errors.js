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

/** The student's innermost line that is running. @returns {number | null} */
export const currentLine = () => ownFrames(new Error())[0]?.line ?? null;

/**
 * @param {unknown} error @param {string} source
 * @param {number | null} [knownLine] Where the stack would mislead.
 * @returns {{text: string, line: number | null}}
 */
export function describeError(error, source, knownLine = null) {
  const frames = knownLine ? [] : ownFrames(error);
  const line = knownLine ?? frames[0]?.line ?? null;
  const text = [
    ...(line ? [`${FILE_NAME}:${line}`, source.split("\n")[line - 1], ""] : []),
    error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`,
    ...frames.map((frame) => `    at ${frame.name} (${FILE_NAME}:${frame.line})`),
  ];
  return { text: `${text.join("\n")}\n`, line };
}
