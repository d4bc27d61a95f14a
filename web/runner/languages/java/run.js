// `run` of the contract: one run of a translated program on one input.
import { Capture } from "../../host/capture.js";
import { limitsFor } from "../../host/protocol.js";
import { Recorder } from "../../host/recorder.js";
import { runWithStandIns } from "../../host/stand-in-files.js";
import { J } from "./library/index.js";
import manifest from "./manifest.js";
import { locate } from "./runtime/control.js";
import { Halt, machine } from "./runtime/machine.js";
import { support } from "./runtime/support.js";
import { Tracer } from "./runtime/tracer.js";

/** @import { StandIns } from "../../host/stand-in-files.js" */
/** @import { Artifact } from "./compile.js" */

/** @type {WeakMap<Artifact, Function>} Kept so that the engine parses and optimises each once. */
const programs = new WeakMap();

/** @param {Artifact} artifact @param {string} input @param {number} [steps] */
export function run(artifact, input, steps) {
  return runWithStandIns(artifact, (standIns) => attempt(artifact, input, standIns, steps));
}

/** @param {Artifact} artifact @param {string} input @param {StandIns} standIns @param {number} [steps] */
function attempt(artifact, input, standIns, steps) {
  const recorder = artifact.isTraced ? new Recorder(steps) : null;
  const tracer = recorder && new Tracer(recorder);
  const capture = new Capture(recorder);
  machine.start(input, capture, standIns, limitsFor(manifest.limits, steps).timeMs);
  try {
    const start = programs.get(artifact) ?? Function("$", "J", artifact.code)(support, J);
    programs.set(artifact, start);
    start(tracer);
    return capture.exited(0);
  } catch (thrown) {
    const error = locate(thrown, null);
    if (error instanceof Halt) {
      tracer?.flush();
      return capture.result(error.status, error.details);
    }
    capture.writeError(`Exception in thread "main" ${error.stackTrace()}`);
    return capture.exited(1, error.origin());
  }
}
