// Translates statements. Each starts by setting `line`, the local variable from which an exception
// learns where it was thrown.
import { invoke } from "./calls.js";
import { localClass } from "./classes.js";
import { convert, mismatch, nonNull } from "./conversions.js";
import { CLASS_KINDS, initialiserOf } from "./declarations.js";
import { expression, expressionAs } from "./expressions.js";
import { libraryType, OBJECT } from "./library-types.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { isTypeNode, isUnchecked, typeNodeOf } from "./scope.js";
import { switchStatement } from "./switches.js";
import {
  BOOLEAN,
  commonAncestor,
  isPrimitive,
  isString,
  isSubtype,
  NULL,
  VOID,
  viewAs,
} from "./types.js";

/** @import { Node } from "./parse.js" */
/** @import { Jump, Local, Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */

export const LOOP = /^(While|Do|For|EnhancedFor)Statement$/;
const HAS_EFFECT = /^((Assignment|Update|ObjectCreation)Expression|MethodInvocation)$/;

/** An expression that marks the start of a line. @param {Node} node @param {Scope} scope @param {boolean} [isTest] */
export function step({ line, column }, scope, isTest = false) {
  scope.body.line = line;
  return `line = ${line}${scope.probes.step(line, column, isTest)}`;
}

/** @param {Node} node @param {Scope} scope */
function test(node, scope) {
  return `(${step(node, scope, true)}, ${expressionAs(node, scope, BOOLEAN).code})`;
}

/** @param {Node} node @param {Scope} scope */
export function effect(node, scope) {
  if (!HAS_EFFECT.test(node.kind)) fail(node, "java.error.not-statement", node.text.slice(0, 40));
  return `${step(node, scope)}, ${expression(node, scope).code}`;
}

/** The JavaScript label of a statement. @param {Node} node */
export const labelOf = (node) => `L${node.offset}`;

/** Translates what a `break`, `continue` or `yield` may leave. @param {Jump} jump @param {Scope} scope @param {() => string} translate */
export function within(jump, { body }, translate) {
  body.jumps.push(jump);
  try {
    return translate();
  } finally {
    body.jumps.pop();
  }
}

/** @param {Node} node @param {Scope} around */
export function block(node, around) {
  const scope = around.child();
  const code = node.children.map((child) => statement(child, scope)).join("\n");
  checkCaptures(scope);
  return `{\n${code}\n}`;
}

/** @param {Scope} scope */
export function checkCaptures(scope) {
  for (const { isReassigned, capture, name } of scope.locals.values()) {
    if (isReassigned && capture) fail(capture, "java.error.captured", name);
  }
}

/** The body of an `if` or a loop. @param {Node} node @param {Scope} scope */
function branch(node, scope) {
  if (node.kind.endsWith("Declaration"))
    fail(node, "java.error.not-statement", node.text.slice(0, 40));
  return `{ ${statement(node, scope)} }`;
}

/** @param {Node} node @param {Scope} scope @returns {string} */
export function statement(node, scope) {
  const [first, second, third] = node.children;
  if (node.kind in CLASS_KINDS) return localClass(node, scope);
  if (LOOP.test(node.kind))
    return within({ kind: "loop", node }, scope, () => loop(node, scope.child()));
  switch (node.kind) {
    case ";":
    case "AssertStatement": // Judges run with assertions off.
      return ";";
    case "Block":
      return block(node, scope);
    case "ExpressionStatement":
      return `${effect(first, scope)};`;
    case "LocalVariableDeclaration":
      return declaration(node, scope, false);
    case "IfStatement":
      return `if ${test(first, scope)} ${branch(second, scope)}${third ? ` else ${branch(third, scope)}` : ""}`;
    case "LabeledStatement":
      return `${labelOf(node)}: ${within({ kind: "label", node }, scope, () => branch(second, scope))}`;
    case "SwitchStatement":
      return switchStatement(node, scope);
    case "BreakStatement":
    case "ContinueStatement":
      return jump(node, scope);
    case "YieldStatement":
      return yieldStatement(node, first, scope);
    case "ReturnStatement":
      return returnStatement(node, scope);
    case "ThrowStatement": {
      const start = step(node, scope);
      const value = expression(first, scope);
      convert(value, libraryType("Throwable"), first);
      // Throwing a caught exception again throws only what the `try` could.
      if (!first.local?.isCaught) scope.body.mayThrow(value.type, node);
      return `${start}; throw ${nonNull(value.code, "throw exception", first)};`;
    }
    case "TryStatement":
    case "TryWithResourcesStatement":
      return tryStatement(node, scope);
    default:
      unsupportedSyntax(node);
  }
}

/** @param {Node} typeNode */
const isVar = (typeNode) => typeNode.text === "var";

/** @param {Node} node @param {Scope} scope @param {boolean} isHoisted As in a `switch`, where a jump may pass over it. */
export function declaration(node, scope, isHoisted) {
  const declarators = node.kind === "Resource" ? [node] : node.all("VariableDeclarator");
  const typeNode = node.find("var") ?? typeNodeOf(node);
  const start = declarators.some(initialiserOf) ? `${step(node, scope)};` : "";
  const parts = declarators.map((declarator) => {
    const initialiser = initialiserOf(declarator);
    const inferred = isVar(typeNode) && initialiser ? expression(initialiser, scope) : undefined;
    const type = inferred?.type ?? scope.resolveType(typeNode, declarator);
    if (type === VOID || type === NULL) fail(node, "java.error.mismatch", type.name, typeNode.text);
    const traits = { isFinal: node.has("final"), isBlank: !initialiser };
    const local = scope.declare(declarator.get("Definition"), type, traits);
    const target = isHoisted ? scope.body.temporary(local.js) : `let ${local.js}`;
    if (!initialiser) return `${target};`;
    const value = inferred ?? expressionAs(initialiser, scope, type);
    if (local.isFinal && (isPrimitive(type) || isString(type))) local.constant = value.constant;
    return `${target} = ${scope.probes.local(local, value.code)};`;
  });
  return start + parts.join(" ");
}

/** The three parts of `for (a; b; c)`. @param {Node} spec */
export function forParts(spec) {
  /** @type {Node[][]} */
  const parts = [[]];
  for (const child of spec.children) {
    if (child.kind !== ";") parts[parts.length - 1].push(child);
    if (child.kind === ";" || child.kind === "LocalVariableDeclaration") parts.push([]);
  }
  return { starts: parts[0], condition: parts[1].at(0), updates: parts[2] };
}

/** @param {Node} node @param {Scope} scope */
function loop(node, scope) {
  const [first, second] = node.children;
  const label = labelOf(node);
  const body = (/** @type {Node} */ inner) =>
    `{ if (--fuel < 0) fuel = $.tick(${node.line}); ${branch(inner, scope)} }`;
  if (node.kind === "WhileStatement")
    return `${label}: while ${test(first, scope)} ${body(second)}`;
  if (node.kind === "DoStatement")
    return `${label}: do ${body(first)} while ${test(second, scope)};`;
  if (node.kind === "EnhancedForStatement") return enhancedFor(node, scope, () => body(second));
  const { starts, condition, updates } = forParts(first);
  const start = starts.map((part) =>
    part.kind === "LocalVariableDeclaration" ? statement(part, scope) : `${effect(part, scope)};`,
  );
  const check = condition ? test(condition, scope) : `${step(node, scope, true)}, true`;
  const code = `${label}: for (; ${check}; ${updates.map((part) => effect(part, scope))}) ${body(second)}`;
  checkCaptures(scope);
  return `{ ${start.join(" ")} ${code} }`;
}

/** @param {Node} node @param {Scope} scope @param {() => string} body */
function enhancedFor(node, scope, body) {
  const [spec] = node.children;
  const start = step(node, scope);
  const source = expression(spec.last, scope);
  const { element } = source.type;
  const iterable = viewAs(source.type, libraryType("Iterable").info);
  if (!element && !iterable) mismatch(spec.last, "java.error.not-iterable", source.type);
  const [items, index] = [scope.body.temporary(), scope.body.temporary()];
  const [open, hasNext, next] = element
    ? [
        `${nonNull(source.code, "read the array length", spec.last)}, ${index} = 0`,
        `${index} < ${items}.length`,
        `${items}[${index}++]`,
      ]
    : [
        `${nonNull(source.code, `invoke "${source.type.name}.iterator()"`, spec.last)}.iterator()`,
        `${items}.hasNext()`,
        `${items}.next()`,
      ];
  const item = {
    code: element === BOOLEAN ? `(${next} !== 0)` : next,
    type: element ?? iterable?.args[0] ?? OBJECT,
  };
  const typeNode = typeNodeOf(spec);
  const type = isVar(typeNode) ? item.type : scope.resolveType(typeNode, spec);
  const local = scope.declare(spec.get("Definition"), type, { isFinal: spec.has("final") });
  const take = `let ${local.js} = ${scope.probes.local(local, convert(item, type, spec).code)};`;
  const check = `${step(node, scope, true)}, ${hasNext}`;
  return `${start}; ${items} = ${open}; ${labelOf(node)}: while (${check}) { ${take} ${body()} }`;
}

/** @param {Node} node @param {Scope} scope */
function jump(node, scope) {
  const word = node.kind === "BreakStatement" ? "break" : "continue";
  const label = node.find("Label")?.text;
  const found = [...scope.body.jumps].reverse().find(({ kind, node: { children } }) => {
    if (kind === "yield") return true;
    if (label) return kind === "label" && children[0].text === label;
    return kind === "loop" || (kind === "switch" && word === "break");
  });
  let target = found?.kind === "yield" ? undefined : found?.node;
  while (word === "continue" && target?.kind === "LabeledStatement") target = target.last;
  if (!target || (word === "continue" && !LOOP.test(target.kind)))
    fail(node, "java.error.jump", node.text);
  node.target = target;
  return `${step(node, scope)}; ${word} ${labelOf(target)};`;
}

/** @param {Node} node @param {Node} value @param {Scope} scope */
export function yieldStatement(node, value, scope) {
  const found = scope.body.jumps.findLast(({ kind }) => kind === "yield");
  if (!found?.result) fail(node, "java.error.jump", "yield");
  node.target = found.node;
  return `${step(node, scope)}; return ${found.result(value, scope).code};`;
}

/** @param {Node} node @param {Scope} scope */
function returnStatement(node, scope) {
  const [value] = node.children;
  const { result, jumps, method, initialiserOffset } = scope.body;
  if (initialiserOffset !== undefined || jumps.some(({ kind }) => kind === "yield")) {
    fail(node, "java.error.jump", "return");
  }
  const start = step(node, scope);
  if (value && result) return `${start}; return ${result(value, scope).code};`;
  if (value || result) fail(node, value ? "java.error.return-value" : "java.error.return-nothing");
  return `${start}; return${method?.name === "new" ? " this" : ""};`;
}

/** The block of a `try`, inside the resources that remain. @param {Node[]} resources @param {Node} node @param {Scope} scope @returns {string} */
function withResources([resource, ...rest], node, scope) {
  if (!resource) return block(node, scope);
  if (!resource.find("Definition")) unsupportedSyntax(resource);
  const open = declaration(resource, scope, false);
  const name = resource.get("Definition");
  const { js, type } = /** @type {Local} */ (name.local);
  const close = invoke({ code: js, type }, name, "close", [], resource, scope).code;
  return `{ ${open} ${withFinally(withResources(rest, node, scope), `if (${js}) ${close};`)} }`;
}

/** @param {string} code @param {string} cleanup */
function withFinally(code, cleanup) {
  return `try { ${code} } catch (error) { throw $.locate(error, line); } finally { if ($.isRunning()) { ${cleanup} } }`;
}

/** @param {Node} node @param {Scope} scope */
function tryStatement(node, scope) {
  const clauses = node.all("CatchClause").map((clause) => {
    const parameter = clause.get("CatchFormalParameter");
    const types = parameter.get("CatchType").children.filter(isTypeNode);
    return { clause, parameter, types: types.map((type) => scope.resolveType(type)) };
  });
  const resources = node.find("ResourceSpecification")?.children ?? [];
  const cleanup = node.find("FinallyClause");
  if (clauses.length + resources.length === 0 && !cleanup)
    fail(node, "java.error.incomplete", "try { }");

  const handler = { types: clauses.flatMap(({ types }) => types), reached: new Set() };
  scope.body.handlers.push(handler);
  let code = withResources(resources, node.get("Block"), scope.child());
  scope.body.handlers.pop();

  const catches = clauses.map(({ clause, parameter, types }) => {
    for (const type of types) {
      convert({ code: "", type }, libraryType("Throwable"), clause);
      const isAlwaysPossible = isUnchecked(type) || isSubtype(libraryType("Exception"), type);
      if (!isAlwaysPossible && !handler.reached.has(type))
        fail(clause, "java.error.never-thrown", type.name);
    }
    const inner = scope.child();
    const type = /** @type {Type} */ (commonAncestor(types));
    const { js } = inner.declare(parameter.get("Definition"), type, { isCaught: true });
    const matches = types.map(({ info }) => `$.isInstance(error, ${info?.js})`).join(" || ");
    return `if (${matches}) { let ${js} = error; ${block(clause.last, inner)} } else `;
  });
  if (catches.length > 0) {
    code = `try ${code} catch (thrown) { const error = $.locate(thrown, line); if (!$.isRunning()) throw error; ${catches.join("")} throw error; }`;
  }
  return cleanup ? withFinally(code, block(cleanup.last, scope)) : code;
}
