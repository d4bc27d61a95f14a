// Tells a recursion that never ends from one that is only too deep for a browser.

/** @import { Capture } from "./capture.js" */

// A game lasts no longer than the numbers of its input add up to. Below this, even several calls
// for each second fit in any browser's stack.
const SHORT_GAME = 300;

/**
 * The result of a run that filled the browser's stack, which is smaller than a judge's.
 * @param {Capture} capture @param {string} input @param {number | null} line
 */
export function stackOverflow(capture, input, line) {
  const numbers = input.match(/\d+/g) ?? [];
  const longest = numbers.reduce((sum, number) => sum + Number(number), 0);
  if (longest < SHORT_GAME) return capture.exited(1, line);
  return capture.result("unsupported", { line, cause: { code: "runner.stack", args: [] } });
}

/** In the words of V8 and JavaScriptCore, or of SpiderMonkey. @param {unknown} error */
export const isStackOverflow = (error) =>
  error instanceof Error &&
  ["Maximum call stack size", "too much recursion"].some((text) => error.message.startsWith(text));
