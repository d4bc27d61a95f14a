/** @type {import("../../host/contract.js").Manifest} */
export default { limits: { timeMs: 2000, memoryMegabytes: 512 }, worker: "worker.js" };
