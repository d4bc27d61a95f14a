// The contract between the page, the sandbox and each language: `compile` and `run`.
// core/judge/hunt/ has the same results in C++, and turns them into the report.

/** @import { Message } from "../../src/core/types.js" */

/**
 * @typedef {object} Diagnostic A remark on a place in the student's source.
 * @property {Message} message A compiler's own text is `{code: "verbatim", args: [text]}`.
 * @property {number | null} line From 1.
 * @property {number} [column] From 1.
 */

/**
 * @typedef {object} CompileOptions
 * @property {string} language
 * @property {boolean} traced
 * @property {boolean} [isDraft] A text that the search for a fix made from the last one compiled.
 *   Errors are expected, and all of them are wanted.
 */

/**
 * @template Artifact
 * @typedef {object} Compilation
 * @property {"ok" | "error" | "unsupported"} status
 * @property {Diagnostic[]} diagnostics Why it failed; after "ok", what a judge would refuse.
 * @property {Artifact} [artifact] After "ok". It must survive `postMessage`.
 */

/**
 * @typedef {"finished" | "crashed" | "time-limit" | "output-limit" | "memory-limit" | "unsupported"} RunStatus
 */

/**
 * @typedef {object} RunResult
 * @property {RunStatus} status
 * @property {number | null} exitCode Null unless the program exited.
 * @property {number | null} line The student's line at which it failed or was stopped, if known.
 * @property {number | null} limit The limit that stopped it, in milliseconds or megabytes.
 * @property {Message | null} cause What is unsupported, or a crash that the error output does not tell.
 * @property {string} output
 * @property {string} errorOutput
 * @property {{name: string, line: number | null, isWritten: boolean}[]} files
 *   Those opened in place of standard input or output.
 * @property {Diagnostic[]} undefinedBehaviour Seen along the way. The run goes on where it can.
 * @property {string | null} trace From a traced artifact, as docs/trace-format.md describes it.
 * @property {number} [milliseconds] How long it took.
 */

/** @typedef {{timeMs: number, memoryMegabytes: number, steps?: number}} Limits Steps are of a traced run. */

/**
 * @typedef {object} Manifest The default export of a language's manifest.js.
 * @property {Limits} limits For one run.
 * @property {string} worker The script that runs programs, by its path in the language's folder.
 * @property {string} [compiler] A script for `compile` alone, whose worker outlives a timeout.
 */

/** @typedef {Record<string, ArrayBuffer>} Files What the language's build.js made, unpacked, by name. */

/**
 * @typedef {object} Build What the default export of a language's build.js gives.
 * @property {Record<string, Uint8Array | string>} [files] For the worker: bytes or a path, by name.
 * @property {Record<string, Uint8Array | string>} [compilerFiles] The same, for the compiler.
 * @property {Record<string, unknown>} [constants] Global names to replace in the scripts.
 */

/** @typedef {{path: string, size: number}[]} Parts A gzipped file of the site, cut into pieces. */
/** @typedef {{script: Parts, files: Record<string, Parts>}} Kit All that one worker needs. */
/** @typedef {{limits: Manifest["limits"], worker: Kit, compiler: Kit | null}} BuiltLanguage */

/**
 * @template Artifact
 * @typedef {object} Runtime What a language's worker passes to `serveLanguage`.
 * @property {(files: Files) => void | Promise<void>} [load]
 * @property {(source: string, options: CompileOptions) => Compilation<Artifact> | Promise<Compilation<Artifact>>} [compile]
 * @property {(artifact: Artifact) => void | Promise<void>} [prepare]
 *   Before an artifact's first run in this worker, and not timed. Each run gets the same object.
 * @property {(artifact: Artifact, input: string, steps?: number) => RunResult | Promise<RunResult>} [run]
 * @property {() => boolean | Promise<boolean>} [reset] After each run. False asks for a new worker.
 */

export {};
