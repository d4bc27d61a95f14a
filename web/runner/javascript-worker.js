// The worker that runs a JavaScript solution on one input, in an imitation of Node.
import { Capture } from "./capture.js";
import { installNode } from "./node/globals.js";
import { EventLoop } from "./node/loop.js";
import { compile, describeError } from "./node/program.js";
import { onConnect } from "./protocol.js";

const STOP = Symbol();
const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();

/**
 * Hands over the result as soon as it is known, since a program may catch what is thrown to stop
 * it. The host then ends the worker.
 * @param {string} source @param {string} input
 * @param {(result: import("./protocol.js").Result) => void} deliver
 */
function run(source, input, deliver) {
  const capture = new Capture();
  let over = false;

  /** @param {number} exitCode @param {number | null} line */
  function finish(exitCode, line = null) {
    if (!over) deliver(capture.result(exitCode, line));
    over = true;
  }

  /** @param {number} exitCode @returns {never} */
  function exit(exitCode) {
    finish(exitCode);
    throw STOP;
  }

  /** @param {unknown} error @param {number} [reportedLine] */
  function crash(error, reportedLine) {
    if (over) return;
    const { text, line } = describeError(error, source, reportedLine);
    capture.writeError(text);
    finish(1, line);
  }

  // Errors are left uncaught because only this event tells the line of a syntax error.
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  const loop = new EventLoop(() => process.exit());
  const process = installNode(loop, {
    input,
    exit,
    writeError: (text) => capture.writeError(text),
    write(text) {
      capture.write(text, NON_ASCII.test(text) ? encoder.encode(text).length : text.length);
      if (capture.flooded) exit(1);
    },
  });
  loop.defer(() => compile(source)());
}

onConnect((port) => {
  let source = "";
  port.onmessage = ({ data: request }) => {
    /** @param {unknown} value */
    const reply = (value) => port.postMessage({ value });
    if ("input" in request) return run(source, request.input, reply);
    source = request.source;
    reply(null);
  };
});
