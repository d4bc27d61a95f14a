// Constants that tools/build-runner.js and the languages' build.js put into the bundles.

/** By folder. */
declare const LANGUAGES: Record<string, import("./host/contract.js").BuiltLanguage>;
declare const NODE_MODULE_NAMES: string[];
declare const PYTHON_HARNESS_SOURCE: string;
