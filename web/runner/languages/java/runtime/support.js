// All that translated code calls, as `$`.
import { arrayOf, charsText, checkIndex, checkStore, newArray, refuseToStore } from "./arrays.js";
import { locate, recurse, unwind, use } from "./control.js";
import { machine, tick } from "./machine.js";
import * as numbers from "./numbers.js";
import {
  cast,
  compare,
  completeClass,
  equals,
  exception,
  getClass,
  hashCode,
  isInstance,
  lambda,
  newString,
  nullPointer,
  stringOf,
  text,
} from "./objects.js";

export const support = {
  ...{ arrayOf, charsText, checkIndex, checkStore, newArray, refuseToStore },
  ...{ locate, recurse, tick, unwind, use },
  ...{ cast, completeClass, isInstance, lambda, newString, nullPointer, text },
  ...{ compareTo: compare, equals, getClass, hashCode, toString: stringOf },
  ...numbers,

  /** Lets an expression be followed by a side effect. @template T @param {T} value */
  first: (value) => value,

  /** `catch` and `finally` blocks do not run after `System.exit`, or after one of our limits. */
  isRunning: () => !machine.isHalted,

  /** @param {any} javaClass @param {any[]} constants @param {any} name */
  enumConstant(javaClass, constants, name) {
    const found = constants.find((constant) => equals(name ?? nullPointer(), constant.name()));
    if (found) return found;
    const path = `${javaClass.binaryName.replaceAll("$", ".")}.${name}`;
    throw exception("IllegalArgumentException", `No enum constant ${path}`);
  },
};
