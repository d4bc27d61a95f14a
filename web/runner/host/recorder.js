// Writes a trace, as docs/trace-format.md describes it, and keeps it within its budget.
//
//   const recorder = new Recorder(limits.steps);
//   recorder.step(3, 1);                                     // @3:1
//   recorder.set("row", listText(["0", "0", "0", "2"]));     // =row [0*3,2]
//   recorder.step(4, 1, true);                               // ?4:1
//   new Capture(recorder).exited(0).trace;

export const MAX_STEPS = 200_000;
export const MAX_TRACE_LENGTH = 8 << 20;
export const MAX_VALUE_LENGTH = 64 << 10;
export const MAX_DEPTH = 16;
const MAX_STRING_LENGTH = 80;
// Reading this many values takes about as long as one step.
const VALUES_PER_STEP = 100;

// Taken now, because a JavaScript program may replace them.
const { stringify } = JSON;

/** Thrown by `step` once the budget is used up. The language lets it end the program. */
export class TraceFull extends Error {}

export class Recorder {
  text = "";
  isFull = false;
  /** The line of the last step. @type {number | null} */
  line = null;
  #steps = 0;
  #budget;
  /** @type {Map<string, string>} */
  #values = new Map();

  /** @param {number} [budget] In steps. It never depends on the clock, so neither does the trace. */
  constructor(budget = 2 * MAX_STEPS) {
    this.#budget = budget;
  }

  /** Takes the work of reading so many values from the budget. @param {number} values */
  charge(values) {
    this.#budget -= values / VALUES_PER_STEP;
  }

  /** Once the budget is used up, every call throws. @param {number} line @param {number} column */
  step(line, column, isTest = false) {
    if (++this.#steps > MAX_STEPS || --this.#budget < 0) this.#fill();
    this.#write(`${isTest ? "?" : "@"}${line}:${column}\n`);
    if (this.isFull) throw new TraceFull();
    this.line = line;
  }

  /** @param {string} name */
  enter(name) {
    this.#write(`(${name}\n`);
  }

  leave() {
    this.#write(")\n");
  }

  /** Records nothing if the variable had this text already. @param {string} name @param {string} text */
  set(name, text) {
    const kept = text.length > MAX_VALUE_LENGTH ? "_" : text;
    if (this.#values.get(name) === kept) return;
    this.#values.set(name, kept);
    this.#write(`=${name} ${kept}\n`);
  }

  /** @param {number} count Of a loop that has no steps, within the current step. */
  rounds(count) {
    this.charge(10 * count);
    this.#write(`+${count}\n`);
  }

  /** @param {string} text */
  print(text) {
    this.#write(`>${stringify(text)}\n`);
  }

  /** @param {string} record */
  #write(record) {
    if (this.text.length + record.length >= MAX_TRACE_LENGTH - 1) this.#fill();
    if (!this.isFull) this.text += record;
  }

  #fill() {
    if (!this.isFull) this.text += "!\n";
    this.isFull = true;
  }
}

/** A character or string as a value. @param {string} string */
export const stringText = (string) => stringify(string.slice(0, MAX_STRING_LENGTH));

/**
 * A list as a value, with runs of three or more equal items shortened.
 * @template Item
 * @param {ArrayLike<Item>} items
 * @param {(item: Item) => string} [textOf] Called once for each run of identical items.
 */
export function listText(items, textOf = String) {
  let text = "";
  let runText = "";
  let count = 0;
  for (let i = 0; i < items.length; i++) {
    const itemText = i > 0 && items[i] === items[i - 1] ? runText : textOf(items[i]);
    if (count > 0 && itemText !== runText) {
      text += `${run(runText, count)},`;
      if (text.length > MAX_VALUE_LENGTH) return "_";
      count = 0;
    }
    runText = itemText;
    count++;
  }
  return `[${text}${run(runText, count)}]`;
}

/** @param {string} text @param {number} count */
function run(text, count) {
  if (count >= 3) return `${text}*${count}`;
  return count === 2 ? `${text},${text}` : text;
}
