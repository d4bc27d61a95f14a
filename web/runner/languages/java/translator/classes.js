// Translates a class: its fields, its initialisers and, through methods.js, its methods.
import { constructorCall } from "./calls.js";
import { defaultValue } from "./conversions.js";
import { declareAll, initialiserOf, SourceClass } from "./declarations.js";
import { expressionAs } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { libraryType } from "./library-types.js";
import { functionCode, methodDefinitions, namedInstances } from "./methods.js";
import { readArguments } from "./overloads.js";
import { unsupportedSyntax } from "./rejection.js";
import { Body } from "./scope.js";
import { block, step } from "./statements.js";
import { ancestors } from "./types.js";
import { fieldPlace } from "./variables.js";

/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Field, Type } from "./types.js" */

/** @param {Field} field @param {string} code @param {Scope} scope */
function store(field, code, scope) {
  const place = fieldPlace({ field, type: field.type }, field.isStatic ? undefined : "this", scope);
  return `${[...place.setup, place.write(code)]};`;
}

/** @param {Node} node @param {number} ordinal @param {Scope} scope */
function enumConstant(node, ordinal, scope) {
  const { owner } = scope;
  const args = readArguments(node.find("ArgumentList")?.children ?? [], scope);
  const call = constructorCall(owner.type, args, node, scope).code;
  const body = node.find("ClassBody");
  const subclass = body && anonymousClass(body, owner.type, scope);
  const name = JSON.stringify(node.get("Definition").text);
  const made = `new (${subclass?.code ?? owner.js})().named(${name}, ${ordinal})${call}`;
  return subclass ? `${made}.initialise${subclass.info.id}()` : made;
}

/** The field initialisers and initialiser blocks, in the order of the source. @param {SourceClass} owner @param {boolean} isStatic */
function initialisers(owner, isStatic) {
  const body = new Body(isStatic ? "<clinit>" : owner.name);
  const constructors = owner.methods.filter(({ name }) => name === "new");
  if (!isStatic) body.throws = constructors[0]?.throws ?? [libraryType("Throwable")];
  const scope = owner.scope.child({ body, isStatic });
  const fields = [...owner.fields.values()].filter((field) => field.isStatic === isStatic);
  // Stored again, so that a trace shows those that have no initialiser.
  const defaults = fields
    .filter(({ node }) => isStatic && node?.kind === "VariableDeclarator" && !initialiserOf(node))
    .map((field) => store(field, `${owner.js}.${field.js}`, scope));

  const parts = owner.members.flatMap((member, index) => {
    body.initialiserOffset = member.offset;
    if (member.kind === (isStatic ? "StaticInitializer" : "Block")) {
      const node = isStatic ? member.last : member;
      const code = block(node, scope);
      checkFlow(node, false);
      return [code];
    }
    return fields.flatMap((field) => {
      const { node } = field;
      if (node === member)
        return [`${step(node, scope)}; ${store(field, enumConstant(node, index, scope), scope)}`];
      const value = node && member.children.includes(node) && initialiserOf(node);
      if (!value) return [];
      body.initialiserOffset = node.offset;
      return [
        `${step(node, scope)}; ${store(field, expressionAs(value, scope, field.type).code, scope)}`,
      ];
    });
  });
  if (defaults.length + parts.length === 0) return "";
  const code = functionCode(
    scope,
    owner.node,
    [...defaults, ...parts].join("\n"),
    isStatic ? "<clinit>" : "<init>",
  );
  return isStatic ? code : namedInstances(owner) + code;
}

/** An expression that makes the JavaScript class. @param {SourceClass} owner */
export function classCode(owner) {
  const { parent, id } = owner;
  // A subclass passes its own enclosing instance up, so the two must have the same one.
  if (parent instanceof SourceClass && parent.isInner && owner.node.kind !== "ClassBody") {
    if (!owner.isInner || owner.outer !== parent.outer) unsupportedSyntax(owner.node);
  }
  const fields = [...owner.fields.values()].filter((field) => !field.isStatic);
  const defaults = fields.map((field) => `this.${field.js} = ${defaultValue(field.type)};`);
  if (owner.isInner) defaults.push(`this.outer${id} = outer;`);
  const description = JSON.stringify({
    binaryName: owner.binaryName,
    fields: fields.map(({ name, js, type }) => ({ name, js, type: type.name })),
  });
  const interfaces = owner.supertypes.slice(1).map(({ info }) => info?.js);
  // A class initialises those of its interfaces that have default methods.
  const eager = ancestors(owner.type)
    .map(({ info }) => info)
    .filter((info) => info.kind === "interface" && !info.isLibrary && owner.kind !== "interface")
    .filter((info) => info.methods.some((method) => !method.isAbstract && !method.isStatic))
    .map((info) => `$.use(${info.js});`);
  return `$.completeClass(class extends ${parent.js} {
    constructor(outer) { super(outer); ${defaults.join(" ")} }
    static initialise() { ${eager.join("")} ${initialisers(owner, true)} }
    initialise${id}() { ${initialisers(owner, false)} return this; }
    ${methodDefinitions(owner).join("\n")}
  }, [${interfaces}], ${description})`;
}

/** Statements that put its statics back as they are before a run. @param {SourceClass} owner */
export function resetCode({ js, fields }) {
  const statics = [...fields.values()].filter((field) => field.isStatic);
  const defaults = statics.map((field) => `${js}.${field.js} = ${defaultValue(field.type)};`);
  return `${js}.isInitialised = false; ${defaults.join(" ")}`;
}

/** A class that is defined where it stands, as a closure over the variables around it. @param {SourceClass} info */
function closureCode(info) {
  if (info.nested.length > 0) unsupportedSyntax(info.nested[0].node);
  const shared = [...info.fields.values()].find((field) => field.isStatic && !field.isFinal);
  if (shared?.node) unsupportedSyntax(shared.node);
  return `(${info.scope.parent?.body.temporary(info.js)} = ${classCode(info)})`;
}

/** @param {Node} body @param {Type} base @param {Scope} scope */
export function anonymousClass(body, base, scope) {
  const info = new SourceClass(body, scope.unit, scope);
  info.declareSupertypes(base);
  info.declareMembers();
  return { info, code: closureCode(info) };
}

/** @param {Node} node @param {Scope} scope */
export function localClass(node, scope) {
  const info = new SourceClass(node, scope.unit, scope);
  scope.types.set(info.name, info.type);
  declareAll(info.family);
  if (!info.scope.isStatic) return `${closureCode(info)};`;
  scope.unit.classes.push(...info.family);
  return "";
}
