// Throwable and its subclasses. runtime/control.js fills in `frames` as one leaves each method.
import { machine } from "../runtime/machine.js";
import { className, newString, text } from "../runtime/objects.js";
import { define } from "./define.js";

/** @type {import("./define.js").Members} */
const CONSTRUCTORS = {
  "new(); new(String?); new(String?, Throwable?)"(message = null, cause = null) {
    Object.assign(this, { message, cause, frames: [] });
  },
  "new(Throwable)"(cause) {
    Object.assign(this, { message: text(cause), cause, frames: [] });
  },
};

define("open class java.lang.Throwable : Serializable", {
  ...CONSTRUCTORS,
  "String getMessage()"() {
    return this.message;
  },
  "Throwable getCause()"() {
    return this.cause ?? null;
  },
  "void printStackTrace()"() {
    machine.capture.writeError(this.stackTrace());
  },
  toString() {
    const message = this.getMessage();
    return newString(message === null ? className(this) : `${className(this)}: ${message}`);
  },
  stackTrace() {
    const lines = this.frames.map(
      (/** @type {{method: string, line: number}} */ { method, line }) => {
        const file = method.split(".").at(-2)?.split("$")[0];
        return `\tat ${method}(${file}.java:${line})\n`;
      },
    );
    if (this.line) lines.push(`\tat line ${this.line}\n`);
    return `${text(this)}\n${lines.join("")}${this.cause ? `Caused by: ${this.cause.stackTrace()}` : ""}`;
  },
  /** The line at which the trouble began. */
  origin() {
    return this.cause?.origin() ?? this.frames[0]?.line ?? this.line;
  },
});

const SUBCLASSES = {
  Throwable: "lang.Exception lang.Error",
  Error: "lang.AssertionError lang.StackOverflowError lang.ExceptionInInitializerError",
  Exception: "lang.RuntimeException lang.InterruptedException io.IOException",
  IOException: "io.FileNotFoundException",
  RuntimeException: `lang.ArithmeticException lang.ArrayStoreException lang.ClassCastException
    lang.IllegalArgumentException lang.IllegalStateException lang.IndexOutOfBoundsException
    lang.NegativeArraySizeException lang.NullPointerException lang.UnsupportedOperationException
    util.ConcurrentModificationException util.EmptyStackException util.NoSuchElementException`,
  IllegalArgumentException: `lang.NumberFormatException util.IllegalFormatConversionException
    util.MissingFormatArgumentException`,
  IndexOutOfBoundsException:
    "lang.ArrayIndexOutOfBoundsException lang.StringIndexOutOfBoundsException",
  NoSuchElementException: "util.InputMismatchException",
};

for (const [parent, names] of Object.entries(SUBCLASSES)) {
  for (const name of names.split(/\s+/))
    define(`open class java.${name} : ${parent}`, CONSTRUCTORS);
}
