/** @type {import("../../host/contract.js").Manifest} */
export default {
  // Twice the CLI's time, since `long` and boxes cost more here than on the JVM.
  limits: { timeMs: 4000, memoryMegabytes: 512 },
  worker: "worker.js",
};
