// The library as the translator sees it: classes and members read from the signatures in library/.
import { definitions } from "../library/index.js";
import {
  arrayOf,
  ClassInfo,
  classType,
  PRIMITIVES,
  TEXT,
  Type,
  upperBound,
  VOID,
} from "./types.js";

/** @import { Member } from "../library/define.js" */

/** @type {Map<string, ClassInfo>} By simple name. */
export const libraryClasses = new Map();

/** @param {string} name @param {Type[]} [args] */
export function libraryType(name, args) {
  const info = libraryClasses.get(name);
  if (!info) throw new Error(`The library has no ${name}`);
  return classType(info, args);
}

/** Splits `Map<K, V>, int` at the outer commas. @param {string} text */
function splitList(text) {
  const items = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number(letter === "<") - Number(letter === ">");
    if (letter === "," && depth === 0) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** @param {string} text @param {Type[]} variables @returns {Type} */
function readType(text, variables) {
  const array = /^(.*)(\[\]\??|\.\.\.)$/.exec(text);
  if (array) return arrayOf(readType(array[1], variables));
  const [, name, args = ""] = /^(\w+)(?:<(.*)>)?\??$/.exec(text) ?? [];
  const plain = [...variables, ...PRIMITIVES, VOID, TEXT].find((type) => type.name === name);
  return plain ?? libraryType(name, readTypes(args, variables));
}

/** @param {string} text @param {Type[]} variables */
function readTypes(text, variables) {
  return splitList(text).map((item) => readType(item, variables));
}

/** @param {string} text */
function newVariables(text) {
  return splitList(text).map((name) => new Type(name, { bound: libraryType("Object") }));
}

/** @param {ClassInfo} owner @param {Member} member */
function addMember(owner, member) {
  const { name, js, isStatic } = member;
  const typeParameters = newVariables(member.typeParameters);
  const variables = [...typeParameters, ...owner.typeParameters];
  const type = readType(member.type || "void", variables);
  if (member.parameters === undefined) {
    const { constant } = member;
    owner.fields.set(name, { name, js, type, owner, isStatic, isFinal: isStatic, constant });
    return;
  }
  owner.methods.push({
    ...member,
    owner,
    typeParameters,
    returns: type,
    parameters: readTypes(member.parameters, variables),
    throws: readTypes(member.throws, variables),
    acceptsNull: splitList(member.parameters).map((parameter) => parameter.endsWith("?")),
    isVarargs: member.parameters.endsWith("..."),
  });
}

for (const { kind, name, binaryName, isOpen, isAbstract } of definitions) {
  const info = new ClassInfo(kind, name, binaryName, `J.${name}`);
  libraryClasses.set(name, Object.assign(info, { isOpen, isAbstract }));
  const outer = /(\w+)\$/.exec(binaryName);
  if (outer) libraryClasses.get(outer[1])?.classes.set(name, info);
}
for (const { name, typeParameters, supertypes, members } of definitions) {
  const info = /** @type {ClassInfo} */ (libraryClasses.get(name));
  info.typeParameters = newVariables(typeParameters);
  info.supertypes = readTypes(supertypes, info.typeParameters);
  if (name !== "Object" && info.supertypes[0]?.info?.kind !== "class") {
    info.supertypes.unshift(libraryType("Object"));
  }
  for (const member of members) addMember(info, member);
}

export const OBJECT = libraryType("Object");
export const STRING = libraryType("String");

const BOXES = "Boolean Character Byte Short Integer Long Float Double"
  .split(" ")
  .map((name) => libraryType(name));

/** `Integer` for `int`, and any other type itself. @param {Type} type */
export const boxed = (type) => BOXES[PRIMITIVES.indexOf(type)] ?? type;

/** `int` for `Integer`, and any other type itself. @param {Type} type */
export const unboxed = (type) =>
  PRIMITIVES[BOXES.findIndex((box) => box.info === upperBound(type).info)] ?? type;
