// The worker that translates and runs a Java solution.
import { hasUsedMuchMemory } from "../../host/memory.js";
import { serveLanguage } from "../../host/protocol.js";
import { compile } from "./compile.js";
import { run } from "./run.js";

serveLanguage({ compile, run, reset: () => !hasUsedMuchMemory() });
