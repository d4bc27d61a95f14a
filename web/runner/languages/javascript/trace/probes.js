// Puts calls to the tracer (T here) into a copy of a solution's source.
//
//   function move(d) {     function move(d) {T.enter("move");try{T.watch("move/d",()=>d);
//     if (d > 3)             if ((T.test(2,3,0),d > 3))
//       turns.pop();           {T.step(3,5,1);turns.pop();}
//   }                      }finally{T.leave()}}
//
// The tracer reads each variable through the function that `watch` gives it. The flag says whether
// the line might change an object in place; after one that cannot, it need not look inside grids.
import { base, full, recursive } from "acorn-walk";
import { HOOKS, lineOf } from "../source/hooks.js";
import { declaredIn, namesIn, Scope } from "./scope.js";

/** @typedef {any} Node Any of acorn's. */

const T = `${HOOKS}.tracer`;
const SILENT = /^(Import|Export|Empty|Block|Try|Labeled|While|DoWhile|If|FunctionDecl)/;

/** @param {Node} root @param {(node: Node) => boolean} test */
function contains(root, test) {
  let isFound = false;
  full(root, (node) => {
    isFound ||= test(node);
  });
  return isFound;
}

/** @param {Node} node */
function mayMutate(node) {
  if (/^(Call|New|Await|Yield|TaggedTemplate)Expression/.test(node.type)) return true;
  if (node.type === "AssignmentExpression") return node.left.type !== "Identifier";
  if (node.type === "UpdateExpression") return node.argument.type !== "Identifier";
  return node.operator === "delete";
}

/**
 * Whether this is a counting loop, or a nest of them, that only fills a table with one value.
 * Looking inside a 101 x 101 grid after each cell would use up the trace's time.
 * @param {Node} node @returns {boolean}
 */
function isFill(node) {
  if (node.type !== "ForStatement") return false;
  const [inner, ...others] = node.body.type === "BlockStatement" ? node.body.body : [node.body];
  if (!inner || others.length > 0) return false;
  const { right, callee, arguments: pushed } = inner.expression ?? {};
  const value = callee?.property?.name === "push" ? pushed[0] : right;
  return value?.type === "Literal" || isFill(inner);
}

/** @param {Node} node */
const placeOf = (node) => `${lineOf(node)},${node.loc.start.column + 1}`;

/** @param {"step" | "test"} kind @param {Node} at @param {Node | null} [code] What the line does. */
const probe = (kind, at, code = at) =>
  `${T}.${kind}(${placeOf(at)},${code && contains(code, mayMutate) ? 1 : 0})`;

/** @param {Scope} scope @param {string[]} names @returns {string[]} */
const watches = (scope, names) =>
  names.map((name) => `${T}.watch(${JSON.stringify(scope.traceName(name))},()=>${name})`);

/** @param {string[]} calls */
const statements = (calls) => calls.map((call) => `${call};`).join("");

/** @param {Node} key */
const nameOf = (key) =>
  String(key.name ?? key.property?.name ?? key.value ?? "").replace(/\s/g, "_");

/** @param {import("acorn").Program} tree @param {import("magic-string").default} text */
export function addProbes(tree, text) {
  /** The names that functions get from where they stand. @type {Map<Node, string>} */
  const givenNames = new Map();
  /** Any of these that is not declared becomes a global. @type {Set<string>} */
  const assigned = new Set();
  full(tree, (/** @type {Node} */ node) => {
    const [target, value] = [
      node.id ?? node.key ?? node.left,
      node.init ?? node.value ?? node.right,
    ];
    if (target && value?.type?.includes("Function")) givenNames.set(value, nameOf(target));
    if (node.type === "AssignmentExpression")
      for (const name of namesIn(target)) assigned.add(name);
  });

  // Outer nodes are wrapped before inner ones, so later text goes inside what is already there.
  /** @param {Node} node @param {string} before @param {string} after */
  function wrap(node, before, after) {
    text.appendRight(node.start, before);
    text.prependLeft(node.end, after);
  }

  /** @param {Node} test @param {Node} at @param {string[]} [first] */
  const wrapTest = (test, at, first = []) =>
    wrap(test, `(${[...first, probe("test", at, test)].join()},`, ")");

  /** @param {Node} statement @param {Scope} scope @param {Function} visit */
  function visitStatement(statement, scope, visit) {
    let node =
      statement.type === "ExportNamedDeclaration"
        ? (statement.declaration ?? statement)
        : statement;
    while (node.type === "LabeledStatement") node = node.body;
    if (!SILENT.test(node.type) && !node.directive) {
      const isSwitch = node.type === "SwitchStatement";
      const code = /^For/.test(node.type)
        ? (node.init ?? node.right ?? null)
        : (node.discriminant ?? node);
      const declared = /^(Variable|Class)Declaration/.test(node.type) ? declaredIn([node]) : [];
      const after = declared.length > 0 ? `;${statements(watches(scope, declared))}` : "";
      wrap(statement, `;${probe(isSwitch ? "test" : "step", node, code)};`, after);
      if (isFill(node)) wrap(statement, `${T}.fills++;try{`, `}finally{${T}.endFill()}`);
    }
    visit(node, scope);
  }

  /** The body of a loop or a branch. @param {Node} body @param {Scope} scope @param {Function} visit */
  function visitBody(body, scope, visit, /** @type {string[]} */ first = []) {
    wrap(body, `{${statements(first)}`, "}");
    visitStatement(body, scope, visit);
  }

  /** @param {Node} node @param {Scope} outer @param {Function} visit */
  function visitEach(node, outer, visit) {
    const names = declaredIn([node.left]);
    const scope = outer.block(node.left.kind === "var" ? [] : names);
    const first = watches(scope, names);
    if (node.type === "ForOfStatement" && !node.await)
      wrap(node.right, `${T}.each(${placeOf(node)},`, ")");
    else first.unshift(probe("test", node, null));
    visit(node.right, outer);
    visitBody(node.body, scope, visit, first);
  }

  /** @param {Node} node @param {Scope} outer @param {Function} visit */
  function visitFunction(node, outer, visit) {
    const ownName = node.id?.name ?? givenNames.get(node);
    // A short callback has no steps of its own, and its calls are only counted.
    if (node.expression && !ownName) {
      const arrow = text.original.lastIndexOf("=>", node.body.start) + "=>".length;
      wrap({ start: arrow, end: node.end }, `(${T}.rounds++,`, ")");
      return visit(node.body, outer);
    }
    const name = ownName || `line${lineOf(node)}`;
    const parameters = node.params.flatMap(namesIn);
    /** @type {Node[]} */
    const body = node.expression ? [] : node.body.body;
    const scope = new Scope(name, [...parameters, ...declaredIn(body)]);
    const isArrow = node.type === "ArrowFunctionExpression";
    if (!isArrow && contains(node.body, (it) => it.type === "ThisExpression"))
      parameters.push("this");
    const hasClosures = contains(node.body, (it) => it.type.includes("Function"));
    // The calls of a generator or an async function do not nest, so they are not recorded.
    const nests = !node.async && !node.generator;
    const enter = nests ? `${T}.enter(${JSON.stringify(name)},${hasClosures});try{` : "";
    const open = `;${enter}${statements(watches(scope, parameters))}`;
    const close = nests ? `}finally{${T}.leave()}` : "";
    if (node.expression) {
      // The body's own range leaves out brackets around it, so the new one starts at the arrow.
      const arrow = text.original.lastIndexOf("=>", node.body.start) + "=>".length;
      wrap(
        { start: arrow, end: node.end },
        `{${open}${probe("step", node.body)};return(`,
        `)${close}}`,
      );
      return visit(node.body, scope);
    }
    const start = body.findLast((it) => it.directive)?.end ?? node.body.start + 1;
    text.appendLeft(start, open);
    text.appendRight(node.body.end - 1, close);
    for (const statement of body) visitStatement(statement, scope, visit);
  }

  const top = new Scope("", declaredIn(tree.body));
  /** @type {Record<string, (node: Node, scope: Scope, visit: any) => void>} */
  const visitors = {
    Function: visitFunction,
    ForInStatement: visitEach,
    ForOfStatement: visitEach,
    Program(node, scope, visit) {
      const start = node.body.findLast((/** @type {Node} */ it) => it.directive)?.end ?? 0;
      text.appendLeft(start, `;${T}.watchGlobals(${JSON.stringify([...assigned])});`);
      for (const statement of node.body) visitStatement(statement, scope, visit);
    },
    BlockStatement(node, outer, visit) {
      const scope = outer.block(
        declaredIn(node.body.filter((/** @type {Node} */ it) => it.kind !== "var")),
      );
      for (const statement of node.body) visitStatement(statement, scope, visit);
    },
    SwitchStatement(node, scope, visit) {
      visit(node.discriminant, scope);
      for (const { consequent } of node.cases) {
        for (const statement of consequent) visitStatement(statement, scope, visit);
      }
    },
    IfStatement(node, scope, visit) {
      wrapTest(node.test, node);
      visit(node.test, scope);
      visitBody(node.consequent, scope, visit);
      if (node.alternate) visitBody(node.alternate, scope, visit);
    },
    WhileStatement(node, scope, visit) {
      wrapTest(node.test, node.test);
      visit(node.test, scope);
      visitBody(node.body, scope, visit);
    },
    DoWhileStatement: (node, scope, visit) => visitors.WhileStatement(node, scope, visit),
    ForStatement(node, outer, visit) {
      const names = node.init ? declaredIn([node.init]) : [];
      const scope = outer.block(node.init?.kind === "var" ? [] : names);
      // Each round has its own copy of a `let`, so it is watched anew before each test.
      const first = watches(scope, names);
      if (node.test) wrapTest(node.test, node, first);
      if (node.update) wrap(node.update, `(${probe("step", node, node.update)},`, ")");
      for (const part of [node.init, node.test, node.update]) if (part) visit(part, scope);
      visitBody(node.body, scope, visit, node.test ? [] : [...first, probe("test", node, null)]);
    },
    ClassBody(node, scope, visit) {
      // Only the class's own code can read its private fields.
      const fields = node.body
        .filter((/** @type {Node} */ it) => it.type === "PropertyDefinition" && !it.static)
        .filter((/** @type {Node} */ it) => it.key.type === "PrivateIdentifier")
        .map((/** @type {Node} */ { key }) => `${key.name}:this.#${key.name}`);
      const reader = `[${T}.privateFields](){return{${fields.join()}}};`;
      if (fields.length > 0) text.appendLeft(node.start + 1, reader);
      base.ClassBody?.(node, scope, visit);
    },
  };
  recursive(tree, top, visitors);
}
