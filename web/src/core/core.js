// The only module that talks to the player's WASM module, and the owner of its handles.

import { instantiate } from "./instantiate.js";

/** @import { Clue, Diagnosis } from "./check-types.js" */
/** @import * as T from "./types.js" */

/** @type {any} Embind's exports, which the functions below give their types. */
let wasm;
/** The core looks no further, and its memory would stay as large as a whole paste. */
const MAX_DETECTED_LENGTH = 50_000;

/** @type {(...module: Parameters<typeof instantiate>) => Promise<WebAssembly.Instance>} */
export async function startCore(createCore, compiled) {
  const { exports, instance } = await instantiate(createCore, compiled);
  wasm = exports;
  return instance;
}

/** A played game. Close it when done. */
export class Game {
  #run;

  /**
   * @param {T.GameId} id
   * @param {any} run
   */
  constructor(id, run) {
    this.#run = run;
    this.id = id;
    /** @type {T.Summary} */
    this.summary = run.summary();
    this.answer = this.summary.ending.second;
  }

  /** @param {T.GameId} id */
  static open(id) {
    const run = wasm.openRun(id);
    return run ? new Game(id, run) : null;
  }

  close() {
    this.#run.delete();
  }

  /**
   * @param {number} second
   * @param {number | null} [phase] An index into `summary.phases`; the whole second if null.
   * @returns {T.Frame}
   */
  frameAt(second, phase = null) {
    return phase === null ? this.#run.frameAt(second) : this.#run.phaseAt(second, phase);
  }

  /** @type {(second: number) => number} */
  phaseCountAt = (second) => this.#run.phaseCountAt(second);

  /** @type {(second: number, maxCorners: number) => T.Cells} */
  trailAt = (second, maxCorners) => this.#run.trailAt(second, maxCorners);

  /** @type {(from: number, to: number) => T.StepTable} A very long range is cut short. */
  stepRows = (from, to) => this.#run.stepRows(from, to);

  /** @type {() => string} */
  cleanText = () => this.#run.cleanText();

  /** @type {(view: T.LinkView) => string} */
  link = (view) => this.#run.link(view);

  /** @type {(cell: T.Cell) => T.GameId | null} */
  withAppleToggled = ({ row, col }) => this.#run.toggleApple(row, col);

  /** @type {(size: number) => T.GameId | null} */
  withSize = (size) => this.#run.resize(size);

  /** @type {(shown: number, heading: T.Heading) => number | null} */
  steeringSecond = (shown, heading) => this.#run.steeringSecond(shown, heading);

  /** @type {(second: number, heading: T.Heading) => T.GameId | null} */
  withSteering = (second, heading) => this.#run.steer(second, heading);

  /**
   * The same game as a mistaken program plays it. Close it before this game.
   * @param {string} mistake
   * @param {number} variant
   * @returns {T.Comparison | null}
   */
  compare(mistake, variant) {
    const run = wasm.openMistakenRun(this.#run, mistake, variant);
    if (!run) return null;
    return {
      ...run.summary(this.#run),
      title: { code: "compare.mistaken", args: [] },
      mistake,
      variant,
      frameAt: (second) => run.frameAt(this.#run, second),
      close: () => run.delete(),
    };
  }
}

/** Calls that take and give plain values, so that a worker can make them too. */
export const calls = {
  /** @type {() => number} */
  maxTextBytes: () => wasm.maxTextBytes,

  /** @type {(text: string, rules: string) => T.Paste} */
  readPaste: (text, rules) => wasm.readPaste(withinReach(text), rules),

  /** @type {(link: string) => {game: T.GameId | null, view: T.LinkView, notes: T.Note[]}} */
  readLink: (link) => wasm.readLink(withinReach(link)),

  /** @type {(text: string, rules: string, index: number, game: T.GameId) => string | null} */
  rewriteCase: (text, rules, index, game) => wasm.rewriteCase(text, rules, index, game),

  /** @type {(text: string) => string | null} A language's id, "other", or null if it is no code. */
  detectLanguage: (text) => wasm.detectLanguage(text.slice(0, MAX_DETECTED_LENGTH)),

  /** @type {(name: string) => string | null} The same, by its extension. */
  languageOfFile: (name) => wasm.languageOfFile(name),

  /** @type {(name: string) => "source" | "document" | "archive" | "unknown"} */
  kindOfFile: (name) => wasm.kindOfFile(name),

  /** @type {(rules: string) => string[]} */
  mistakeIds: (rules) => wasm.mistakeIds(rules),

  /** @type {(rules: string, mistake: string) => T.GameId} */
  exampleOf: (rules, mistake) => wasm.exampleOf(rules, mistake),

  /** @type {(clues: Clue[], rules: string) => Diagnosis} */
  diagnose: (clues, rules) => wasm.diagnose(clues, rules),

  /** @type {(rules: string, seed?: number, count?: number) => T.TestCase[]} */
  testPack: (rules, seed = wasm.defaultSeed, count = wasm.defaultPackSize) =>
    wasm.testPack(rules, seed, count),
};

/**
 * The core refuses overlong text, and needs no more of it than one byte too many to say so.
 * @param {string} text
 */
function withinReach(text) {
  return text.slice(0, wasm.maxTextBytes + 1);
}
