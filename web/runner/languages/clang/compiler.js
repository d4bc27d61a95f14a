// The worker that compiles C and C++. It runs no program, so no timeout ever costs its start-up.

import { serveLanguage } from "../../host/protocol.js";
import { Compiler } from "./compile/compile.js";
import { Toolchain } from "./compile/toolchain.js";

/** @type {Compiler} */
let compiler;

serveLanguage({
  async load(files) {
    compiler = new Compiler(await Toolchain.load(files));
  },
  compile: (source, options) => compiler.compile(source, options),
});
