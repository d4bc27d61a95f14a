// Making arrays and checking their indexes.
import { checkSize } from "./machine.js";
import { ARRAY_KINDS, boxAs, className, elementType, exception, nullPointer } from "./objects.js";

const ARRAY_HEADER_BYTES = 16;

/** @param {string} element The type inside the dimensions given. @param {number[]} lengths @returns {any} */
export function newArray(element, lengths) {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) throw exception("NegativeArraySizeException", String(negative));
  const make = ARRAY_KINDS[element]?.make;
  checkSize(
    lengths.reduceRight(
      (bytes, length) => ARRAY_HEADER_BYTES + bytes * length,
      make?.BYTES_PER_ELEMENT ?? 4,
    ),
  );
  /** @param {number} depth @returns {any} */
  function build(depth) {
    const length = lengths[depth];
    if (depth < lengths.length - 1) return Array.from({ length }, () => build(depth + 1));
    return make ? new make(length) : new Array(length).fill(null);
  }
  return build(0);
}

/** @param {string} element A primitive type. @param {any[]} items */
export function arrayOf(element, items) {
  const array = new ARRAY_KINDS[element].make(items.length);
  for (let i = 0; i < items.length; i++) array[i] = items[i];
  return array;
}

/** @param {ArrayLike<any>} array @param {number} index */
export function checkIndex({ length }, index, errorName = "ArrayIndexOutOfBoundsException") {
  if (index >= 0 && index < length) return null;
  throw exception(errorName, `Index ${index} out of bounds for length ${length}`);
}

/** @param {any} array @param {number} index */
export function checkStore(array, index) {
  checkIndex(array ?? nullPointer("Cannot store to an array that is null"), index);
}

/** @param {any} value @returns {never} */
export function refuseToStore(value) {
  throw exception("ArrayStoreException", className(value));
}

/** An array's elements as objects. @param {any} array @returns {any[]} */
export function boxedItems(array) {
  const type = elementType(array);
  return Array.from(array, (item) => boxAs(type, type === "boolean" ? item !== 0 : item));
}

/** @param {Uint16Array | null} chars */
export function charsText(chars) {
  return Array.from(chars ?? nullPointer(), (code) => String.fromCharCode(code)).join("");
}
