// Starts a compiled module through Emscripten's glue, which then has nothing to fetch.

/**
 * @param {(options: object) => Promise<unknown>} createModule The glue.
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<{exports: any, instance: WebAssembly.Instance}>} `exports` are Embind's.
 */
export function instantiate(createModule, compiled) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: Function) => object} */
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(compiled, imports)
        .then(async (instance) => {
          receive(instance, compiled);
          resolve({ exports: await started, instance });
        })
        .catch(reject);
      return {};
    };
    const started = createModule({ instantiateWasm });
  });
}
