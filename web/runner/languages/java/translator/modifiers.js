// Modifiers that javac refuses and the grammar lets through, such as `static` on a local variable.
import { fail } from "./rejection.js";

/** @import { Node } from "./parse.js" */

const ACCESS = ["public", "protected", "private"];

/** @param {Node} node @param {Node} parent */
function forbiddenModifiers(node, parent) {
  if (parent.kind === "Program") return ["static", "protected", "private"];
  if (node.kind === "ConstructorDeclaration") return ["static", "final", "abstract"];
  const isMember = /^(Class|Interface|Record)Body$|^EnumBodyDeclarations$/.test(parent.kind);
  return isMember ? [] : ["static", ...ACCESS];
}

/** @param {Node} parent */
export function checkModifiers(parent) {
  for (const node of parent.children) {
    const words = node.find("Modifiers")?.children.map(({ text }) => text) ?? [];
    const wrong =
      words.find(
        (word, i) => words.indexOf(word) < i || forbiddenModifiers(node, parent).includes(word),
      ) ?? words.filter((word) => ACCESS.includes(word))[1];
    if (wrong) fail(node, "java.error.unexpected", wrong);
    checkModifiers(node);
  }
}
