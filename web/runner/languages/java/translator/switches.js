// Switch statements and expressions, with colons or arrows.
import { convert, mismatch, nonNull, unbox } from "./conversions.js";
import { expression, expressionAs } from "./expressions.js";
import { commonType } from "./operators.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { declaration, labelOf, statement, step, within, yieldStatement } from "./statements.js";
import { hasUnknown, INT, isString, isSubtype } from "./types.js";

/** @import { Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */

/** @param {Type} type */
function enumConstants({ info }) {
  const fields = [...(info?.fields.values() ?? [])];
  return fields.filter(({ node }) => node?.kind === "EnumConstant").map(({ name }) => name);
}

/** @param {Node} node @param {Scope} around */
function translate(node, around) {
  const selector = node.children[0].unwrapped;
  const start = step(selector, around, true);
  const { code, type } = unbox(expression(selector, around), selector);
  const isEnum = type.info?.kind === "enum";
  let key = code;
  if (isEnum) key = `${nonNull(code, `invoke "${type.name}.ordinal()"`, selector)}.ordinal()`;
  else if (isString(type))
    key = `${nonNull(code, 'invoke "String.hashCode()"', selector)}.valueOf()`;
  else if (!isSubtype(type, INT)) mismatch(selector, "java.error.mismatch", type, INT);

  const scope = around.child();
  const seen = new Set();
  /** @param {Node} label */
  function caseOf(label) {
    let text = "default";
    if (isEnum && label.kind !== "default") {
      if (label.kind !== "Identifier") unsupportedSyntax(label);
      const ordinal = enumConstants(type).indexOf(label.text);
      if (ordinal < 0) fail(label, "java.error.unknown-member", label.text, type.name);
      text = `case ${ordinal}`;
    } else if (label.kind !== "default") {
      const value = expressionAs(label, scope, type);
      if (value.constant === undefined) fail(label, "java.error.not-constant", label.text);
      text = `case ${value.code}`;
    }
    if (seen.has(text)) fail(label, "java.error.duplicate", label.text);
    seen.add(text);
    return `${text}:`;
  }

  const isExpression = node.kind === "SwitchExpression";
  const parts = node.last.children.map((child) => {
    if (child.kind === "SwitchLabel") return child.children.map(caseOf).join(" ");
    if (seen.size === 0 && child.kind !== "SwitchRule")
      fail(child, "java.error.incomplete", "switch");
    if (child.kind === "LocalVariableDeclaration") return declaration(child, scope, true);
    if (child.kind !== "SwitchRule") return statement(child, scope);
    const [label, action] = child.children;
    const cases = label.children.map(caseOf).join(" ");
    const isResult = isExpression && action.kind === "ExpressionStatement";
    return `${cases} ${isResult ? yieldStatement(action, action.children[0], scope) : statement(action, scope)} break;`;
  });
  if (
    isExpression &&
    !seen.has("default") &&
    !(isEnum && seen.size === enumConstants(type).length)
  ) {
    fail(node, "java.error.not-exhaustive");
  }
  return `${labelOf(node)}: switch (${start}, ${key}) {\n${parts.join("\n")}\n}`;
}

/** @param {Node} node @param {Scope} scope */
export function switchStatement(node, scope) {
  return within({ kind: "switch", node }, scope, () => translate(node, scope));
}

/** @param {Node} node @param {Scope} scope @param {Type} [expected] @returns {Value} */
export function switchExpression(node, scope, expected) {
  const { body } = scope;
  const { mayYield, line } = body;
  /** @param {(value: Node, at: Scope) => Value} result */
  const translateWith = (result) =>
    within({ kind: "yield", node, result }, scope, () => translate(node, scope));

  // It becomes an arrow function, which cannot yield on behalf of a recursive method.
  body.mayYield = false;
  /** @type {Value[]} */
  const results = [];
  const hasTarget = expected && !hasUnknown(expected);
  if (!hasTarget) {
    translateWith((value, at) => {
      results.push(expression(value, at));
      return results[results.length - 1];
    });
  }
  const type = hasTarget ? expected : commonType(results);
  const code = translateWith((value, at) => convert(expression(value, at, type), type, value));
  Object.assign(body, { mayYield, line });
  return { code: `$.first((() => { ${code} })(), line = ${line})`, type };
}
