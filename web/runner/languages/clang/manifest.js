/** @type {import("../../host/contract.js").Manifest} */
export default {
  limits: { timeMs: 3000, memoryMegabytes: 512 },
  worker: "worker.js",
  compiler: "compiler.js",
};
