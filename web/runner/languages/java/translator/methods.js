// Translates methods and constructors.
import { constructorCall, isFullyKnown } from "./calls.js";
import { parameterName } from "./declarations.js";
import { expressionAs } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { readArguments } from "./overloads.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { Body } from "./scope.js";
import { checkCaptures, statement, step } from "./statements.js";
import { declarationsOf, descriptor, haveSameParameters, isSubtype, VOID } from "./types.js";

/** @import { SourceClass } from "./declarations.js" */
/** @import { Node } from "./parse.js" */
/** @import { Local, Scope } from "./scope.js" */
/** @import { Method } from "./types.js" */

/** A function's statements, inside what adds it to an exception's stack trace. @param {Scope} scope @param {Node} node @param {string} statements @param {string} name */
export function functionCode({ body, owner }, node, statements, name) {
  const variables = [`line = ${node.line}`, ...new Set(body.temporaries)];
  const frame = JSON.stringify(`${owner.binaryName}.${name}`);
  return `let ${variables}; try {\n${statements}\n} catch (error) { throw $.unwind(error, ${frame}, line); }`;
}

/** Names `this` and the instances that enclose it. @param {SourceClass} owner */
export function namedInstances(owner) {
  let code = `const ${owner.self} = this;`;
  for (let inner = owner; inner.isInner && inner.outer; inner = inner.outer) {
    code += ` const ${inner.outer.self} = ${inner.self}.outer${inner.id};`;
  }
  return code;
}

/** A `try` must see its exceptions in order, which a stack overflow in `$.recurse` skips. @param {Node} node @returns {boolean} */
const hasTry = (node) => node.kind.startsWith("Try") || node.children.some(hasTry);

/** What a constructor does around its own statements. @param {SourceClass} owner @param {Node | undefined} call Its `this(...)` or `super(...)`. @param {Scope} scope */
function constructorStart(owner, call, scope) {
  if (call && !/^(this|super)$/.test(call.children[0].kind)) unsupportedSyntax(call);
  const start = call ? `${step(call, scope)};` : "";
  const args = readArguments(call?.last.children ?? [], scope);
  if (call?.find("this"))
    return `${start} this${constructorCall(owner.type, args, call, scope).code};`;
  const parent = constructorCall(owner.supertypes[0], args, call ?? owner.node, scope);
  return `${start} this${parent.code}.initialise${owner.id}();`;
}

/** @param {Method} method @param {SourceClass} owner @param {Node[]} statements @param {Local[]} parameters @param {Scope} scope */
function constructorBody(method, owner, statements, parameters, scope) {
  const call = statements[0]?.kind === "ExplicitConstructorInvocation" ? statements[0] : undefined;
  const start = constructorStart(owner, call, scope);
  const own = statements.slice(call ? 1 : 0).map((child) => statement(child, scope));
  const isCanonical = owner.kind === "record" && method.node?.kind !== "ConstructorDeclaration";
  const stores = (isCanonical ? parameters : []).map(({ name, js }) =>
    scope.probes.change(`this.${owner.fields.get(name)?.js} = ${js}`),
  );
  return `${start}\n${own.join("\n")}\n${stores.join("; ")}; return this;`;
}

/** @param {Method} method @param {SourceClass} owner */
function methodDefinition(method, owner) {
  const { node, js, returns } = method;
  const prefix = method.isStatic ? "static " : "";
  if (method.code) return `${prefix}${js}() { ${method.code} }`;

  const isConstructor = method.name === "new";
  const block = node?.last;
  const body = Object.assign(new Body(isConstructor ? owner.name : method.name), {
    method,
    throws: method.throws,
    mayYield: block !== undefined && !hasTry(block),
  });
  if (returns !== VOID) body.result = (value, at) => expressionAs(value, at, returns);
  const scope = (method.scope ?? owner.scope).child({ body });
  const parameters = (node?.find("FormalParameters")?.children ?? owner.components).map(
    (parameter, i) =>
      scope.declare(parameterName(parameter), method.parameters[i], {
        isFinal: parameter.has("final"),
      }),
  );
  const statements = block?.children ?? [];
  const own = isConstructor
    ? constructorBody(method, owner, statements, parameters, scope)
    : statements.map((child) => statement(child, scope)).join("\n");
  checkCaptures(scope);
  if (block) checkFlow(block, returns !== VOID);

  const { probes } = scope;
  const self = method.isStatic ? [] : [{ name: "this", js: "this", type: owner.type, body }];
  const given = [...self, ...parameters].map((local) => probes.given(local)).join("");
  // A constructor that Java supplies has no lines to show.
  const traced = node ? probes.call(body.name, given + own) : own;
  const start = method.isStatic ? `$.use(${owner.js});` : namedInstances(owner);
  const code =
    start + functionCode(scope, node ?? owner.node, traced, isConstructor ? "<init>" : method.name);
  const list = parameters.map((local) => local.js);
  if (!body.recursionLine) return `${prefix}${js}(${list}) { ${code} }`;
  const steps = `${method.isStatic ? owner.js : "this"}.${js}$steps(${list})`;
  const frame = JSON.stringify(`${owner.binaryName}.${method.name}`);
  return `${prefix}${js}(${list}) { return $.recurse(${steps}, ${frame}, ${body.recursionLine}); }
    ${prefix}*${js}$steps(${list}) { ${code} }`;
}

/**
 * `compareTo(Point)` overrides `Comparable.compareTo(T)`, which has another JavaScript name, so a
 * method of that name forwards to it. `equals(Point)` overrides nothing, and sets never call it.
 * @param {Method} method @param {SourceClass} owner
 */
function bridges(method, owner) {
  const { node } = method;
  if (method.name === "new" || method.isStatic) return [];
  const own = { method, parameters: method.parameters, returns: method.returns };
  const overridden = declarationsOf(owner.type, method.name).filter(
    (other) =>
      other.method.owner !== owner &&
      !other.method.isPrivate &&
      !other.method.isStatic &&
      haveSameParameters(own, other),
  );
  const name = `${method.name}(${method.parameters.join(", ")})`;
  const isMarked = node?.find("Modifiers")?.children.some(({ text }) => text === "@Override");
  const isKnown = isFullyKnown(owner.type, method.name) && !owner.fields.has(method.name);
  if (isMarked && isKnown && overridden.length === 0)
    fail(node ?? owner.node, "java.error.overrides-nothing", name);
  for (const other of node ? overridden : []) {
    const isPublic = other.method.owner.isLibrary || other.method.owner.kind === "interface";
    const isHidden = isPublic && owner.kind !== "interface" && !node?.has("public");
    if (isHidden || !isSubtype(method.returns, other.returns)) {
      fail(node ?? owner.node, "java.error.override", name, other.method.owner.name);
    }
  }
  const names = new Set(
    overridden.map((other) => other.method.js).filter((js) => js !== method.js),
  );
  return [...names].map((js) => `${js}(...args) { return this.${method.js}(...args); }`);
}

/** @param {SourceClass} owner */
function checkImplemented(owner) {
  if (
    owner.isAbstract ||
    owner.members.some((member) => member.kind === "EnumConstant" && member.find("ClassBody"))
  )
    return;
  const all = declarationsOf(owner.type);
  for (const wanted of all.filter(({ method }) => method.isAbstract)) {
    const { name } = wanted.method;
    const given = all.filter((other) => other.method.name === name && !other.method.isAbstract);
    if (!given.some((other) => haveSameParameters(other, wanted))) {
      fail(owner.node, "java.error.unimplemented", `${name}(${descriptor(wanted.parameters)})`);
    }
  }
}

/** @param {SourceClass} owner */
export function methodDefinitions(owner) {
  checkImplemented(owner);
  return owner.methods.flatMap((method) => [
    ...(method.isAbstract ? [] : [methodDefinition(method, owner)]),
    ...bridges(method, owner),
  ]);
}
