// Names variables for the trace: `r` at the top, and `move/r` in a function. A block's variable that
// hides another of the same function is `r#2`, so that the two do not seem to be one.

/** @typedef {any} Node Any of acorn's. */

/** The variables that a pattern such as `[r, c]` binds. @param {Node} pattern @returns {string[]} */
export function namesIn(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((/** @type {Node} */ it) => namesIn(it.value ?? it));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The variables and classes that these statements declare. @param {Node[]} statements @returns {string[]} */
export function declaredIn(statements) {
  return statements
    .map((statement) => statement.declaration ?? statement)
    .flatMap((node) => (node.type === "ClassDeclaration" ? [node] : (node.declarations ?? [])))
    .flatMap(({ id }) => namesIn(id));
}

export class Scope {
  #function;
  #names;

  /** @param {string} functionName Empty at the top. @param {string[]} names @param {string[]} [outerNames] */
  constructor(functionName, names, outerNames = []) {
    this.#function = functionName;
    this.#names = [...outerNames, ...new Set(names)];
  }

  /** A scope inside this one, in the same function. @param {string[]} names */
  block(names) {
    return new Scope(this.#function, names, this.#names);
  }

  /** @param {string} name */
  traceName(name) {
    const depth = this.#names.filter((other) => other === name).length;
    return `${this.#function && `${this.#function}/`}${name}${depth > 1 ? `#${depth}` : ""}`;
  }
}
