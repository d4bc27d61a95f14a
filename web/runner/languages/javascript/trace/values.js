// Writes values as docs/trace-format.md spells them.
import { EventEmitter } from "events/";
import { listText, MAX_DEPTH, stringText } from "../../../host/recorder.js";

/** The method that probes.js gives a class with private fields. */
export const PRIVATE_FIELDS = Symbol();

const MAX_ITEMS = 1 << 18;
// Objects that point at their neighbours have more paths through them than can be written.
const MAX_OBJECTS = 20_000;
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** @param {unknown} value @returns {value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** False for functions, modules, streams, promises, iterators and the like. @param {unknown} value */
export function isRecorded(value) {
  if (typeof value === "function" || typeof value === "symbol") return false;
  if (typeof value !== "object" || value === null) return true;
  if (isList(value) || value instanceof Set || value instanceof Map) return true;
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  return isPlain && value !== globalThis && !(value instanceof EventEmitter);
}

/**
 * What each list held when it was last written. Comparing a grid's rows with these is ten times as
 * quick as writing them again.
 * @type {WeakMap<object, {items: unknown[], objects: [unknown, string][], text: string}>}
 */
const keptLists = new WeakMap();

/** @param {ArrayLike<unknown>} list @param {unknown[]} items */
function hasItems(list, items) {
  if (list.length !== items.length) return false;
  for (let i = 0; i < items.length; i++) if (list[i] !== items[i]) return false;
  return true;
}

/** @param {unknown} root @param {import("../../../host/recorder.js").Recorder} recorder */
export function valueText(root, recorder) {
  /** @type {unknown[]} */
  const path = [];
  let count = 0;

  /** @param {unknown} value @returns {string} */
  function write(value) {
    recorder.charge(3);
    if (typeof value === "string") return stringText(value);
    if (!isRecorded(value)) return "_";
    if (typeof value !== "object" || value === null) return String(value);
    if (path.length >= MAX_DEPTH || path.includes(value) || ++count > MAX_OBJECTS) return "_";
    path.push(value);
    const text = writeObject(value);
    path.pop();
    return text;
  }

  /** @param {ArrayLike<unknown>} list */
  function writeList(list) {
    recorder.charge(list.length / 16);
    const kept = keptLists.get(list);
    const isSame = kept && hasItems(list, kept.items);
    if (isSame && kept.objects.every(([item, text]) => write(item) === text)) return kept.text;
    /** @type {[unknown, string][]} */
    const objects = [];
    const text = listText(list, (item) => {
      const itemText = write(item);
      if (typeof item === "object") objects.push([item, itemText]);
      return itemText;
    });
    keptLists.set(list, { items: Array.from(list), objects, text });
    return text;
  }

  /** @param {any} value */
  function writeObject(value) {
    if (isList(value)) return value.length > MAX_ITEMS ? "_" : writeList(value);
    if (value instanceof Set) return `<${Array.from(value, write).join()}>`;
    if (value instanceof Map) {
      return `{${Array.from(value, ([key, item]) => `${write(key)}:${write(item)}`).join()}}`;
    }
    const fields = [...Object.entries(value), ...Object.entries(value[PRIVATE_FIELDS]?.() ?? {})];
    const kept = fields.filter(([, field]) => isRecorded(field));
    if (kept.every(([name]) => IDENTIFIER.test(name))) {
      return `{${kept.map(([name, field]) => `${name}=${write(field)}`).join()}}`;
    }
    /** @param {string} key */
    const keyText = (key) => (/^(0|-?[1-9]\d*)$/.test(key) ? key : stringText(key));
    return `{${kept.map(([key, item]) => `${keyText(key)}:${write(item)}`).join()}}`;
  }

  return write(root);
}
