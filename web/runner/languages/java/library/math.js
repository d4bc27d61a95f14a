// Math. A method has all its overloads or none, since a missing one would change a result's type.
import { divisor, toInt, toLong } from "../runtime/numbers.js";
import { define, forEachOf } from "./define.js";

/** @param {bigint} a @param {bigint} b */
const floorMod = (a, b) => ((a % divisor(b)) + b) % b;
/** @param {bigint} a @param {bigint} b */
const floorDiv = (a, b) => (a - floorMod(a, b)) / b;

define("class java.lang.Math", {
  "static double PI": Math.PI,
  ...forEachOf("int float double", (type) => ({
    [`static ${type} max(${type}, ${type})`]: Math.max,
    [`static ${type} min(${type}, ${type})`]: Math.min,
  })),
  "static long max(long, long)": (a, b) => (a - b > 0 ? a : b),
  "static long min(long, long)": (a, b) => (a - b < 0 ? a : b),
  "static int abs(int)": (value) => Math.abs(value) | 0,
  "static long abs(long)": (value) => BigInt.asIntN(64, value < 0 ? -value : value),
  "static float abs(float); static double abs(double)": Math.abs,
  "static float signum(float); static double signum(double)": Math.sign,
  "static int floorMod(int, int); static int floorMod(long, int)": (a, b) =>
    Number(floorMod(BigInt(a), BigInt(b))),
  "static long floorMod(long, long)": floorMod,
  "static int floorDiv(int, int)": (a, b) => Math.floor(a / divisor(b)) | 0,
  "static long floorDiv(long, long)": (a, b) => BigInt.asIntN(64, floorDiv(a, b)),
  "static int round(float)": (value) => toInt(Math.round(value)),
  "static long round(double)": (value) => toLong(Math.round(value)),
  "static double floor(double)": Math.floor,
  "static double ceil(double)": Math.ceil,
  "static double sqrt(double)": Math.sqrt,
  "static double pow(double, double)": Math.pow,
});
