// Lambdas and method references. Each becomes an object with its interface's one method.
import { newArray } from "./arrays.js";
import { instantiate, invoke } from "./calls.js";
import { convert, nonNull, uninferred } from "./conversions.js";
import { parameterName, parameterType } from "./declarations.js";
import { expression } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { boxed } from "./library-types.js";
import { functionCode } from "./methods.js";
import { applicable, unify } from "./overloads.js";
import { Node } from "./parse.js";
import { Body, isTypeNode } from "./scope.js";
import { block, step } from "./statements.js";
import { classType, functionOf, hasUnknown, INT, methodsOf, UNKNOWN, VOID } from "./types.js";
import { receiver } from "./variables.js";

/** @import { Value } from "./conversions.js" */
/** @import { Scope } from "./scope.js" */
/** @import { ClassInfo, Signature, Type } from "./types.js" */

/** The target of one lambda, whose unknown type arguments its parameters and results fill in. */
class Target {
  /** @param {Node} node @param {Scope} around @param {Type} [type] */
  constructor(node, around, type) {
    const signature = type && functionOf(type);
    if (!type || !signature) uninferred(node);
    this.node = node;
    this.signature = signature;
    this.info = /** @type {ClassInfo} */ (type.info);
    this.generic = /** @type {Signature} */ (functionOf(this.info.type));
    this.bindings = new Map(
      this.info.typeParameters.map((variable, i) => [variable, type.args[i] ?? UNKNOWN]),
    );
    const body = new Body(around.body.name);
    body.throws = signature.method.throws;
    body.line = node.line;
    this.scope = around.child({ body });
  }

  /** @param {number} index @param {Type} type */
  learnParameter(index, type) {
    if (hasUnknown(this.signature.parameters[index])) {
      unify(this.generic.parameters[index], type, this.bindings);
    }
    return type;
  }

  /** @param {Value} value @param {Node} node */
  result(value, node) {
    const { returns } = this.signature;
    if (returns === VOID) return value;
    if (hasUnknown(returns)) unify(this.generic.returns, boxed(value.type), this.bindings);
    return convert(value, returns, node);
  }

  /** @param {string[]} parameters @param {string} statements @returns {Value} */
  finish(parameters, statements) {
    const code = functionCode(this.scope, this.node, statements, `lambda$${this.scope.body.name}`);
    const { js } = this.signature.method;
    return {
      code: `$.lambda(${this.info.js}, "${js}", (${parameters}) => { ${code} })`,
      type: classType(this.info, [...this.bindings.values()]),
    };
  }
}

/** @param {Node} node */
export function lambdaParameters({ children: [first] }) {
  return first.kind === "Definition" ? [first] : first.children;
}

/** @param {Node} node @param {Scope} around @param {Type} [expected] */
export function lambda(node, around, expected) {
  const target = new Target(node, around, expected);
  const { scope, signature } = target;
  const parameters = lambdaParameters(node);
  if (parameters.length !== signature.parameters.length) uninferred(node);
  const locals = parameters.map((parameter, i) =>
    parameter.kind === "Definition"
      ? scope.declare(parameter, signature.parameters[i])
      : scope.declare(
          parameterName(parameter),
          target.learnParameter(i, parameterType(parameter, scope)),
        ),
  );
  const { returns } = signature;
  /** @param {Node} value @param {Scope} at */
  const result = (value, at) =>
    target.result(expression(value, at, returns === VOID ? undefined : returns), value);
  if (returns !== VOID) scope.body.result = result;
  const given = locals.map((local) => scope.probes.given(local)).join("");
  const statements =
    node.last.kind === "Block"
      ? given + block(node.last, scope)
      : `${step(node.last, scope)}; ${given} return ${result(node.last, scope).code};`;
  if (node.last.kind === "Block") checkFlow(node.last, returns !== VOID);
  return target.finish(
    locals.map((local) => local.js),
    statements,
  );
}

/** @param {Node} node @param {Scope} around @param {Type} [expected] @returns {Value} */
export function methodReference(node, around, expected) {
  const target = new Target(node, around, expected);
  const { scope, signature } = target;
  const [first] = node.children;
  const name = node.last.text;
  const isType = name === "new" || (isTypeNode(first) && !first.kind.endsWith("TypeName"));
  const object = isType
    ? { type: around.resolveType(first) }
    : receiver(asExpression(first), around);

  const types = [...signature.parameters];
  const statics = methodsOf(object.type, name).filter(({ method }) => method.isStatic);
  const isUnbound =
    name !== "new" &&
    !object.code &&
    types.length > 0 &&
    applicable(
      statics,
      types.map((type) => argumentOf("", type, node)),
    ).length === 0;
  if (isUnbound && types[0] === UNKNOWN) types[0] = target.learnParameter(0, object.type);
  const names = types.map((_, i) => `argument${i}`);
  const args = types.map((type, i) => argumentOf(names[i], type, node));

  let value;
  if (name === "new" && object.type.element) {
    value = newArray(object.type, [convert(args[0].value, INT, node).code]);
  } else if (name === "new") {
    value = instantiate(object.type, args, node, scope, { expected: signature.returns });
  } else if (isUnbound) {
    const self = convert(args[0].value, types[0].info ? types[0] : object.type, node);
    value = invoke(self, first, name, args.slice(1), node, scope, signature.returns);
  } else {
    const self = { type: object.type, code: object.code && "bound" };
    value = invoke(self, first, name, args, node, scope, signature.returns);
  }
  const made = target.finish(names, `return ${target.result(value, node).code};`);
  if (!object.code) return made;
  // The object before `::` is evaluated once, when the reference is made.
  return {
    ...made,
    code: `((bound) => ${made.code})(${nonNull(object.code, `refer to "${name}"`, first)})`,
  };
}

/** The grammar cannot know whether `A.b` in `A.b::c` is a type. @param {Node} node @returns {Node} */
function asExpression(node) {
  const kind = { TypeName: "Identifier", ScopedTypeName: "FieldAccess" }[node.kind];
  if (!kind) return node;
  const copy = new Node(kind, node.text, node.line, node.offset);
  copy.children = node.children.map(asExpression);
  return copy;
}

/** @param {string} code @param {Type} type @param {Node} place */
function argumentOf(code, type, place) {
  const node = new Node("Translated", place.text, place.line, place.offset);
  node.value = { code, type };
  return { node, value: node.value };
}
