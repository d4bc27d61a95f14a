// Exceptions on their way out, static initialisation and deep recursion.
import { TraceFull } from "../../../host/recorder.js";
import { Halt, outOfMemory, tick, unsupported } from "./machine.js";
import { exception, J } from "./objects.js";

const MAX_FRAMES = 1024;
// About what the CLI's stack of 64 MB holds of a small method.
const MAX_RECURSION = 1_000_000;

/** What an error of the JavaScript engine means. None of them is a Java exception. @param {any} error */
function haltFor(error) {
  if (error instanceof TraceFull) return new Halt("time-limit", {});
  // No regular expressions: V8 aborts if it has to compile one with its stack nearly full.
  const mentions = (/** @type {string} */ words) => error.message.includes(words);
  if (["call stack", "too much recursion"].some(mentions))
    return unsupported("java.unsupported.stack");
  if (["string length", "allocation", "of memory"].some(mentions)) return outOfMemory();
  return unsupported("java.unsupported.fault", String(error));
}

/** Notes the line at which something was thrown into the current method. @param {any} thrown @param {number | null} line @returns {any} A Throwable or a Halt. */
export function locate(thrown, line) {
  const error = thrown instanceof Error ? haltFor(thrown) : thrown;
  if (!(error instanceof Halt)) error.line ??= line;
  else if (error.status !== "finished") error.details.line ??= line;
  return error;
}

/** Adds the method that it now leaves to its stack trace. @param {any} thrown @param {string} method @param {number} line */
export function unwind(thrown, method, line) {
  const error = locate(thrown, line);
  if (error instanceof Halt) return error;
  if (error.frames.length < MAX_FRAMES) error.frames.push({ method, line: error.line });
  error.line = null;
  return error;
}

/** Runs a class's static initialisers, after its superclass's, when it is first used. @param {any} javaClass */
export function use(javaClass) {
  if (javaClass.isInitialised) return javaClass;
  javaClass.isInitialised = true;
  use(Object.getPrototypeOf(javaClass));
  try {
    javaClass.initialise();
  } catch (cause) {
    if (!(cause instanceof J.Exception)) throw cause;
    throw Object.assign(exception("ExceptionInInitializerError"), { cause });
  }
  return javaClass;
}

/**
 * Runs a method that calls itself. JavaScript's stack holds a few thousand calls, and a solution
 * that recurses once a second needs ten thousand. So such a method is translated to a generator
 * that yields the generator of each call to itself, and the stack is an array here.
 * @param {Generator} call @param {string} method @param {number} line Of a call to itself.
 */
export function recurse(call, method, line) {
  const stack = [call];
  let result;
  let fuel = 0;
  while (stack.length > 0) {
    if (--fuel < 0) fuel = tick(line);
    /** @type {IteratorResult<any>} */
    const { done, value } = stack[stack.length - 1].next(result);
    result = value;
    if (done) stack.pop();
    else if (stack.push(value) > MAX_RECURSION)
      throw unwind(exception("StackOverflowError"), method, line);
  }
  return result;
}
