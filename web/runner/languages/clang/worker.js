// The worker that runs C and C++ programs. compiler.js makes them.

import { serveLanguage } from "../../host/protocol.js";
import { hasUsedMuchMemory, prepare, run } from "./run/run.js";

serveLanguage({
  async prepare(program) {
    await prepare(program);
  },
  run,
  reset: () => !hasUsedMuchMemory(),
});
