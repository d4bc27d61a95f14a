// The shapes of the plain values that come out of the core. wasm/ builds them.

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Int32Array} Cells Rows and columns by turns.
 * @typedef {"right" | "down" | "left" | "up"} Heading
 * @typedef {string} GameId A game's link fragment, without view options.
 * @typedef {{code: string, args: Argument[]}} Message
 * @typedef {number | string | Cell | {code: string, args: any[]}} Argument
 * @typedef {{line: number, column: number, begin: number, end: number}} Place In UTF-16 units.
 * @typedef {{severity: "note" | "warning" | "error", message: Message, place: Place | null}} Note
 */

/**
 * @typedef {object} Ending
 * @property {number} second
 * @property {"wall" | "body" | "done"} kind
 * @property {Cell} cell
 * @property {number} segment
 * @property {boolean} isTail
 */

/**
 * @typedef {object} Frame
 * @property {number} second
 * @property {Cell | null} head Null only in a program whose head was not recognised.
 * @property {Heading} heading
 * @property {number} length
 * @property {boolean} ate
 * @property {Cell | null} entered
 * @property {Cell | null} vacated
 * @property {Ending | null} ending
 * @property {Cells[]} body Each stroke's ends and corners, head end first.
 * @property {Cells} apples
 * @property {Message} sentence
 * @property {string} [phase] Inside a second: the phase just carried out.
 * @property {Cell} [target] Inside a second: the cell that the head aims at.
 * @property {Cells} [differing] In a compared game: where it is unlike the true one.
 * @property {Cells} [marks] In a student's program: the cells that its grid marks as snake.
 */

/**
 * @typedef {object} Comparison What the second board shows: a known mistake or a student's program.
 * @property {Message} title
 * @property {string} [mistake]
 * @property {number} [variant]
 * @property {number | null} answer
 * @property {number} lastSecond
 * @property {number | null} departure The first second at which it differs from the true game.
 * @property {boolean} [looksAlike] In a mistake: the boards never differ, though the answers may.
 * @property {Int32Array} [stepSeconds] In a program: for each line that it ran, the second.
 * @property {boolean} [isColumnFirst] In a program that writes a cell so.
 * @property {(second: number) => Frame} frameAt
 * @property {() => void} close
 */

/**
 * @typedef {object} Summary
 * @property {string} rules
 * @property {boolean} steersByTurns
 * @property {string[]} phases
 * @property {number} size
 * @property {Ending} ending
 * @property {Message} sentence
 * @property {Cells} apples
 * @property {Int32Array} appleSeconds When each is eaten, or -1.
 * @property {Int32Array} orderTimes
 * @property {string} orderLetters
 * @property {Int32Array} orderSeconds When each fires, or -1.
 */

/**
 * @typedef {object} LinkView
 * @property {number} [second]
 * @property {string} [phase]
 * @property {string} [mistake]
 * @property {number} [variant]
 * @property {string} [language]
 * @property {boolean} [embed]
 * @property {boolean} [autoplay]
 * @property {boolean} [loop]
 * @property {string} [code] A solution, as base/packed-code.js packs it.
 * @property {string} [codeLanguage]
 */

/**
 * @typedef {object} Case
 * @property {GameId | null} game
 * @property {number | null} answer
 * @property {number | null} stated
 * @property {LinkView | null} link
 * @property {Place} place
 * @property {Note[]} notes
 */

/**
 * @typedef {{cases: Case[], notes: Note[]}} Paste
 * @typedef {{mistake: string, variant: number, departure: number | null}} Suspect
 * @typedef {{titles: Message[][], rows: Message[][][]}} StepTable A cell is a list of messages.
 * @typedef {{name: string, input: string, answer: number}} TestCase
 */

export {};
