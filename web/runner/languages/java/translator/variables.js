// Finding the variable that a name means, reading it and assigning to it.
import { elementPlace } from "./arrays.js";
import { box, cast, constantValue, mismatch, nonNull, toPrimitive, unbox } from "./conversions.js";
import { initialiserOf, SourceClass } from "./declarations.js";
import { expression, expressionAs } from "./expressions.js";
import { unboxed } from "./library-types.js";
import { binary } from "./operators.js";
import { fail, unsupported, unsupportedSyntax } from "./rejection.js";
import { Body } from "./scope.js";
import { fieldOf, INT, isNumeric, isPrimitive, isString, upperBound } from "./types.js";

/** @import { Constant, Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Local, Scope } from "./scope.js" */
/** @import { Field, Method, Type } from "./types.js" */

/**
 * @typedef {object} Place A variable, field or element.
 * @property {Type} type
 * @property {string[]} setup Evaluates its object and index, once, before any read or write.
 * @property {string} read
 * @property {(code: string) => string} write Gives the value written.
 * @property {Constant} [constant]
 * @property {Local} [local]
 * @property {Field} [field]
 */

/** @typedef {{type: Type, code?: string}} Receiver What stands before a dot. A class has no code. */

/** @param {Place} place @param {string} code */
const withSetup = ({ setup }, code) => `(${[...setup, code].join(", ")})`;

/** The nearest enclosing instance whose class passes a test. @param {Node} node @param {Scope} from @param {(owner: SourceClass) => boolean} isWanted @returns {Value} */
export function thisValue(node, from, isWanted) {
  for (const { scope, hasThis } of from.outwards()) {
    if (!scope.isClassBody || !isWanted(scope.owner)) continue;
    if (hasThis) return { code: scope.owner.self, type: scope.owner.type };
  }
  fail(node, "java.error.static-context", node.text.slice(0, 40));
}

/** @param {Field | Method} member @param {Node} node @param {Scope} scope */
export function checkAccess({ isPrivate, owner, name }, node, scope) {
  if (isPrivate && owner instanceof SourceClass && owner.outermost !== scope.owner.outermost) {
    fail(node, "java.error.private", name === "new" ? owner.name : name, owner.name);
  }
}

/** @param {Field} field */
export function constantOf(field) {
  const { owner, node, type } = field;
  if (field.constant === undefined && owner instanceof SourceClass) {
    field.constant = null;
    const initialiser = field.isFinal && node && initialiserOf(node);
    // Calls and `new` are never constant, and are left for the body that may declare their exceptions.
    if (initialiser && (isPrimitive(type) || isString(type)) && !hasCall(initialiser)) {
      const scope = owner.scope.child({ body: new Body(owner.name), isStatic: field.isStatic });
      field.constant = expressionAs(initialiser, scope, type).constant ?? null;
    }
  }
  return field.constant ?? undefined;
}

/** @param {Node} node @returns {boolean} */
const hasCall = (node) => node.kind === "ArgumentList" || node.children.some(hasCall);

/** @param {{field: Field, type: Type}} found @param {string | undefined} object @param {Scope} scope @returns {Place} */
export function fieldPlace({ field, type }, object, scope) {
  const { owner, js } = field;
  const common = { type, field, constant: constantOf(field) };
  if (field.isStatic) {
    const isReady = owner.isLibrary || owner === scope.owner;
    const read = `${isReady ? owner.js : `$.use(${owner.js})`}.${js}`;
    const isShared = scope.unit.classes.some(
      (info) => info !== owner && info.fields.get(field.name)?.isStatic,
    );
    const name = isShared ? `${owner.name}.${field.name}` : field.name;
    const write = (/** @type {string} */ code) =>
      scope.probes.variable(name, type, `(${read} = ${code})`);
    return { ...common, setup: object ? [object] : [], read, write };
  }
  const holder = scope.body.temporary();
  const read = `${holder}.${js}`;
  const write = (/** @type {string} */ code) => scope.probes.change(`(${read} = ${code})`);
  return { ...common, setup: [`${holder} = ${object}`], read, write };
}

/** @param {Node} node A simple name. @param {Scope} from @returns {Place | undefined} */
export function findVariable(node, from) {
  for (const { scope, hasThis } of from.outwards()) {
    const local = scope.locals.get(node.text);
    if (local) {
      node.local = local;
      if (local.body !== from.body) local.capture = node;
      const write = (/** @type {string} */ code) =>
        from.probes.local(local, `(${local.js} = ${code})`);
      return {
        type: local.type,
        setup: [],
        read: local.js,
        write,
        constant: local.constant,
        local,
      };
    }
    const found = scope.isClassBody && fieldOf(scope.owner.type, node.text);
    // A superclass's private field is not inherited, so it hides nothing further out.
    if (!found || (found.field.isPrivate && found.field.owner !== scope.owner)) continue;
    if (!found.field.isStatic && !hasThis) fail(node, "java.error.static-context", node.text);
    return fieldPlace(found, found.field.isStatic ? undefined : scope.owner.self, from);
  }
  return undefined;
}

/** @param {Node} node A simple name. @param {Scope} scope */
function importedField(node, scope) {
  for (const info of scope.unit.imports.staticSources(node.text, node)) {
    const found = fieldOf(info.type, node.text);
    if (found?.field.isStatic) return fieldPlace(found, undefined, scope);
  }
  return undefined;
}

/** Whether a name such as `a.b.c` starts with a variable. @param {Node} node @param {Scope} scope @returns {boolean} */
function startsWithValue(node, scope) {
  if (node.kind === "FieldAccess") {
    return node.last.kind === "this" || startsWithValue(node.children[0], scope);
  }
  if (node.kind !== "Identifier") return true;
  if (findVariable(node, scope)) return true;
  return !scope.findType(node.text, node) && importedField(node, scope) !== undefined;
}

/** @param {Node} node @param {Scope} scope @returns {Receiver} */
export function receiver(node, scope) {
  if (node.kind === "super") {
    const { code } = thisValue(node, scope, (owner) => owner === scope.owner);
    return { code, type: scope.owner.supertypes[0] };
  }
  if (!startsWithValue(node, scope)) {
    const outer = node.children.length > 0 && scope.findType(node.children[0].text, node);
    const isField = outer && (fieldOf(outer, node.last.text) || outer.info?.classes.size === 0);
    const path = node.text.replace(/\s/g, "");
    const type = isField ? undefined : scope.findType(path, node);
    if (type) return { type };
    if (
      node.children.length === 0 ||
      (path.startsWith("java") && !outer && !/[A-Z].*\./.test(path))
    ) {
      scope.unit.imports.refuse(path, node);
    }
  }
  return expression(node, scope);
}

/** @param {Node} node @param {Scope} scope @returns {Place} */
function memberPlace(node, scope) {
  if (node.children.length > 2) unsupportedSyntax(node);
  const [objectNode, { text: name }] = node.children;
  const object = receiver(objectNode, scope);
  if (object.type.element && object.code && name === "length") {
    const read = `${nonNull(object.code, "read the array length", objectNode)}.length`;
    return { type: INT, setup: [], read, write: () => fail(node, "java.error.final", name) };
  }
  const found = fieldOf(object.type, name);
  if (!found) {
    // Of the library's classes, only Point has instance fields, and they are all there.
    if (!object.code && upperBound(object.type).info?.isLibrary) {
      unsupported(node, "java.unsupported.member", `${object.type.name}.${name}`);
    }
    mismatch(node, "java.error.unknown-member", name, object.type);
  }
  checkAccess(found.field, node, scope);
  if (found.field.isStatic) return fieldPlace(found, object.code, scope);
  if (!object.code) fail(node, "java.error.static-context", name);
  const place = fieldPlace(found, nonNull(object.code, `read field "${name}"`, objectNode), scope);
  return { ...place, constant: undefined };
}

/** @param {Node} node @param {Scope} scope @returns {Place} */
function placeOf(node, scope) {
  if (node.kind === "ArrayAccess") return elementPlace(node, scope);
  if (node.kind === "FieldAccess") return memberPlace(node, scope);
  if (node.kind !== "Identifier") fail(node, "java.error.not-variable");
  const place = findVariable(node, scope) ?? importedField(node, scope);
  if (place) return place;
  const sources = scope.unit.imports.staticSources(node.text, node);
  if (sources.some((info) => info.isLibrary)) unsupported(node, "java.unsupported.name", node.text);
  fail(node, "java.error.unknown-name", node.text);
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function variable(node, scope) {
  if (node.last?.kind === "this") {
    const { info } = scope.resolveType(node.children[0]);
    return thisValue(node, scope, (owner) => owner === info);
  }
  const place = placeOf(node, scope);
  const { field } = place;
  if (node.kind === "Identifier" && field?.owner === scope.owner && field.node) {
    const isAlike = field.isStatic === (scope.body.name === "<clinit>");
    if (
      isAlike &&
      field.node.offset >= (scope.body.initialiserOffset ?? Number.POSITIVE_INFINITY)
    ) {
      fail(node, "java.error.forward", node.text);
    }
  }
  if (place.constant !== undefined) return constantValue(place.constant, place.type);
  return { code: withSetup(place, place.read), type: place.type };
}

/** @param {Node} node @param {Scope} scope @param {boolean} isRead Whether the old value is used too. */
function assignedPlace(node, scope, isRead) {
  const place = placeOf(node.unwrapped, scope);
  const { local, field } = place;
  if (local && (isRead || !local.isBlank)) {
    if (local.isFinal) fail(node, "java.error.final", local.name);
    local.isReassigned = true;
  }
  if (local && local.body !== scope.body) fail(node, "java.error.captured", local.name);
  if (field?.isFinal) {
    const { method, initialiserOffset } = scope.body;
    const isInitialising = method?.name === "new" || initialiserOffset !== undefined;
    if (!isInitialising || !field.node || initialiserOf(field.node)) {
      fail(node, "java.error.final", field.name);
    }
  }
  return place;
}

/** The value that `x op= y` or `x++` stores. @param {Value} result @param {Type} type @param {Node} node */
function narrowed(result, type, node) {
  const primitive = unboxed(type);
  if (!type.info || !isNumeric(primitive) || node.kind !== "UpdateExpression")
    return cast(result, type, node).code;
  return box(toPrimitive(unbox(result, node), primitive)).code;
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function assignment(node, scope) {
  const [target, { text }, source] = node.children;
  const place = assignedPlace(target, scope, text !== "=");
  const { type } = place;
  if (text === "=") {
    return { code: withSetup(place, place.write(expressionAs(source, scope, type).code)), type };
  }
  const result = binary(
    text.slice(0, -1),
    { code: place.read, type },
    expression(source, scope),
    node,
  );
  return { code: withSetup(place, place.write(narrowed(result, type, node))), type };
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
export function update(node, scope) {
  const isPrefix = node.children[0].kind === "UpdateOp";
  const operator = node.get("UpdateOp").text;
  const place = assignedPlace(node.children[isPrefix ? 1 : 0], scope, true);
  const { type } = place;
  if (!isNumeric(unboxed(type))) mismatch(node, "java.error.operand", operator, type);
  const old = scope.body.temporary();
  const result = binary(
    operator[0],
    { code: `(${old} = ${place.read})`, type },
    constantValue(1, INT),
    node,
  );
  const write = place.write(narrowed(result, type, node));
  return { code: withSetup(place, isPrefix ? write : `${write}, ${old}`), type };
}
