// The shapes of what the core says about a student's program. wasm/ builds them.

/** @import { Diagnostic, RunResult } from "../../runner/host/contract.js" */
/** @import { GameId, Message, Suspect } from "./types.js" */

/**
 * @typedef {object} Clue What a student says that their program did with one input.
 * @property {GameId} game
 * @property {"number" | "crash" | "timeout" | "nothing"} outcome
 * @property {number} got
 */

/**
 * @typedef {object} Diagnosis
 * @property {number[]} answers The true answer for each clue.
 * @property {number | null} firstWrong An index into the clues.
 * @property {Suspect[]} suspects The mistakes that fit every clue, as they play the first wrong one.
 * @property {boolean} isConfirmed
 * @property {{game: GameId, text: string} | null} next The input that would tell the most.
 * @property {number} screened How many of the inputs that catch most programs have been answered.
 * @property {number} screenTotal
 */

/**
 * @typedef {{batch: string[], stage: string, done: number, total: number}} HuntStep
 * @typedef {{code: string, message: Message, line: number | null, input: string | null}} Warning
 */

/**
 * @typedef {object} Failure
 * @property {GameId} game
 * @property {string} input
 * @property {number} expected
 * @property {string} got
 * @property {RunResult} run
 * @property {Suspect | null} suspect
 * @property {Message[]} hints
 * @property {GameId[]} others More small inputs that failed in the same way.
 */

/**
 * @typedef {object} Report
 * @property {"pass" | "wrong" | "crash" | "timeout" | "unsupported"} verdict
 * @property {number} cases
 * @property {Message} headline
 * @property {boolean} isRejected Whether a judge would refuse the program whatever its answers.
 * @property {Message | null} reason
 * @property {Diagnostic[]} diagnostics Why it did not compile.
 * @property {string | null} advisedRules The other rule set, if the program does better under it.
 * @property {Warning[]} warnings
 * @property {Failure | null} failure
 */

export {};
