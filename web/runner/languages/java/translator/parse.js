// Source text to a tree of plain nodes. The kinds are those of @lezer/java's grammar.
import { parser } from "@lezer/java";
import { fail, unsupported } from "./rejection.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Constant, Value } from "./conversions.js" */
/** @import { Local } from "./scope.js" */

export class Node {
  /** @type {Node[]} Without comments, punctuation and the keywords that the kind implies. */
  children = [];
  /** @type {Local | undefined} The variable that it names or declares. Noted for flow.js. */
  local;
  /** @type {Constant | undefined} Its value, if it is a constant expression. Likewise. */
  constant;
  /** @type {Node | undefined} The statement that it jumps to. Likewise. */
  target;
  /** @type {Value | undefined} In a node that stands for code already translated. */
  value;

  /** @param {string} kind @param {string} text @param {number} line @param {number} offset */
  constructor(kind, text, line, offset) {
    this.kind = kind;
    this.text = text;
    this.line = line;
    this.offset = offset;
    this.lastLine = line;
    this.column = 0;
  }

  /** @param {string} kind */
  find(kind) {
    return this.children.find((child) => child.kind === kind);
  }

  /** A child that the grammar requires. @param {string} kind */
  get(kind) {
    return /** @type {Node} */ (this.find(kind));
  }

  /** @param {string[]} kinds */
  all(...kinds) {
    return this.children.filter((child) => kinds.includes(child.kind));
  }

  get last() {
    return this.children[this.children.length - 1];
  }

  /** @param {string} modifier */
  has(modifier) {
    return this.find("Modifiers")?.find(modifier) !== undefined;
  }

  /** @returns {Node} */
  get unwrapped() {
    return this.kind === "ParenthesizedExpression" ? this.children[0].unwrapped : this;
  }
}

const DROPPED = new Set(
  `( ) { } [ ] . , : LineComment BlockComment Annotation if else while do for
  switch case break continue return throw yield try catch finally assert instanceof`.split(/\s+/),
);
const WITH_SEMICOLONS = /^(If|While|Do|For|EnhancedFor|Labeled)Statement$|^ForSpec$/;

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** Replaces matches in code only. @param {string} text @param {RegExp} pattern @param {(match: string) => string} replace */
function replaceInCode(text, pattern, replace) {
  const either = new RegExp(`(${COMMENT_OR_LITERAL.source})|${pattern.source}`, "g");
  return text.replace(either, (match, skipped) => skipped ?? replace(match));
}

/** The grammar can take the end of `Map<A, List<B>> m` for a shift. @param {string} source */
function separateTypeBrackets(source) {
  return replaceInCode(source, /<[\w\s.,?<>[\]$\u00a1-\uffff]*>>/, (match) =>
    match.includes("<<") || match.split("<").length < 3 ? match : match.replace(/>(?=>)/g, "> "),
  );
}

/**
 * The grammar also misreads three things that are valid Java. It is given a disguised copy of the
 * same length, and nodes take their text from the original.
 * - `int to`: the words of module declarations are reserved everywhere.
 * - `(N) - 1` is read as a cast, because N is a capital.
 * - `yield (a + b) % 4` is read as a call. `throw` has the same shape and length.
 * @param {string} source
 */
function disguise(source) {
  const moduleWord = /\b(?:to|with|uses|opens|exports|requires|provides|transitive)\b/;
  let text = replaceInCode(source, moduleWord, (word) => `_${word.slice(1)}`);
  text = replaceInCode(text, /\([\w\s.]+\)(?=\s*[-+])/, (name) => name.replace(/[A-Z]/g, "_"));
  return replaceInCode(text, /\byield(?=\s*[-+(])/, () => "throw");
}

/** @param {string} original @returns {Node} */
export function parse(original) {
  const source = separateTypeBrackets(original.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  const lines = new Uint32Array(source.length + 1).fill(1);
  for (let i = 0; i < source.length; i++) lines[i + 1] = lines[i] + Number(source[i] === "\n");
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];

  /** @param {SyntaxNode} error @returns {never} */
  function refuse({ from, to }) {
    if (/\\u/.test(source.replace(new RegExp(COMMENT_OR_LITERAL, "g"), ""))) {
      unsupported({ line: lines[from] }, "java.unsupported.syntax", "\\u");
    }
    if (to > from) {
      fail({ line: lines[from] }, "java.error.unexpected", source.slice(from, to).slice(0, 20));
    }
    // Something is missing, most often a semicolon, so the place is the end of the code before.
    const before = source
      .slice(0, from)
      .replace(new RegExp(COMMENT_OR_LITERAL, "g"), (text) =>
        text[0] === "/" ? text.replace(/./g, " ") : text,
      )
      .trimEnd();
    const lastWords = before.slice(before.lastIndexOf("\n") + 1).trim();
    fail({ line: lines[before.length] }, "java.error.incomplete", lastWords.slice(-30));
  }

  /** @param {SyntaxNode} syntax */
  function convert(syntax) {
    if (syntax.type.isError) refuse(syntax);
    const text = source.slice(syntax.from, syntax.to);
    const isYield = syntax.name === "ThrowStatement" && text.startsWith("yield");
    const kind = isYield ? "YieldStatement" : syntax.name;
    const node = new Node(kind, text, lines[syntax.from], syntax.from);
    node.lastLine = lines[syntax.to];
    node.column = syntax.from - lineStarts[node.line - 1] + 1;
    for (let child = syntax.firstChild; child; child = child.nextSibling) {
      if (child.name === "," && child.prevSibling?.name === ",") refuse(child);
      if (DROPPED.has(child.name) || (child.name === ";" && !WITH_SEMICOLONS.test(kind))) continue;
      node.children.push(convert(child));
    }
    return node;
  }

  return convert(parser.parse(disguise(source)).topNode);
}
