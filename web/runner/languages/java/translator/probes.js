// The calls that a traced program makes to runtime/tracer.js, which it knows as `T`.
// In a plain program each probe is nothing, or just the code that it wraps.
import { ancestors } from "./types.js";

/** @import { Local } from "./scope.js" */
/** @import { Type } from "./types.js" */

const LEFT_OUT =
  /^java\.(io\.(?!Serializable)|util\.(Scanner|StringTokenizer|function\.|Comparator))/;

export class Probes {
  /** @param {boolean} isTraced */
  constructor(isTraced) {
    this.isTraced = isTraced;
  }

  /** Goes before the expression that a line evaluates. @param {number} line @param {number} column @param {boolean} isTest */
  step(line, column, isTest) {
    return this.isTraced ? `, T.step(${line}, ${column}, ${isTest})` : "";
  }

  /** @param {string} name @param {string} code The statements of a method. */
  call(name, code) {
    if (!this.isTraced) return code;
    return `T.enter(${JSON.stringify(name)}); try { ${code} } finally { T.leave(); }`;
  }

  /** @param {string} name @param {Type} type @param {string} code Gives the variable's new value. */
  variable(name, type, code) {
    if (!this.isTraced || LEFT_OUT.test(ancestors(type)[0]?.info.binaryName ?? "")) return code;
    return `T.set(${JSON.stringify(name)}, ${JSON.stringify(type.name)}, ${code})`;
  }

  /** @param {Pick<Local, "name" | "type" | "body">} local @param {string} code */
  local({ name, type, body }, code) {
    return this.variable(`${body.name}/${name}`, type, code);
  }

  /** A statement for a variable that was given its value. @param {Pick<Local, "name" | "type" | "body" | "js">} local */
  given(local) {
    return this.isTraced ? `${this.local(local, local.js)};` : "";
  }

  /** @param {string} code May change an object. @param {boolean} [mayChangeArrays] */
  change(code, mayChangeArrays = false) {
    return this.isTraced ? `T.changed(${code}, ${mayChangeArrays})` : code;
  }

  /** @param {string} array @param {string} code Stores one of its elements. */
  store(array, code) {
    return this.isTraced ? `T.stored(${array}, ${code})` : code;
  }
}
