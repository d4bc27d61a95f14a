// The parts of Java's arithmetic and number formatting that JavaScript does differently.
import { exception } from "./objects.js";

/** @template {number | bigint} T @param {T} value */
export function divisor(value) {
  if (!value) throw exception("ArithmeticException", "/ by zero");
  return value;
}

/** @param {number} value */
export const toInt = (value) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

/** @param {number | bigint} value */
export function toLong(value) {
  if (typeof value === "bigint") return value;
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return BigInt(Math.trunc(Math.max(-(2 ** 63), value)) || 0);
}

/** @param {number | bigint} value */
export function toFloat(value) {
  if (typeof value === "number" || BigInt.asIntN(53, value) === value)
    return Math.fround(Number(value));
  // Going through a double would round twice, so the low bits are first folded into one.
  return Math.fround(Number(value & 0xfffn ? (value & ~0xfffn) | 0x800n : value));
}

/** @param {number} value */
export function doubleText(value) {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const isPlain = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
  const [digits, exponent] = (isPlain ? String(value) : value.toExponential()).split("e");
  return `${digits}${digits.includes(".") ? "" : ".0"}${isPlain ? "" : `E${Number(exponent)}`}`;
}

/** @param {number} value */
export function floatText(value) {
  if (value === 0 || !Number.isFinite(value)) return doubleText(value);
  let precision = 2;
  while (Math.fround(Number(value.toPrecision(precision))) !== value) precision++;
  return doubleText(Number(value.toPrecision(precision)));
}
