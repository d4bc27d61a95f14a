// What the probes of a traced program call (translator/probes.js). It turns Java's values into the
// text of docs/trace-format.md without running any of the student's methods.
//
// Assignments report their variable at once. An object can also change through an alias, so after
// any write to the heap every variable that holds one is written out again, and the recorder drops
// those that came out the same. The text of a primitive array is kept until it is stored to, which
// makes a large grid cheap.
import { listText, MAX_DEPTH, stringText } from "../../../host/recorder.js";
import { machine } from "./machine.js";
import { doubleText, floatText } from "./numbers.js";
import { elementType, isInstance, isString, J, text } from "./objects.js";

/** @import { Recorder } from "../../../host/recorder.js" */

/** @param {any} value @param {string | undefined} type */
function primitiveText(value, type) {
  if (type === "char") return stringText(String.fromCharCode(value));
  if (type === "boolean") return String(Boolean(value));
  if (type === "double") return doubleText(value);
  return type === "float" ? floatText(value) : String(value);
}

export class Tracer {
  #recorder;
  /** @type {Map<string, object>} The variables that hold an object. */
  #objects = new Map();
  /** @type {string[]} The calls under way. */
  #calls = [];
  #hasChanged = false;
  /** @type {WeakMap<object, string>} */
  #arrayTexts = new WeakMap();
  /** @type {object[]} The objects around the one being written. */
  #path = [];

  /** @param {Recorder} recorder */
  constructor(recorder) {
    this.#recorder = recorder;
  }

  /** @param {number} line @param {number} column @param {boolean} isTest */
  step(line, column, isTest) {
    this.flush();
    this.#recorder.step(line, column, isTest);
  }

  /** @param {string} name */
  enter(name) {
    this.flush();
    this.#calls.push(name);
    this.#recorder.enter(name);
  }

  leave() {
    if (machine.isHalted) return;
    this.flush();
    const name = this.#calls.pop() ?? "";
    this.#recorder.leave();
    if (this.#calls.includes(name)) return;
    for (const key of this.#objects.keys())
      if (key.startsWith(`${name}/`)) this.#objects.delete(key);
  }

  /** @param {string} name @param {string} type @param {any} value */
  set(name, type, value) {
    if (typeof value === "object" && value !== null) this.#objects.set(name, value);
    else this.#objects.delete(name);
    this.#recorder.set(name, this.#text(value, type));
    return value;
  }

  /** @param {any} result @param {boolean} mayChangeArrays */
  changed(result, mayChangeArrays) {
    this.#hasChanged = true;
    if (mayChangeArrays) this.#arrayTexts = new WeakMap();
    return result;
  }

  /** @param {any} array @param {any} value */
  stored(array, value) {
    this.#arrayTexts.delete(array);
    return this.changed(value, false);
  }

  flush() {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    for (const [name, object] of this.#objects) this.#recorder.set(name, this.#text(object));
  }

  /** @param {any} value @param {string} [type] @returns {string} */
  #text(value, type) {
    this.#recorder.charge(1);
    if (isString(value)) return stringText(`${value}`);
    if (value === null || typeof value !== "object") return primitiveText(value, type);
    if (value.primitive) return primitiveText(value.value, value.primitive);
    if (ArrayBuffer.isView(value)) return this.#arrayText(value);
    if (this.#path.length >= MAX_DEPTH || this.#path.includes(value)) return "_";
    this.#path.push(value);
    const written = this.#objectText(value);
    this.#path.pop();
    return written;
  }

  /** @param {any} array */
  #arrayText(array) {
    let written = this.#arrayTexts.get(array);
    if (written === undefined) {
      const type = elementType(array);
      this.#recorder.charge(array.length / 8);
      written = listText(array, (item) => primitiveText(item, type));
      this.#arrayTexts.set(array, written);
    }
    return written;
  }

  /** @param {any} object */
  #objectText(object) {
    const of = (/** @type {any} */ item) => this.#text(item);
    if (Array.isArray(object)) return listText(object, of);
    if (object instanceof J.Sequence) return listText(object.items, of);
    if (object instanceof J.KeySet)
      return `<${object.map.entries().map((/** @type {any} */ entry) => of(entry.key))}>`;
    if (isInstance(object, J.Map)) {
      return `{${object.entries().map((/** @type {any} */ entry) => `${of(entry.key)}:${of(entry.value)}`)}}`;
    }
    if (object instanceof J.SimpleEntry) return `(${of(object.key)},${of(object.value)})`;
    if (object instanceof J.Enum) return object.name();
    if (object instanceof J.StringBuilder) return stringText(text(object));
    /** @type {{name: string, js: string, type: string}[]} */
    const fields = object.constructor.fields;
    if (fields.length === 0) return "_";
    return `{${fields.map(({ name, js, type }) => `${name}=${this.#text(object[js], type)}`)}}`;
  }
}
