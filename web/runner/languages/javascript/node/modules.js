// `require` and `import`. A module is made when it is first asked for, anew in each run.
import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { createAssert, isDeepEqual } from "./assert.js";
import { format, inspect } from "./format.js";
import * as path from "./path.js";
import { LineReader } from "./streams.js";

/** A package from npm, which we cannot have and the student's computer may. */
export class MissingPackage extends Error {
  code = "MODULE_NOT_FOUND";

  /** @param {string} name */
  constructor(name) {
    super(`Cannot find module '${name}'`);
    this.packageName = name;
  }
}

/** @param {Function} act Takes a callback last. */
const promisify =
  (act) =>
  (/** @type {unknown[]} */ ...args) =>
    new Promise((resolve, reject) => {
      act(...args, (/** @type {unknown} */ error, /** @type {unknown} */ value) =>
        error ? reject(error) : resolve(value),
      );
    });

const readline = () => ({
  Interface: LineReader,
  /** @param {unknown} options @param {unknown} output */
  createInterface: (options, output) => new LineReader(options, output),
});

/** @type {Record<string, (require: (name: string) => any) => object>} */
const MAKERS = {
  assert: createAssert,
  "assert/strict": (require) => require("node:assert").strict,
  buffer: () => ({ Buffer }),
  events: () => EventEmitter,
  "fs/promises": (require) => require("node:fs").promises,
  module: (require) => ({ createRequire: () => require }),
  os: () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux" }),
  path: () => ({ ...path }),
  perf_hooks: () => ({ performance }),
  readline: (require) => ({ ...readline(), promises: require("node:readline/promises") }),
  "readline/promises": readline,
  "timers/promises": (require) => ({
    /** @param {number} delay @param {unknown} value */
    setTimeout: (delay, value) =>
      new Promise((resolve) => require("node:timers").setTimeout(resolve, delay, value)),
  }),
  url: () => ({
    URL,
    fileURLToPath: (/** @type {string} */ url) => decodeURIComponent(new URL(url).pathname),
  }),
  util: () => ({
    format,
    inspect,
    isDeepStrictEqual: isDeepEqual,
    promisify,
    TextDecoder,
    TextEncoder,
  }),
};

export class Modules {
  /** @type {Map<string, any>} */
  #made = new Map();
  #own;
  #lack;

  /**
   * @param {Record<string, object>} own The modules that belong to this run, by name.
   * @param {(feature: string) => never} lack
   */
  constructor(own, lack) {
    this.#own = own;
    this.#lack = lack;
  }

  /** @param {string} specifier */
  require = (specifier) => {
    const name = specifier.replace(/^node:/, "");
    if (!NODE_MODULE_NAMES.includes(name)) {
      const error = new MissingPackage(specifier);
      throw /^[./]/.test(name)
        ? Object.assign(new Error(error.message), { code: error.code })
        : error;
    }
    if (!this.#made.has(name)) this.#made.set(name, this.#make(name));
    return this.#made.get(name);
  };

  /** @param {string} specifier @param {string | null} name Of one export, or null for them all. */
  import(specifier, name) {
    const exports = this.require(specifier);
    if (name === "default") return exports;
    if (name === null) return Object.create(exports, { default: { value: exports } });
    if (exports[name] !== undefined) return exports[name];
    throw new SyntaxError(
      `The requested module '${specifier}' does not provide an export named '${name}'`,
    );
  }

  /** @param {string} name */
  #make(name) {
    /** @type {any} */
    const module = this.#own[name] ?? MAKERS[name]?.(this.require);
    return module ? this.fillGaps(name, module) : this.#placeholder(name);
  }

  /**
   * Gives an imitation a placeholder for each function that only the real thing has.
   * @param {string} name A key of NODE_FUNCTIONS. @param {object} module
   */
  fillGaps(name, module) {
    for (const key of NODE_FUNCTIONS[name] ?? []) {
      if (key in module) continue;
      const get = () => this.#placeholder(`${name}.${key}`);
      /** @param {unknown} value */
      const set = (value) => Object.defineProperty(module, key, { value, writable: true });
      Object.defineProperty(module, key, { get, set, configurable: true });
    }
    // The tracer leaves out whatever has a tag.
    return Object.defineProperty(module, Symbol.toStringTag, {
      value: "Module",
      configurable: true,
    });
  }

  /**
   * Stands for a part of Node that we lack. Editors add imports that a solution never uses, so it
   * ends the run only when it is called.
   * @param {string} feature @returns {any}
   */
  #placeholder(feature) {
    const use = () => this.#lack(feature);
    return new Proxy(Object, {
      apply: use,
      construct: use,
      get: (target, key) => {
        if (key === Symbol.toPrimitive) return use;
        if (typeof key === "symbol" || key === "then") return undefined;
        return key === "prototype" ? target.prototype : this.#placeholder(`${feature}.${key}`);
      },
      set: () => true,
    });
  }
}
