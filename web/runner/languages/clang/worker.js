// The worker that runs C and C++ programs. compiler.js makes them.

import { limitsFor, serveLanguage } from "../../host/protocol.js";
import manifest from "./manifest.js";
import { hasUsedMuchMemory, prepare, run } from "./run/run.js";

serveLanguage({
  async prepare(program) {
    await prepare(program);
  },
  run: (program, input, steps) => run(program, input, limitsFor(manifest.limits, steps)),
  reset: () => !hasUsedMuchMemory(),
});
