// Turns the types in Clang's debug information into the layouts that trace/values.js reads.

/** @import { Fields, Module } from "./module.js" */

/**
 * @typedef {"unknown" | "signed" | "unsigned" | "bool" | "char" | "float" | "enum"
 *   | "pointer" | "reference" | "array" | "struct" | "tuple"
 *   | "string" | "vector" | "bits" | "bitset" | "deque" | "list" | "tree" | "hash"} Kind
 */

/**
 * @typedef {object} Type
 * @property {Kind} kind
 * @property {number} size In bytes. 0 if it is not constant.
 * @property {number} align
 * @property {boolean} isFlat Whether the value lies wholly within its own bytes.
 * @property {Type[]} items What it points to or holds: one type, or a map's key and value.
 * @property {Field[]} fields
 * @property {number} [count] Of an array or a bitset.
 * @property {string} [countIn] The id of the hidden variable that holds an array's count.
 * @property {Record<string, string>} [names] An enum's, by value.
 */

/** @typedef {{name: string, offset: number, type: Type, bits?: {from: number, count: number}}} Field */

/** @type {Map<string, Kind>} */
const CONTAINERS = new Map([
  ["vector", "vector"],
  ["deque", "deque"],
  ["list", "list"],
  ["set", "tree"],
  ["multiset", "tree"],
  ["map", "tree"],
  ["multimap", "tree"],
  ["unordered_set", "hash"],
  ["unordered_multiset", "hash"],
  ["unordered_map", "hash"],
  ["unordered_multimap", "hash"],
  ["unique_ptr", "reference"],
  ["shared_ptr", "reference"],
]);
/** Classes whose value is that of their first field. */
const WRAPPERS = new Set(["array", "queue", "stack", "priority_queue"]);
const ALIASES = /typedef|const_type|volatile_type|restrict_type|atomic_type|template_alias/;
const POINTER_SIZE = 4;

/** @param {Kind} kind @param {number} size @param {Partial<Type>} [details] @returns {Type} */
function makeType(kind, size, details = {}) {
  return { kind, size, align: size || 1, isFlat: true, items: [], fields: [], ...details };
}

/** @param {Fields} node @returns {Kind} */
function kindOfBasic({ name, encoding }) {
  if (name === "char") return "char";
  if (encoding === "DW_ATE_boolean") return "bool";
  if (encoding === "DW_ATE_float") return "float";
  return encoding.startsWith("DW_ATE_signed") ? "signed" : "unsigned";
}

export class Types {
  #module;
  /** @type {Map<string | undefined, Type>} */
  #known = new Map();

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {string | undefined} id A metadata node's. @returns {Type} */
  of(id) {
    const known = this.#known.get(id);
    if (known) return known;
    const node = this.#module.node(id);
    if (ALIASES.test(node.tag ?? "")) return this.of(node.baseType);
    // Known before it is filled in, since a list's node points to its own type.
    const type = makeType("unknown", 0);
    this.#known.set(id, type);
    return Object.assign(type, this.#build(node, Number(node.size ?? 0) / 8));
  }

  /** @param {Fields} node @param {number} size @returns {Type} */
  #build(node, size) {
    if (node.kind === "DIBasicType" && node.encoding && size <= 8)
      return makeType(kindOfBasic(node), size);
    switch (node.tag?.replace("DW_TAG_", "")) {
      case "pointer_type":
        return this.#indirect("pointer", POINTER_SIZE, [node.baseType]);
      case "reference_type":
      case "rvalue_reference_type":
        return this.#indirect("reference", POINTER_SIZE, [node.baseType]);
      case "enumeration_type": {
        const names = this.#module.nodes(node.elements).map(({ name, value }) => [value, name]);
        return makeType("enum", size, { names: Object.fromEntries(names) });
      }
      case "array_type":
        return this.#module.nodes(node.elements).reduceRight(arrayOf, this.of(node.baseType));
      case "structure_type":
      case "class_type":
      case "union_type":
        return this.#module.isOwn(node)
          ? this.#ownClass(node, size)
          : this.#libraryClass(node, size);
      default:
        return makeType("unknown", size);
    }
  }

  /** @param {Kind} kind @param {number} size @param {string[]} items */
  #indirect(kind, size, items) {
    return makeType(kind, size, {
      align: POINTER_SIZE,
      isFlat: false,
      items: items.map((id) => this.of(id)),
    });
  }

  /** @param {Kind} kind @param {number} size @param {Field[]} fields */
  #record(kind, size, fields) {
    const align = Math.max(1, ...fields.map(({ type }) => type.align));
    return makeType(kind, size, { align, fields, isFlat: fields.every(({ type }) => type.isFlat) });
  }

  /** @param {Fields} node @param {number} size */
  #ownClass(node, size) {
    const isLambda = node.tag === "DW_TAG_class_type" && !node.name;
    const fields = isLambda ? [] : this.#fieldsOf(node);
    return this.#record(fields.length > 0 ? "struct" : "unknown", size, fields);
  }

  /** @param {Fields} node @param {number} size @returns {Type} */
  #libraryClass(node, size) {
    const name = node.name ?? "";
    const template = name.split("<")[0];
    const parameters = this.#module.nodes(node.templateParams);
    if (name.startsWith("basic_string<char,"))
      return this.#indirect("string", 3 * POINTER_SIZE, []);
    if (name.startsWith("vector<bool,")) return this.#indirect("bits", size, []);
    if (parameters.length === 0) return makeType("unknown", size);
    if (template === "bitset")
      return makeType("bitset", size, { align: 4, count: Number.parseInt(name.slice(7), 10) });
    if (template === "pair") return this.#record("tuple", size, this.#fieldsOf(node));
    if (template === "tuple") return this.#record("tuple", size, this.#leavesOf(node));
    if (WRAPPERS.has(template))
      return { ...(this.#fieldsOf(node)[0]?.type ?? makeType("unknown", 0)), size };
    const kind = CONTAINERS.get(template);
    if (!kind) return makeType("unknown", size, { align: POINTER_SIZE });
    const items = parameters.slice(0, template.endsWith("map") ? 2 : 1).map(({ type }) => type);
    return this.#indirect(kind, size, items);
  }

  /** libc++ keeps a tuple's items in base classes of its one field. @param {Fields} tuple */
  #leavesOf(tuple) {
    const base = this.#module.nodes(tuple.elements).find(({ tag }) => tag === "DW_TAG_member");
    return this.#fieldsOf(this.#unaliased(base?.baseType));
  }

  /** @param {string | undefined} id @returns {Fields} */
  #unaliased(id) {
    const node = this.#module.node(id);
    return ALIASES.test(node.tag ?? "") ? this.#unaliased(node.baseType) : node;
  }

  /** With those of base classes and of anonymous unions. @param {Fields} node @returns {Field[]} */
  #fieldsOf(node, start = 0) {
    return this.#module.nodes(node.elements).flatMap((member) => {
      const isBase = member.tag === "DW_TAG_inheritance";
      if (!isBase && member.tag !== "DW_TAG_member") return [];
      if (/StaticMember|Artificial|Virtual/.test(member.flags ?? "")) return [];
      const bitOffset = Number(member.offset ?? 0);
      const offset = start + Math.floor(bitOffset / 8);
      if (isBase || !member.name) return this.#fieldsOf(this.#unaliased(member.baseType), offset);
      const field = { name: member.name, offset, type: this.of(member.baseType) };
      const bits = { from: bitOffset % 8, count: Number(member.size) };
      return [member.flags?.includes("BitField") ? { ...field, bits } : field];
    });
  }
}

/** @param {Type} item @param {Fields} range One dimension. */
function arrayOf(item, { count = "0" }) {
  const details = { align: item.align, items: [item] };
  if (count[0] === "!") return makeType("array", 0, { ...details, isFlat: false, countIn: count });
  const length = Math.max(0, Number(count));
  return makeType("array", length * item.size, { ...details, isFlat: item.isFlat, count: length });
}
