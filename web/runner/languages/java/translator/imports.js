// What a file's imports bring into scope, and what to say of a class name that means nothing.
import { JDK_NAMES } from "./jdk-names.js";
import { libraryClasses } from "./library-types.js";
import { fail, unsupported } from "./rejection.js";
import { memberClassOf } from "./types.js";

/** @import { Node } from "./parse.js" */
/** @import { ClassInfo } from "./types.js" */

const JDK_PACKAGE = /^(java|javax|jdk|sun|com\.sun|org\.(w3c|xml|ietf))\./;

/** @param {string} name */
const split = (name) => [
  name.slice(0, name.lastIndexOf(".")),
  name.slice(name.lastIndexOf(".") + 1),
];

export class Imports {
  packageName = "";
  /** @type {Map<string, ClassInfo>} The file's top-level classes. */
  ownClasses = new Map();
  /** @type {{container: string, name: string, isStatic: boolean, node: Node}[]} The name may be "*". */
  #imports = [];

  /** @param {Node} node An import declaration. */
  add(node) {
    const path = (node.find("ScopedIdentifier") ?? node.get("Identifier")).text.replace(/\s/g, "");
    const [container, name] = node.find("Asterisk") ? [path, "*"] : split(path);
    this.#imports.push({ container, name, isStatic: node.find("static") !== undefined, node });
  }

  /** An unused import fails too, as when it names another file of the student's project. */
  check() {
    for (const { container, name, node } of this.#imports) {
      const path = `${container}.${name}`;
      if (this.qualified(container) || this.qualified(path)) continue;
      if (name === "*" && container === this.packageName) continue;
      const isMisspelt = name !== "*" && JDK_NAMES.get(container)?.has(name) === false;
      if (isMisspelt || !JDK_PACKAGE.test(path)) fail(node, "java.error.import", path);
    }
  }

  /** @param {string} path As in `java.util.Map.Entry`. @returns {ClassInfo | undefined} */
  qualified(path) {
    if (!path.includes(".")) return undefined;
    const [container, name] = split(path);
    if (container === this.packageName) return this.ownClasses.get(name);
    const info = libraryClasses.get(name);
    if (info?.binaryName === path) return info;
    const outer = this.qualified(container);
    return outer && memberClassOf(outer, name);
  }

  /** @param {string} name @param {Node} node */
  findClass(name, node) {
    if (this.ownClasses.has(name)) return this.ownClasses.get(name);
    const single = this.#imports.find((entry) => entry.name === name);
    if (single) return this.qualified(`${single.container}.${name}`);
    const paths = this.#openContainers()
      .filter((path) => JDK_NAMES.get(path)?.has(name) || this.qualified(`${path}.${name}`))
      .map((container) => `${container}.${name}`);
    if (paths.length > 1) fail(node, "java.error.ambiguous", paths.join(", "));
    return paths.length > 0 ? this.qualified(paths[0]) : undefined;
  }

  /** The classes from which a static member of that name may be imported. @param {string} name @param {Node} node */
  staticSources(name, node) {
    return this.#imports
      .filter((entry) => entry.isStatic && (entry.name === name || entry.name === "*"))
      .map(({ container }) => this.qualified(container) ?? this.refuse(container, node));
  }

  /** Rejects a class name, simple or qualified, that was not found. @param {string} name @param {Node} node @returns {never} */
  refuse(name, node) {
    if (JDK_PACKAGE.test(name)) unsupported(node, "java.unsupported.class", name);
    const [first] = name.split(".");
    const single = this.#imports.find((entry) => entry.name === first);
    if (single) unsupported(node, "java.unsupported.class", `${single.container}.${first}`);
    const open = this.#openContainers();
    const home = [...JDK_NAMES.keys()].filter((path) => JDK_NAMES.get(path)?.has(first));
    const imported = home.find((path) => open.includes(path));
    if (imported) unsupported(node, "java.unsupported.class", `${imported}.${first}`);
    if (/^[A-Z]/.test(first) && open.some((path) => !JDK_NAMES.has(path))) {
      unsupported(node, "java.unsupported.name", first);
    }
    const path = libraryClasses.get(first)?.binaryName ?? `${home[0]}.${first}`;
    if (path.startsWith("java.")) {
      fail(node, "java.error.missing-import", first, path.replace("$", "."));
    }
    fail(node, "java.error.unknown-name", first);
  }

  #openContainers() {
    const wildcards = this.#imports.filter((entry) => entry.name === "*");
    return [...new Set(["java.lang", ...wildcards.map((entry) => entry.container)])];
  }
}
