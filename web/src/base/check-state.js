// The shapes of the state's `solution` and `check`, which check/ writes and shows.

/** @import { CheckResults, Clue, Diagnosis, Fix, Report } from "../core/check-types.js" */
/** @import { Finding, RoleChoice, StepView } from "../core/trace-types.js" */
/** @import { Comparison, Message } from "../core/types.js" */

/**
 * @typedef {object} Solution
 * @property {string} source
 * @property {string} language A language's id, or "" to detect it.
 * @property {string} rules
 */

/**
 * @typedef {object} Traced The student's program, followed through one game.
 * @property {Finding} finding
 * @property {RoleChoice[]} roles
 * @property {boolean} [isZeroBased] How the program, and so the finding, counts cells.
 * @property {Comparison | null} comparison Null if its snake was not recognised.
 */

/**
 * @typedef {object} Row One of a study group's solutions.
 * @property {string} name
 * @property {Solution} solution
 * @property {Message} [remark] Why there is no result, or how far its check is.
 * @property {RowResult} [result]
 * @property {Pick<Fix, "state" | "line">} [fix] Absent until it has been sought.
 * @property {number} [alias] What it is called while names are hidden.
 * @property {boolean} [isEdited] Whether its code was changed in the editor.
 */

/**
 * @typedef {object} RowResult As much of a report as a row shows.
 * @property {Report["verdict"]} verdict
 * @property {string} outcome
 * @property {string} mistake
 * @property {Message} [detail] The error, or else the first warning.
 * @property {string} input
 */

/**
 * @typedef {object} Group
 * @property {Row[]} rows
 * @property {Message[]} notes On the files that got no row.
 * @property {boolean} showsTable Otherwise the rows are a strip above the code.
 * @property {number | null} openRow The one whose code is in the editor.
 * @property {"file" | "verdict" | "mistake"} order
 * @property {boolean} hidesNames
 * @property {boolean} isChecking
 */

/**
 * @typedef {object} Check
 * @property {{message: Message, share?: number} | null} [progress] While something runs.
 * @property {Solution} [about] What the report or the remark is about.
 * @property {Report | null} [report]
 * @property {Message | null} [remark] Why there is no report.
 * @property {CheckResults["run"]} [run] The run that the board was last given.
 * @property {Traced | null} [traced] Of that run.
 * @property {Message | null} [traceRemark] Why that run could not be traced.
 * @property {StepView | null} [stepView] The program's line and variables at the player's position.
 * @property {Message[]} [codeNotes] What was done to the pasted code, or kept it from being saved.
 * @property {Fix | null} [fix]
 * @property {Group | null} [group]
 * @property {Clue[]} [clues] The answers given in the guided check.
 * @property {Diagnosis | null} [diagnosis] Of those answers.
 */

export {};
