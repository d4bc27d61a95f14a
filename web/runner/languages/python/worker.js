// The worker that runs Python. Every run starts from a snapshot of the interpreter, taken when the
// program had been compiled and its modules imported, so nothing carries over and little is redone.
import { isStackOverflow, stackOverflow } from "../../host/overflow.js";
import { limitsFor, serveLanguage } from "../../host/protocol.js";
import { Recorder, TraceFull } from "../../host/recorder.js";
import { runWithStandIns } from "../../host/stand-in-files.js";
import { PythonFiles } from "./files.js";
import { Interpreter } from "./interpreter.js";
import manifest from "./manifest.js";
import { Flood, Session } from "./session.js";

/** @import { Snapshot } from "./interpreter.js" */
/** @import { StandIns } from "../../host/stand-in-files.js" */
/** @typedef {{source: string, traced: boolean, snapshot?: Snapshot}} Program */

// A browser compiles each WebAssembly function when it is first called. Running this has that done
// while the student is still typing.
const WARM_UP = `
from collections import deque
def play(r, c):
    body, board = deque([(r, c)]), [[0] * 3 for _ in range(3)]
    while body and 0 <= r < 3:
        board[r][c] += len({body.popleft(): 1})
    return r
print(play(*map(int, input().split())))
`;

/** @type {Interpreter} */
let interpreter;
/** @type {PythonFiles} */
let files;
/** @type {Snapshot} */
let blank;
/** The snapshot that was restored last, and whether it has run since. @type {Snapshot} */
let current;
let isUsed = false;

/** @param {boolean} flag */
const python = (flag) => (flag ? "True" : "False");

/** @param {Snapshot} snapshot */
function restore(snapshot) {
  if (isUsed || snapshot !== current) interpreter.restore(snapshot);
  current = snapshot;
  isUsed = false;
}

/** @param {Snapshot} snapshot @param {string} input @param {Recorder | null} [recorder] */
function begin(snapshot, input, recorder = null) {
  restore(snapshot);
  isUsed = true;
  const session = new Session(recorder, () => {
    interpreter.isReserveOpen = true;
  });
  files.reset(input, session.sinks);
  return session;
}

/** @param {Program} program */
function prepare(program) {
  files.setSource(program.source);
  begin(blank, "");
  interpreter.call(`prepare(${python(program.traced)})`);
  program.snapshot = interpreter.save();
}

/**
 * @param {Program} program @param {string} input @param {StandIns} standIns @param {number} [steps]
 * @returns {import("../../host/contract.js").RunResult}
 */
function attempt(program, input, standIns, steps, isStackTight = false) {
  const { timeMs } = limitsFor(manifest.limits, steps);
  const snapshot = /** @type {Snapshot} */ (program.snapshot);
  const session = begin(snapshot, input, program.traced ? new Recorder(steps) : null);
  if (isStackTight) interpreter.tightenStack();
  try {
    const call = `run(${python(standIns.reads)}, ${python(standIns.writes)})`;
    return session.result(interpreter.call(call, timeMs), input);
  } catch (stop) {
    if (stop instanceof Flood || stop instanceof TraceFull) return session.result(1, input);
    if (!isStackOverflow(stop)) throw stop;
    if (!isStackTight) return attempt(program, input, standIns, steps, true);
    session.capture.writeError(`${stop}\n`);
    return stackOverflow(session.capture, input, null);
  }
}

/** @type {import("../../host/contract.js").Runtime<Program>} */
const runtime = {
  async load(loaded) {
    interpreter = await Interpreter.start(loaded);
    files = new PythonFiles(interpreter.fs);
    blank = current = interpreter.save();
    const program = { source: WARM_UP, traced: true };
    prepare(program);
    attempt(program, "1 2\n", { reads: false, writes: false });
  },

  compile(source, { traced }) {
    files.setSource(source);
    const session = begin(blank, "");
    interpreter.call("check()");
    if (!session.ending) return { status: "ok", diagnostics: [], artifact: { source, traced } };
    const { text, line, column } = session.ending;
    const message = { code: "verbatim", args: [text] };
    return { status: "error", diagnostics: [{ message, line, ...(column && { column }) }] };
  },

  prepare,

  run: (program, input, steps) =>
    runWithStandIns(program, (use) => attempt(program, input, use, steps)),

  reset() {
    restore(current);
    return !interpreter.isReserveOpen;
  },
};

serveLanguage(runtime);
