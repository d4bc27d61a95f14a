// The worker that runs a JavaScript solution, in an imitation of Node.
import { Capture } from "../../host/capture.js";
import { onConnect, serve } from "../../host/protocol.js";
import { installNode } from "./node/globals.js";
import { afterPendingErrors, EventLoop } from "./node/loop.js";
import { compile, describeError } from "./node/program.js";
import { dropBrowserClasses, recordRealm } from "./realm.js";

/** @typedef {import("../../host/protocol.js").Result} Result */

const STOP = Symbol();
const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();

/** One case. Its result leaves as soon as it is known, since a program may catch STOP and go on. */
class Execution {
  capture = new Capture();
  over = false;

  /** @param {string} source @param {string} input @param {(result: Result) => void} deliver */
  constructor(source, input, deliver) {
    this.source = source;
    this.deliver = deliver;
    this.loop = new EventLoop(
      () => process.exit(),
      (error) => this.crash(error),
    );
    const process = installNode(this.loop, {
      input,
      write: (text) => this.write(text),
      writeError: (text) => this.capture.writeError(text),
      exit: (exitCode) => this.exit(exitCode),
    });
    this.loop.defer(() => compile(source)());
  }

  /** @param {string} text */
  write(text) {
    this.capture.write(text, NON_ASCII.test(text) ? encoder.encode(text).length : text.length);
    if (this.capture.flooded) this.exit(1);
  }

  /** @param {number} exitCode @returns {never} */
  exit(exitCode) {
    this.finish(exitCode, null);
    throw STOP;
  }

  /** @param {unknown} error @param {number} [reportedLine] */
  crash(error, reportedLine) {
    if (this.over) return;
    const { text, line } = describeError(error, this.source, reportedLine);
    this.capture.writeError(text);
    this.finish(1, line);
  }

  /** @param {number} exitCode @param {number | null} line */
  finish(exitCode, line) {
    if (this.over) return;
    this.over = true;
    this.deliver(this.capture.result(exitCode, line));
    this.loop.stop();
  }
}

let source = "";
/** @type {Execution | undefined} */
let execution;
/** @type {(() => boolean) | undefined} */
let restoreRealm;

// Errors are left uncaught because only this event tells the line of a syntax error.
addEventListener("error", (event) => {
  event.preventDefault();
  execution?.crash(event.error ?? event.message, event.lineno);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  execution?.crash(event.reason);
});

dropBrowserClasses();
onConnect((port) =>
  serve(port, (request, reply) => {
    if ("source" in request) {
      source = request.source;
      reply(true);
    } else if ("input" in request) {
      execution = new Execution(source, request.input, reply);
      restoreRealm ??= recordRealm();
    } else {
      afterPendingErrors(() => reply(restoreRealm?.()));
    }
  }),
);
