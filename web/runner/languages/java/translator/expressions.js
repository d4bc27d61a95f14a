// Translates any expression, by handing it to the module for its kind.
import { arrayCreation, arrayInitialiser } from "./arrays.js";
import { methodCall, objectCreation } from "./calls.js";
import { cast, constantValue, convert, derived, mayOverlap, runtimeType } from "./conversions.js";
import { lambda, methodReference } from "./lambdas.js";
import {
  characterLiteral,
  floatingLiteral,
  integerLiteral,
  stringLiteral,
  textBlock,
} from "./literals.js";
import { binary, commonPrimitive, commonType, unary } from "./operators.js";
import { isFunction } from "./overloads.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { typeNodeOf } from "./scope.js";
import { switchExpression } from "./switches.js";
import { BOOLEAN, hasUnknown, isPrimitive, isReference, isString, NULL } from "./types.js";
import { assignment, findVariable, thisValue, update, variable } from "./variables.js";

/** @import { Value } from "./conversions.js" */
/** @import { Node } from "./parse.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Type } from "./types.js" */

/** @param {Node} node @param {Scope} scope @param {Type} [expected] The target type, which guides inference. @returns {Value} */
export function expression(node, scope, expected) {
  const { body } = scope;
  const around = body.line;
  const own = failingLine(node) ?? around;
  body.line = own;
  const value = translate(node, scope, expected);
  body.line = around;
  node.constant = value.constant;
  if (own === around || value.constant !== undefined) return value;
  return { ...value, code: `$.first((line = ${own}, ${value.code}), line = ${around})` };
}

/** Translates it and converts it, as for an assignment. @param {Node} node @param {Scope} scope @param {Type} type */
export function expressionAs(node, scope, type) {
  return convert(expression(node, scope, type), type, node);
}

/** The line to name if this part of a statement of several lines throws. @param {Node} node */
function failingLine(node) {
  if (node.kind === "MethodInvocation") return node.get("MethodName").line;
  if (node.kind === "ArrayAccess") return node.children[0].lastLine;
  if (node.kind === "FieldAccess") return node.last.line;
  return node.kind === "BinaryExpression" ? node.children[1].line : undefined;
}

/** @param {Node} node @param {Scope} scope @param {Type} [expected] @returns {Value} */
function translate(node, scope, expected) {
  const [first, second] = node.children;
  switch (node.kind) {
    case "Translated":
      return /** @type {Value} */ (node.value);
    case "IntegerLiteral":
      return integerLiteral(node);
    case "FloatingPointLiteral":
      return floatingLiteral(node);
    case "CharacterLiteral":
      return characterLiteral(node);
    case "StringLiteral":
      return stringLiteral(node);
    case "TextBlock":
      return textBlock(node);
    case "BooleanLiteral":
      return constantValue(node.text === "true", BOOLEAN);
    case "null":
      return { code: "null", type: NULL };
    case "this":
      return thisValue(node, scope, (owner) => owner === scope.owner);
    case "ParenthesizedExpression":
      return expression(first, scope, expected);
    case "Identifier":
    case "FieldAccess":
    case "ArrayAccess":
      return variable(node, scope);
    case "AssignmentExpression":
      return assignment(node, scope);
    case "UpdateExpression":
      return update(node, scope);
    case "UnaryExpression": {
      const isNegative = first.text === "-" && second.kind === "IntegerLiteral";
      return unary(
        first.text,
        isNegative ? integerLiteral(second, true) : expression(second, scope),
        node,
      );
    }
    case "BinaryExpression":
      return binary(second.text, expression(first, scope), expression(node.last, scope), node);
    case "TernaryExpression":
      return conditional(node, scope, expected);
    case "CastExpression":
      return castExpression(node, scope);
    case "InstanceofExpression":
      return instanceTest(node, scope);
    case "MethodInvocation":
      return methodCall(node, scope, expected);
    case "ObjectCreationExpression":
      return objectCreation(node, scope, expected);
    case "ArrayCreationExpression":
      return arrayCreation(node, scope);
    case "ArrayInitializer":
      return arrayInitialiser(node, scope, expected);
    case "LambdaExpression":
      return lambda(node, scope, expected);
    case "MethodReference":
      return methodReference(node, scope, expected);
    case "SwitchExpression":
      return switchExpression(node, scope, expected);
    default:
      unsupportedSyntax(node);
  }
}

/** @param {Node} node @param {Scope} scope @param {Type} [expected] @returns {Value} */
function conditional(node, scope, expected) {
  const test = expressionAs(node.children[0], scope, BOOLEAN);
  const branches = node.children.slice(2);
  const values = branches.map((branch) => expression(branch, scope, expected));
  const hasNull = values.some(({ type }) => type === NULL);
  const target = expected && !hasUnknown(expected) && !hasNull ? expected : undefined;
  const type = commonPrimitive(values) ?? target ?? commonType(values);
  const [a, b] = values.map((value, i) => convert(value, type, branches[i]));
  const code = `(${test.code} ? ${a.code} : ${b.code})`;
  return isPrimitive(type) || isString(type) ? derived(code, type, test, a, b) : { code, type };
}

/** @param {Node} node @param {Scope} scope */
function castExpression(node, scope) {
  if (node.children.length > 2) unsupportedSyntax(node);
  const type = scope.resolveType(node.children[0]);
  return cast(
    expression(node.last, scope, isFunction(node.last) ? type : undefined),
    type,
    node.last,
  );
}

/** @param {Node} node @param {Scope} scope @returns {Value} */
function instanceTest(node, scope) {
  const value = expression(node.children[0], scope);
  const pattern = node.find("TypePattern");
  const type = scope.resolveType(pattern ? typeNodeOf(pattern) : node.last);
  if (!isReference(value.type) || !isReference(type) || !mayOverlap(value.type, type)) {
    fail(node, "java.error.mismatch", String(value.type), String(type));
  }
  let { code } = value;
  if (pattern) {
    // The variable stays in scope to the end of the block, so it must not hide a field there.
    const name = pattern.get("Definition");
    if (findVariable(name, scope)?.field) unsupportedSyntax(pattern);
    const local = scope.declare(name, type, { isPattern: true });
    code = `${scope.body.temporary(local.js)} = ${code}`;
  }
  return { code: `$.isInstance(${code}, ${runtimeType(type)})`, type: BOOLEAN };
}
