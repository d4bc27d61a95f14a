// Constants that tools/build-runner.js puts into the bundles.

declare const JAVASCRIPT_WORKER_SOURCE: string;
declare const PYTHON_WORKER_SOURCE: string;
declare const PYTHON_HARNESS_SOURCE: string;
declare const NODE_MODULE_NAMES: string[];
/** In bytes, by path in the site. */
declare const PYODIDE_FILE_SIZES: Record<string, number>;
