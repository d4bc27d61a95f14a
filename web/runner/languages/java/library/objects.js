// Object, and the classes and interfaces that the student's own classes build on.
import {
  boxAs,
  className,
  combinedHash,
  equals,
  getClass,
  hashCode,
  identityHash,
  J,
  newString,
  nullPointer,
  text,
} from "../runtime/objects.js";
import { define } from "./define.js";

/** @param {string} name */
const simpleName = (name) => name.replace(/.*[.$]/, "");

/** @param {any} object @returns {any[]} */
const fieldValues = (object) =>
  object.constructor.fields.map((/** @type {any} */ field) => boxAs(field.type, object[field.js]));

define("open class java.lang.Object", {
  "new()"() {},
  "boolean equals(Object)"(other) {
    return this === other;
  },
  "int hashCode()"() {
    return identityHash(this);
  },
  "String toString()"() {
    return newString(`${className(this)}@${(hashCode(this) >>> 0).toString(16)}`);
  },
  "Class<Object> getClass()"() {
    return getClass(this);
  },
});

define("class java.lang.Class<T>", {
  "String getName()"() {
    return this.name;
  },
  "String getSimpleName()"() {
    return simpleName(this.name);
  },
  toString() {
    return newString(`class ${this.name}`);
  },
});

define("open interface java.lang.Comparable<T>", { "int compareTo(T)": null });
define("open interface java.lang.Cloneable");
define("open interface java.io.Serializable");

define("abstract class java.lang.Enum<E> : Comparable<E>, Serializable", {
  "new()"() {},
  named(label, position) {
    return Object.assign(this, { label, position });
  },
  "String name(); String toString()"() {
    return this.label;
  },
  "int ordinal()"() {
    return this.position;
  },
  "int compareTo(E)"(other) {
    return this.position - (other ?? nullPointer()).position;
  },
});

define("abstract class java.lang.Record", {
  "new()"() {},
  equals(other) {
    if (other?.constructor !== this.constructor) return false;
    const theirs = fieldValues(other);
    return fieldValues(this).every((value, i) => equals(value, theirs[i]));
  },
  hashCode() {
    return combinedHash(fieldValues(this), 0);
  },
  toString() {
    const parts = fieldValues(this).map(
      (value, i) => `${this.constructor.fields[i].name}=${text(value)}`,
    );
    return newString(`${simpleName(className(this))}[${parts.join(", ")}]`);
  },
});

const Point = define("open class java.awt.Point : Cloneable, Serializable", {
  "int x; int y": 0,
  "new()"() {},
  "new(int, int); void move(int, int); void setLocation(int, int)"(x, y) {
    this.x = x;
    this.y = y;
  },
  "new(Point); void setLocation(Point) as moveTo"({ x, y }) {
    Object.assign(this, { x, y });
  },
  "void translate(int, int)"(dx, dy) {
    this.move((this.x + dx) | 0, (this.y + dy) | 0);
  },
  "double getX()"() {
    return this.x;
  },
  "double getY()"() {
    return this.y;
  },
  "Point getLocation()"() {
    return Object.assign(new Point(), { x: this.x, y: this.y });
  },
  equals(other) {
    return other instanceof Point && this.x === other.x && this.y === other.y;
  },
  hashCode() {
    const [x, y] = new BigInt64Array(Float64Array.of(this.x, this.y).buffer);
    return hashCode(J.Long.box(BigInt.asIntN(64, x ^ (y * 31n))));
  },
  toString() {
    return newString(`${className(this)}[x=${this.x},y=${this.y}]`);
  },
});
Point.fields = ["x", "y"].map((name) => ({ name, js: name, type: "int" }));
