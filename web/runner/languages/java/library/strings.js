// String, StringBuilder and StringTokenizer. A String method's `this` is a JavaScript string or a
// `String` object, and is returned as it is wherever Java returns the same object.
import { arrayOf, charsText } from "../runtime/arrays.js";
import { checkLength, unsupported } from "../runtime/machine.js";
import {
  boxAs,
  cast,
  create,
  exception,
  isString,
  J,
  newString,
  nullPointer,
  stringOf,
  text,
} from "../runtime/objects.js";
import { itemsOf } from "./collection.js";
import { define, forEachOf } from "./define.js";
import { format } from "./format.js";

/** @param {string} string */
const codesOf = (string) => string.split("").map((letter) => letter.charCodeAt(0));

/** @param {any} original @param {string} result */
const changed = (original, result) =>
  result === `${original}` ? original : result && newString(result);

/** @param {string} message */
const outOfRange = (message) => exception("StringIndexOutOfBoundsException", message);

/** @param {string} string @param {number} begin @param {number} end */
function substring(string, begin, end = string.length) {
  if (begin >= 0 && begin <= end && end <= string.length) return string.slice(begin, end);
  throw outOfRange(`begin ${begin}, end ${end}, length ${string.length}`);
}

/** @param {string | number} part A string or a character. */
const needle = (part) => (typeof part === "number" ? String.fromCharCode(part) : part);

// What Java's patterns have and JavaScript's lack or read otherwise: `\p{..}`, flags, nested classes.
const FOREIGN_PATTERN =
  /\\(?![dDsSwWbtnr\W])|\(\?(?![:=!]|<[=!])|\[[^\]]*(\[|&&)|\[\^?\]|(?<!\\)\{(?!\d)/;

/** @param {string} source */
function pattern(source) {
  try {
    if (!FOREIGN_PATTERN.test(source.replaceAll("\\\\", "_"))) return new RegExp(source, "g");
  } catch {
    // Refused below, since Java may accept what JavaScript does not.
  }
  throw unsupported("java.unsupported.syntax", JSON.stringify(source));
}

/** @this {any} @param {string} separator @param {number} limit */
function split(separator, limit = 0) {
  const parts = [];
  let start = 0;
  for (const { 0: match, index = 0 } of this.matchAll(pattern(separator))) {
    if (parts.length + 1 === limit) break;
    if (index + match.length > 0) parts.push(this.slice(start, index));
    start = index + match.length;
  }
  if (start === 0) return [this];
  parts.push(this.slice(start));
  while (limit === 0 && parts.at(-1) === "") parts.pop();
  return parts.map((part) => part && newString(part));
}

define("interface java.lang.CharSequence", { "int length(); char charAt(int)": null });

define("class java.lang.String : Comparable<String>, CharSequence, Serializable", {
  ...forEachOf("char int long float double", (type) => ({
    [`static String valueOf(${type})`]: (value) => stringOf(boxAs(type, value)),
  })),
  "static String valueOf(Object)": stringOf,
  "static String valueOf(boolean)": (value) => String(value),
  "static String valueOf(char[]); static String copyValueOf(char[])": (chars) =>
    newString(charsText(chars)),
  "static String format(String, Object...)": (template, args) => newString(format(template, args)),
  "static String join(CharSequence, CharSequence...)": (separator, parts) =>
    newString(parts.map(text).join(separator)),
  "static String join(CharSequence, Iterable<CharSequence>)": (separator, parts) =>
    newString(itemsOf(parts).map(text).join(separator)),
  "int length()"() {
    return this.length;
  },
  "boolean isEmpty()"() {
    return this.length === 0;
  },
  "boolean isBlank()"() {
    return this.trim() === "";
  },
  "char charAt(int)"(index) {
    if (index < 0 || index >= this.length) throw outOfRange(`String index out of range: ${index}`);
    return this.charCodeAt(index);
  },
  equals(other) {
    return isString(other) && `${this}` === `${other}`;
  },
  "boolean equalsIgnoreCase(String?)"(other) {
    return this.toLowerCase() === other?.toLowerCase();
  },
  "boolean contentEquals(CharSequence)"(other) {
    return `${this}` === other;
  },
  hashCode() {
    return codesOf(this).reduce((hash, code) => (Math.imul(31, hash) + code) | 0, 0);
  },
  toString() {
    return this;
  },
  compareTo(other) {
    cast(other ?? nullPointer(), J.String);
    for (let i = 0; i < this.length && i < other.length; i++) {
      if (this[i] !== other[i]) return this.charCodeAt(i) - other.charCodeAt(i);
    }
    return this.length - other.length;
  },
  "String intern()"() {
    return `${this}`;
  },
  "boolean contains(CharSequence)"(part) {
    return this.includes(part);
  },
  "boolean startsWith(String)"(part) {
    return this.startsWith(part);
  },
  "boolean endsWith(String)"(part) {
    return this.endsWith(part);
  },
  "int indexOf(int); int indexOf(String); int indexOf(int, int); int indexOf(String, int)"(
    part,
    from,
  ) {
    return this.indexOf(needle(part), from);
  },
  "int lastIndexOf(int); int lastIndexOf(String)"(part) {
    return this.lastIndexOf(needle(part));
  },
  "String substring(int); String substring(int, int)"(begin, end) {
    return changed(this, substring(this, begin, end));
  },
  "String trim()"() {
    // Every character up to the space goes, such as the \0 of a char[] that was never filled.
    return changed(this, /[!-\uffff](.*[!-\uffff])?/s.exec(this)?.[0] ?? "");
  },
  "String strip()"() {
    return changed(this, this.trim());
  },
  "String toUpperCase()"() {
    return changed(this, this.toUpperCase());
  },
  "String toLowerCase()"() {
    return changed(this, this.toLowerCase());
  },
  "String concat(String)"(other) {
    return changed(this, this + other);
  },
  "String repeat(int)"(count) {
    if (count < 0) throw exception("IllegalArgumentException", `count is negative: ${count}`);
    return changed(this, this.repeat(count));
  },
  "String replace(char, char); String replace(CharSequence, CharSequence)"(old, part) {
    return changed(
      this,
      this.replaceAll(needle(old), () => needle(part)),
    );
  },
  "String replaceAll(String, String)"(source, part) {
    if (/[$\\]/.test(part)) throw unsupported("java.unsupported.syntax", JSON.stringify(part));
    return changed(this, this.replace(pattern(source), part));
  },
  "boolean matches(String)"(source) {
    return pattern(`^(?:${source})$`).test(this);
  },
  "String[] split(String); String[] split(String, int)": split,
  "char[] toCharArray()"() {
    return arrayOf("char", codesOf(this));
  },
  "byte[] getBytes()"() {
    return new Int8Array(new TextEncoder().encode(this));
  },
  "IntStream chars()"() {
    return create("IntStream", { items: codesOf(this) });
  },
  "new()": () => newString(""),
  "new(String); new(StringBuilder)": (source) => newString(text(source)),
  "new(char[])": (chars) => newString(charsText(chars)),
});

for (const name of ["StringBuilder", "StringBuffer"]) {
  define(`class java.lang.${name} : CharSequence, Serializable`, {
    "new(); new(int)"() {
      this.content = "";
    },
    "new(CharSequence)"(content) {
      this.content = content;
    },
    [`${name} append(Text)`](part) {
      this.content = checkLength(this.content + part);
      return this;
    },
    [`${name} insert(int, Text)`](index, part) {
      return this.replace(index, index, part);
    },
    [`${name} replace(int, int, String); ${name} delete(int, int)`](begin, end, part = "") {
      substring(this.content, begin, Math.min(end, this.content.length));
      this.content = this.content.slice(0, begin) + part + this.content.slice(end);
      return this;
    },
    [`${name} deleteCharAt(int)`](index) {
      this.charAt(index);
      return this.replace(index, index + 1);
    },
    [`${name} reverse()`]() {
      this.content = [...this.content].reverse().join("");
      return this;
    },
    "void setCharAt(int, char)"(index, code) {
      this.deleteCharAt(index).insert(index, needle(code));
    },
    "void setLength(int)"(length) {
      this.content = substring(this.content.padEnd(length, "\0"), 0, length);
    },
    "int length()"() {
      return this.content.length;
    },
    "char charAt(int)"(index) {
      return J.String.prototype.charAt.call(this.content, index);
    },
    "int indexOf(String)"(part) {
      return this.content.indexOf(part);
    },
    "String substring(int); String substring(int, int)"(begin, end) {
      return newString(substring(this.content, begin, end));
    },
    toString() {
      return newString(this.content);
    },
  });
}

define("class java.util.StringTokenizer", {
  "new(String); new(String, String); new(String, String, boolean)"(
    source,
    delimiters = " \t\n\r\f",
    returnsDelimiters = false,
  ) {
    Object.assign(this, { source, delimiters, returnsDelimiters, position: 0 });
  },
  isDelimiter(index) {
    return this.delimiters.includes(this.source[index]);
  },
  /** Where the token at or after `from` starts and ends. */
  tokenAt(from) {
    let start = from;
    while (!this.returnsDelimiters && start < this.source.length && this.isDelimiter(start))
      start++;
    if (start >= this.source.length) return null;
    let end = start;
    while (end < this.source.length && !this.isDelimiter(end)) end++;
    return { start, end: Math.max(end, start + 1) };
  },
  "boolean hasMoreTokens(); boolean hasMoreElements()"() {
    return this.tokenAt(this.position) !== null;
  },
  "String nextToken(); String nextToken(String); Object nextElement()"(delimiters) {
    this.delimiters = delimiters ?? this.delimiters;
    const token = this.tokenAt(this.position);
    if (!token) throw exception("NoSuchElementException");
    this.position = token.end;
    return newString(this.source.slice(token.start, token.end));
  },
  "int countTokens()"() {
    let count = 0;
    for (let token = this.tokenAt(this.position); token; token = this.tokenAt(token.end)) count++;
    return count;
  },
});
