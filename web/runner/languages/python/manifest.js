/** @type {import("../../host/contract.js").Manifest} */
export default { limits: { timeMs: 4000, memoryMegabytes: 512 }, worker: "worker.js" };
