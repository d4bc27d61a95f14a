// Rewrites `import` and `export` as plain code, since a module could be run only once in a worker.
import { simple } from "acorn-walk";
import { HOOKS, lineOf } from "./hooks.js";

/** @import { Identifier, ImportDeclaration, Literal, Program } from "acorn" */

/** @param {Identifier | Literal} name */
const nameOf = (name) => (name.type === "Identifier" ? name.name : name.value);

/** @param {ImportDeclaration} declaration */
function bindingsOf(declaration) {
  const { source, specifiers } = declaration;
  /** @param {unknown} [name] Of one export. */
  const load = (name = null) =>
    `${HOOKS}.load(${JSON.stringify([source.value, name, lineOf(declaration)]).slice(1, -1)})`;
  const bindings = specifiers.map((it) => {
    if (it.type === "ImportNamespaceSpecifier") return `const ${it.local.name}=${load()};`;
    const name = it.type === "ImportSpecifier" ? nameOf(it.imported) : "default";
    return `const ${it.local.name}=${load(name)};`;
  });
  return bindings.join("") || `${load()};`;
}

/**
 * @param {Program} tree @param {import("magic-string").default} text
 * @returns {string} The imports, on one line, to be run before all else.
 */
export function rewriteModuleSyntax(tree, text) {
  /** @param {number} start @param {number} end @param {string} code */
  const replace = (start, end, code) =>
    text.update(start, end, code + text.original.slice(start, end).replace(/[^\n]/g, ""));

  let imports = "";
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") imports += bindingsOf(node);
    if (!/^(Import|Export)/.test(node.type)) continue;
    const declaration = "declaration" in node ? node.declaration : null;
    if (!declaration) {
      replace(node.start, node.end, ";");
    } else if (node.type === "ExportNamedDeclaration" || ("id" in declaration && declaration.id)) {
      replace(node.start, declaration.start, ";");
    } else {
      const keywords = /^export\s+default/.exec(text.original.slice(node.start))?.[0] ?? "";
      replace(node.start, node.start + keywords.length, `${HOOKS}.exported=`);
      text.appendLeft(node.end, ";");
    }
  }
  simple(tree, {
    ImportExpression: ({ start }) => replace(start, start + "import".length, `${HOOKS}.loadLater`),
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") replace(start, end, `${HOOKS}.meta`);
    },
  });
  return imports;
}
