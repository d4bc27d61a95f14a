// The shapes of the values that the tracer gives. wasm/check_trace.cpp builds them.

/** @import { Frame, Message } from "./types.js" */

/**
 * @typedef {"state" | "stopped-early" | "ran-on" | "answer" | "crash" | "none" | "unknown"} FindingKind
 */

/**
 * @typedef {object} Finding Where a program first leaves the true game. See docs/tracing.md.
 * @property {FindingKind} kind
 * @property {number | null} second
 * @property {number | null} line
 * @property {number | null} step The step at which that line ran. It may lie before `second`.
 * @property {Int32Array} [relatedLines] The other lines that its sentences lead to.
 * @property {Message[]} sentences Up to four. Text between backticks is code.
 */

/**
 * @typedef {object} InspectionSummary
 * @property {Finding} finding
 * @property {number | null} answer What the program printed.
 * @property {number} lastSecond That of its last frame, or 0 if it has none.
 * @property {number | null} departure The second at which to open the two boards.
 * @property {Int32Array} stepSeconds For each line that it ran, the second.
 * @property {boolean} isZeroBased Whether the coordinates in the sentences count from 0.
 * @property {Frame[]} frames By second.
 * @property {RoleChoice[]} roles
 * @property {boolean} isColumnFirst Whether they have the column before the row.
 * @property {boolean} isCut Whether the trace ends before the program did.
 */

/**
 * @typedef {object} StepView A program just after one line, or at the end of a second.
 * @property {number} line 0 if it ran none.
 * @property {number} second
 * @property {Frame | null} frame Null if its snake was not recognised.
 * @property {VariableView[]} variables Those in scope.
 * @property {number} outputLength How much of the run's output has been printed so far.
 */

/**
 * @typedef {object} VariableView
 * @property {string} name
 * @property {string} text
 * @property {boolean} isChanged By this line, or in this second.
 * @property {boolean} isMentioned By this line.
 * @property {{step: number, second: number, line: number}} lastChange
 * @property {{rows: string[][], changed: [number, number][]} | null} grid
 *   A table as large as the board, cut to it, with the row and column of each changed cell.
 */

/**
 * @typedef {object} RoleChoice Which variable is read as a part of the snake.
 * @property {"head" | "body" | "marks"} role
 * @property {string | null} name For a head in two variables, both: "nx, ny".
 * @property {string[]} candidates What `choose` accepts, likeliest first. "" leaves it to us again.
 */

export {};
