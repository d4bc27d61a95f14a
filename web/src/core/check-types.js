// The shapes of what the core says about a student's program. wasm/ builds them.

/** @import { Diagnostic, RunResult } from "../../runner/host/contract.js" */
/** @import { InspectionSummary } from "./trace-types.js" */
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
 */

/**
 * @typedef {object} Report
 * @property {"pass" | "wrong" | "crash" | "timeout" | "unsupported"} verdict
 * @property {number} cases
 * @property {boolean} isOneRun Whether it is of one chosen input, and not of a whole check.
 * @property {Message} headline
 * @property {boolean} isRejected Whether a judge would refuse the program whatever its answers.
 * @property {Message | null} reason
 * @property {Message | null} timing Of a pass: its slowest case.
 * @property {Diagnostic[]} diagnostics Why it did not compile.
 * @property {string | null} advisedRules The other rule set, if the program does better under it.
 * @property {Warning[]} warnings
 * @property {Failure | null} failure
 */

/**
 * @typedef {object} CheckOptions
 * @property {string} source
 * @property {string} language
 * @property {string} rules
 * @property {number} [seed]
 * @property {GameId} [firstGame] Tried before any other.
 * @property {GameId} [onlyGame] Run in place of a hunt.
 * @property {boolean} [traces]
 * @property {boolean} [fixes] Whether to search for a fix.
 */

/**
 * @typedef {object} Work A text to compile, and inputs to run it on. See core/judge/work.hpp.
 * @property {"judge" | "trace" | "sieve" | "prove"} purpose
 * @property {string} source
 * @property {string[]} inputs
 * @property {number} steps The budget of each traced run, or 0.
 * @property {Message} activity What it is for.
 * @property {number} done
 * @property {number} total 0 if it is not known.
 */

/**
 * @typedef {object} CheckResults What a check has found so far.
 * @property {Report} report
 * @property {{game: GameId, output: string, errorOutput: string} | null} run For the boards.
 * @property {InspectionSummary | null} inspection Of that run.
 * @property {boolean} isUntraceable
 */

/**
 * @typedef {object} DiffLine
 * @property {" " | "-" | "+"} mark
 * @property {number} line In the checked source.
 * @property {string} text
 */

/**
 * @typedef {object} Fix See core/repair/fix.hpp.
 * @property {"searching" | "found" | "partial" | "none"} state
 * @property {number | null} line That of the first change.
 * @property {{line: number, reason: Message, isInsertion: boolean}[]} changes
 * @property {string} source With the changes made.
 * @property {DiffLine[][]} hunks
 * @property {Message | null} outcome Null if there was nothing to search for.
 */

/**
 * @typedef {object} CheckStep
 * @property {Work | null} work Null when the check is over.
 * @property {CheckResults | null} results Null unless they have changed.
 * @property {Fix | null} fix Null unless its state has changed. It first comes with the verdict.
 */

/**
 * @typedef {object} Excerpt A program in a post, a notebook or a file of its own.
 * @property {string} source
 * @property {string} title The heading above it, or "".
 * @property {boolean} isComplete Whether it both reads and prints.
 * @property {string | null} rules Those whose input it reads, if its source tells.
 */

/** @typedef {{programs: Excerpt[], isTakenOut: boolean, hadOddSpaces: boolean}} Extraction */

export {};
