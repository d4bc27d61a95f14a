// Translates a source file into the body of a JavaScript function `($, J)`, where `$` is
// runtime/support.js and `J` holds the library's classes. Calling it defines the student's classes
// and gives a function that runs the program, each time with fresh statics, under a tracer or null.
import { classCode, resetCode } from "./classes.js";
import { CLASS_KINDS, declareAll, SourceClass } from "./declarations.js";
import { checkModifiers } from "./modifiers.js";
import { parse } from "./parse.js";
import { fail, unsupportedSyntax } from "./rejection.js";
import { Unit } from "./scope.js";
import { ancestors, descriptor, VOID } from "./types.js";

/** @import { Node } from "./parse.js" */

/** @param {Node} program @param {Unit} unit */
function declareFile(program, unit) {
  const { imports } = unit;
  for (const node of program.children) {
    const isLate = imports.ownClasses.size > 0;
    if (node.kind === "PackageDeclaration" && node === program.children[0]) {
      imports.packageName = node.last.text.replace(/\s/g, "");
    } else if (node.kind === "ImportDeclaration" && !isLate) {
      imports.add(node);
    } else if (node.kind in CLASS_KINDS) {
      const info = new SourceClass(node, unit, null);
      if (imports.ownClasses.has(info.name)) fail(node, "java.error.duplicate", info.name);
      imports.ownClasses.set(info.name, info);
      unit.classes.push(...info.family);
    } else if (node.kind === "AnnotationTypeDeclaration") {
      unsupportedSyntax(node);
    } else {
      fail(node, "java.error.unexpected", node.text.split("\n")[0].slice(0, 20));
    }
  }
  const [, secondPublic] = program.children.filter((node) => node.has("public"));
  if (secondPublic) fail(secondPublic, "java.error.two-public");
  imports.check();
  declareAll(unit.classes);
}

/** A judge would start Main; failing that, the public class is the best guess. @param {Unit} unit */
function findMain({ classes }) {
  /** @param {SourceClass} info */
  const rank = (info) =>
    (info.name === "Main" ? 0 : 1) * 2 + (info.node.has("public") && !info.outer ? 0 : 1);
  const main = [...classes]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((info) => info.methods)
    .filter(({ name, parameters }) => name === "main" && descriptor(parameters) === "String[]")
    .find(({ isStatic, returns, node }) => isStatic && returns === VOID && node?.has("public"));
  return main ?? fail({ line: null }, "java.error.no-main");
}

/** @param {string} source @param {boolean} isTraced */
export function translate(source, isTraced) {
  const unit = new Unit(isTraced);
  const program = parse(source);
  checkModifiers(program);
  declareFile(program, unit);
  const definitions = [];
  // The list grows as local records and enums are met.
  for (const info of unit.classes) {
    definitions.push({
      depth: ancestors(info.type).length,
      code: `const ${info.js} = ${classCode(info)};`,
    });
  }
  definitions.sort((a, b) => a.depth - b.depth);
  const main = findMain(unit);
  const classes = definitions.map(({ code }) => code).join("\n");
  const resets = unit.classes.map(resetCode).join("\n");
  return `"use strict"; let T, fuel = 0;
    ${classes}
    return (tracer) => { T = tracer; ${resets} ${main.owner.js}.${main.js}([]); };`;
}
