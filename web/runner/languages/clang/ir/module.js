// LLVM IR as Clang prints it before any optimisation, read just far enough to add calls to it.
//
// Such IR is very regular. Every variable lives in memory, blocks come in source order under names
// like `if.then`, and each instruction carries its line and column. Macros, templates and `auto`
// are already resolved, so nothing here needs to understand C++.
//
//   if.then:
//     %1 = load i32, ptr %n, align 4, !dbg !31
//   !31 = !DILocation(line: 12, column: 9, scope: !20)

import { SOURCE_NAME } from "../compile/errors.js";

/** @typedef {Record<string, string>} Fields Of a metadata node; `kind` is its class, as "DIFile". */

/**
 * @typedef {object} Instruction
 * @property {string} text Without metadata. A label, as "if.then:", counts as an instruction.
 * @property {string} opcode "label" for a label, and "declare" for the place of a local variable.
 * @property {number} line 0 if it has none in the student's source.
 * @property {number} column
 * @property {string[]} before Instructions added before it.
 * @property {string[]} after
 */

/**
 * @typedef {object} OwnFunction One that the student wrote.
 * @property {string} header
 * @property {string} symbol As "@main".
 * @property {Fields} info Its DISubprogram.
 * @property {Instruction[]} body
 */

/** A local or global name, as `%x`, `@board` or `@"with spaces"`. */
export const NAME = String.raw`[%@](?:"[^"]*"|[\w.$-]+)`;

const ATTACHMENTS = /(, ![\w.]+ !\d+)+$| !dbg !\d+(?= \{$)/gm;
const GLOBAL = NAME.replace("%", "");
const GLOBAL_OR_STRING = new RegExp(`${GLOBAL}|"[^"]*"`, "g");
const CALLEE = new RegExp(`(${NAME})\\(`);

/** The bytes of a quoted string, in which `\0A` is a line feed, as text. @param {string} quoted */
export function unquote(quoted) {
  const binary = quoted
    .slice(1, -1)
    .replace(/\\(\\|..)/g, (_, code) =>
      code === "\\" ? code : String.fromCharCode(Number.parseInt(code, 16)),
    );
  return new TextDecoder().decode(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
}

/**
 * @param {Instruction} instruction
 * @returns {{callee: string, args: string[], result: string | undefined} | null}
 *   Each argument is its type, attributes and value, as "ptr noundef %x".
 */
export function callIn({ opcode, text }) {
  const match = opcode === "call" && CALLEE.exec(text);
  if (!match) return null;
  const args = splitList(text.slice(match.index + match[0].length, text.lastIndexOf(")")));
  return { callee: match[1], args, result: /^(\S+) = /.exec(text)?.[1] };
}

/** Splits at the commas outside brackets and quotes. @param {string} list */
export function splitList(list) {
  const items = [""];
  let depth = 0;
  for (const [piece] of list.matchAll(/"[^"]*"|, |./gs)) {
    if ("([{<".includes(piece)) depth++;
    if (")]}>".includes(piece)) depth--;
    if (piece === ", " && depth === 0) items.push("");
    else items[items.length - 1] += piece;
  }
  return list ? items : [];
}

/** "ptr noundef align 4 %x" gives "%x". A constant expression is kept whole. @param {string} argument */
export function operandOf(argument) {
  return (
    /\b(getelementptr|inttoptr|ptrtoint) .*|(?:[%@]"[^"]*"|\S+)$/.exec(argument)?.[0] ?? argument
  );
}

/** @param {OwnFunction} own */
export const isMain = ({ symbol }) => symbol === "@main" || symbol === "@__main_argc_argv";

/** @param {OwnFunction} own */
export const hasVariableArray = ({ body }) =>
  body.some(({ text }) => /= alloca .*, i32 [%\d]/.test(text));

/**
 * @param {OwnFunction} own
 * @returns {(instruction: Instruction) => string | null} The address of a load or store through a
 *   pointer or an index. Null for a plain variable's, which cannot be wrong.
 */
export function computedAddresses({ body }) {
  const variables = new Set(
    body.filter(({ opcode }) => opcode === "alloca").map(({ text }) => text.split(" ")[0]),
  );
  return ({ opcode, text }) => {
    if (opcode !== "load" && opcode !== "store") return null;
    const address = operandOf(splitList(text)[1]);
    return variables.has(address) || address[0] === "@" ? null : address;
  };
}

export class Module {
  /** @type {OwnFunction[]} */
  functions = [];
  /** @type {{text: string, symbol: string, info: Fields}[]} The student's global and static variables. */
  globals = [];
  /** @type {(string | OwnFunction | {text: string})[]} */
  #parts = [];
  /** @type {Map<string, string>} */
  #metadata = new Map();
  /** @type {Map<string, string>} */
  #strings = new Map();
  /** @type {Map<string, string>} */
  #substitutes = new Map();

  /** @param {string} ir */
  constructor(ir) {
    for (const [, id, text] of ir.matchAll(/^(!\d+) = (?:distinct )?(.*)/gm))
      this.#metadata.set(id, text);
    for (const [part] of ir.matchAll(/^define [\s\S]*?^\}$|^[^!;\n].*/gm)) this.#add(part);
  }

  /** @param {string | undefined} id As "!31". @returns {Fields} Empty if there is no such node. */
  node(id) {
    const text = this.#metadata.get(id ?? "") ?? "";
    const fields = [...text.matchAll(/(\w+): ("[^"]*"|[^,)]+)/g)].map(([, key, value]) => [
      key,
      value[0] === '"' ? unquote(value) : value,
    ]);
    return { kind: /^!(\w*)/.exec(text)?.[1] ?? "", ...Object.fromEntries(fields) };
  }

  /** @param {string | undefined} id Of a list, as `!{!4, !5}`. */
  nodes(id) {
    return (this.#metadata.get(id ?? "")?.match(/!\d+/g) ?? []).map((item) => this.node(item));
  }

  /** Whether the student wrote what a node describes. @param {Fields} info */
  isOwn(info) {
    return this.node(info.file).filename === SOURCE_NAME;
  }

  /** @param {string} symbol @returns {string | undefined} The string literal of that name. */
  string(symbol) {
    const quoted = this.#strings.get(symbol);
    return quoted && unquote(quoted);
  }

  /** @param {string} symbol */
  has(symbol) {
    return this.#parts.some(
      (part) =>
        typeof part === "string" &&
        /^(?:declare|define) .*?(@[\w.]+)\(|^(@[\w.]+) = /.exec(part)?.includes(symbol),
    );
  }

  /** @param {string} text Declarations or definitions. */
  append(text) {
    this.#parts.push(text);
  }

  /** Prints a constant wherever a global is named. @param {string} symbol @param {string} constant */
  substitute(symbol, constant) {
    this.#substitutes.set(symbol, constant);
  }

  /** Without the debug information, which would double the time that the back end takes. */
  toString() {
    return this.#parts
      .map((part) => {
        if (typeof part === "string") return part;
        if ("text" in part) return part.text;
        const lines = part.body.flatMap(({ before, text, after, opcode }) =>
          opcode === "declare" ? [...before, ...after] : [...before, text, ...after],
        );
        return [part.header, ...lines, "}"].join("\n");
      })
      .join("\n")
      .replace(GLOBAL_OR_STRING, (token) => this.#substitutes.get(token) ?? token);
  }

  /** @param {string} part A function, or one line outside any. */
  #add(part) {
    const [header] = part.split("\n", 1);
    const attached = this.node(/ !dbg (!\d+)( \{)?$/.exec(header)?.[1]);
    const info = attached.var ? this.node(attached.var) : attached;
    const text = part.replace(/^ +#dbg_.*\n/gm, "").replace(ATTACHMENTS, "");
    const symbol = new RegExp(GLOBAL).exec(header)?.[0] ?? "";
    const literal = /^@\.str[.\d]* = .* c("[^"]*")/.exec(header);
    if (literal) this.#strings.set(symbol, literal[1]);

    if (!info.name || !this.isOwn(info) || info.flags?.includes("Artificial")) {
      this.#parts.push(text);
    } else if (attached.var) {
      const global = { text, symbol, info };
      this.globals.push(global);
      this.#parts.push(global);
    } else {
      const lines = part.slice(header.length).match(/^ +switch [\s\S]*?^ +\].*|^[^}\n].*/gm) ?? [];
      const body = lines.map((line) => this.#instruction(line));
      const own = { header: header.replace(ATTACHMENTS, ""), symbol, info, body };
      this.functions.push(own);
      this.#parts.push(own);
    }
  }

  /** @param {string} source @returns {Instruction} */
  #instruction(source) {
    const place = this.node(/, !dbg (!\d+)/.exec(source)?.[1]);
    const isOwn = place.scope && this.isOwn(this.node(place.scope));
    const text = source
      .replace(/ +; preds = .*/, "")
      .replace(ATTACHMENTS, "")
      .trim();
    let opcode = /^(?:\S+ = )?(?:tail )?(?:#dbg_)?(\w+)/.exec(text)?.[1] ?? "";
    if (source[0] !== " ") opcode = "label";
    const [line, column] = isOwn ? [Number(place.line), Number(place.column ?? 0)] : [0, 0];
    return { text, opcode, line, column, before: [], after: [] };
  }
}
