// The errors that javac finds by following the flow of control: a missing return, an unreachable
// statement, and a variable read before it has a value. It runs on a body that has been translated,
// and uses the notes left on its nodes.
import { initialiserOf } from "./declarations.js";
import { fail } from "./rejection.js";
import { forParts, LOOP } from "./statements.js";

/** @import { Node } from "./parse.js" */
/** @import { Local } from "./scope.js" */

/** @typedef {bigint} Unassigned One bit for each variable that may have no value yet. */
/** @typedef {Unassigned | null} State Null where control cannot arrive. */

/** @param {State[]} states */
const join = (...states) =>
  states.reduce((a, b) => (a === null || b === null ? (a ?? b) : a | b), null);

class Flow {
  /** @type {Map<Local | undefined, bigint>} */
  #bits = new Map();
  /** @type {Map<Node | undefined, State>} By the statement that is left. */
  #breaks = new Map();
  /** @type {Map<Node | undefined, State>} */
  #continues = new Map();

  /** The states in which a condition is true and false. @param {Node} node @param {Unassigned} state @returns {[Unassigned, Unassigned]} */
  condition(node, state) {
    if (typeof node.constant === "boolean") return node.constant ? [state, 0n] : [0n, state];
    const [first, second, third] = node.unwrapped.children;
    if (first?.text === "!") {
      const [whenTrue, whenFalse] = this.condition(second, state);
      return [whenFalse, whenTrue];
    }
    if (second?.text === "&&" || second?.text === "||") {
      const isAnd = second.text === "&&";
      const left = this.condition(first, state);
      const right = this.condition(third, left[isAnd ? 0 : 1]);
      return isAnd ? [right[0], left[1] | right[1]] : [left[0] | right[0], right[1]];
    }
    const after = this.expression(node, state);
    return [after, after];
  }

  /** @param {Node} node @param {Unassigned} state @returns {Unassigned} */
  expression(node, state) {
    const [first, second] = node.children;
    const bit = (/** @type {Node} */ name) => this.#bits.get(name.unwrapped.local) ?? 0n;
    if (node.kind === "Identifier" && state & bit(node))
      fail(node, "java.error.unassigned", node.text);
    if (node.kind === "ClassBody") return state;
    if (node.kind === "SwitchExpression") return this.#switch(node, state) ?? 0n;
    if (node.kind === "LambdaExpression") {
      if (node.last.kind === "Block") this.statement(node.last, state);
      else this.expression(node.last, state);
      return state;
    }
    if (node.kind === "AssignmentExpression" && second.text === "=" && first.unwrapped.local) {
      return this.expression(node.last, state) & ~bit(first);
    }
    if (node.kind === "TernaryExpression") {
      const [whenTrue, whenFalse] = this.condition(first, state);
      return this.expression(node.children[2], whenTrue) | this.expression(node.last, whenFalse);
    }
    if (second?.text === "&&" || second?.text === "||") {
      return this.condition(node, state).reduce((a, b) => a | b);
    }
    return node.children.reduce((before, child) => this.expression(child, before), state);
  }

  /** @param {Node} node @param {State} state @returns {State} */
  statement(node, state) {
    if (state === null) fail(node, "java.error.unreachable");
    const [first, second, third] = node.children;
    if (LOOP.test(node.kind)) return join(this.#loop(node, state), this.#breaks.get(node) ?? null);
    switch (node.kind) {
      case "Block":
      case "ConstructorBody":
        return node.children.reduce(
          (/** @type {State} */ before, child) => this.statement(child, before),
          state,
        );
      case "LocalVariableDeclaration":
        return node
          .all("VariableDeclarator")
          .reduce((before, child) => this.#declare(child, before), state);
      case "IfStatement": {
        const [whenTrue, whenFalse] = this.condition(first, state);
        return join(
          this.statement(second, whenTrue),
          third ? this.statement(third, whenFalse) : whenFalse,
        );
      }
      case "LabeledStatement":
        return join(this.statement(second, state), this.#breaks.get(node) ?? null);
      case "SwitchStatement":
        return this.#switch(node, state);
      case "TryStatement":
      case "TryWithResourcesStatement":
        return this.#try(node, state);
      case "ExpressionStatement":
      case "ExplicitConstructorInvocation":
        return this.expression(node, state);
      case "BreakStatement":
      case "ContinueStatement":
      case "YieldStatement":
      case "ReturnStatement":
      case "ThrowStatement": {
        const jumps = node.kind === "ContinueStatement" ? this.#continues : this.#breaks;
        jumps.set(node.target, join(jumps.get(node.target) ?? null, this.expression(node, state)));
        return null;
      }
      default:
        return state;
    }
  }

  /** @param {Node} declarator @param {Unassigned} state */
  #declare(declarator, state) {
    const bit = 1n << BigInt(this.#bits.size);
    this.#bits.set(declarator.get("Definition").local, bit);
    const initialiser = initialiserOf(declarator);
    return initialiser ? this.expression(initialiser, state | bit) & ~bit : state | bit;
  }

  /** The state in which a loop ends by itself. @param {Node} node @param {Unassigned} before @returns {State} */
  #loop(node, before) {
    const [first, second] = node.children;
    /** @param {Node} body @param {State} state */
    const round = (body, state) =>
      join(this.statement(body, state), this.#continues.get(node) ?? null);
    if (node.kind === "EnhancedForStatement") {
      const state = this.expression(first.last, before);
      round(second, state);
      return state;
    }
    if (node.kind === "DoStatement") {
      const end = round(first, before);
      return end === null || second.constant === true ? null : this.condition(second, end)[1];
    }
    const { starts, condition, updates } =
      node.kind === "ForStatement"
        ? forParts(first)
        : { starts: [], condition: first, updates: [] };
    let state = before;
    for (const part of starts) {
      state = part.find("VariableDeclarator")
        ? (this.statement(part, state) ?? 0n)
        : this.expression(part, state);
    }
    const [whenTrue, whenFalse] = condition ? this.condition(condition, state) : [state, 0n];
    const end = round(second, condition?.constant === false ? null : whenTrue);
    updates.reduce((earlier, part) => this.expression(part, earlier), end ?? 0n);
    return !condition || condition.constant === true ? null : whenFalse;
  }

  /** @param {Node} node @param {Unassigned} before */
  #switch(node, before) {
    const selected = this.expression(node.children[0], before);
    const { children } = node.last;
    /** @type {State} */
    let state = null;
    /** @type {State} */
    let left = null;
    for (const child of children) {
      if (child.kind === "SwitchLabel") state = join(state, selected);
      else if (child.kind === "SwitchRule") left = join(left, this.statement(child.last, selected));
      else state = this.statement(child, state);
    }
    const hasDefault = children.some((child) =>
      (child.find("SwitchLabel") ?? child).find("default"),
    );
    const unmatched = hasDefault || node.kind === "SwitchExpression" ? null : selected;
    return join(state, left, unmatched, this.#breaks.get(node) ?? null);
  }

  /** @param {Node} node @param {Unassigned} before */
  #try(node, before) {
    const resources = node.find("ResourceSpecification");
    const ends = [
      this.statement(node.get("Block"), resources ? this.expression(resources, before) : before),
      ...node.all("CatchClause").map((clause) => this.statement(clause.last, before)),
    ];
    const end = join(...ends);
    const cleanup = node.find("FinallyClause");
    if (!cleanup) return end;
    const afterCleanup = this.statement(cleanup.last, before);
    return end === null || afterCleanup === null ? null : end & afterCleanup;
  }
}

/** @param {Node} body @param {boolean} mustReturn */
export function checkFlow(body, mustReturn) {
  const canEnd = new Flow().statement(body, 0n) !== null;
  if (canEnd && mustReturn) fail({ line: body.lastLine }, "java.error.missing-return");
}
