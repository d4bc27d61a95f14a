// Globals whose names the standard library has too.
//
// libc++'s headers include more of one another than GCC's do. After `#include <iostream>` and
// `using namespace std`, a global `rotate` is fine on a judge and ambiguous here, whereas a global
// `time` fails on both. The first kind is repaired, and the second is the student's error.

import { includesOf, offsetOf, wordAt } from "./source.js";

/** @import { CompileError } from "./errors.js" */

const UTILITY = "begin end forward get move pair swap tuple";
const CONTAINER = `${UTILITY} advance copy distance equal fill max min next prev`;
const STDLIB = "abs div exit free rand random select system";
const MATH = "ceil exp floor gamma j0 j1 jn log pow remainder round sin y0 y1 yn";
const STRING = `${CONTAINER} ${STDLIB} greater hash less minus plus ref remove rename string`;
const STREAM = `${STRING} clock dec ends fixed flush hex left oct right time ws`;

/** Likely names of variables that each header of GCC 12 declares, under every standard. */
const GCC_NAMES = new Map([
  [
    "algorithm",
    `${CONTAINER} ${STDLIB} count find merge remove replace reverse rotate search sort unique`,
  ],
  ["cmath", `${STDLIB} ${MATH}`],
  ["cstdio", "remove rename"],
  ["cstdlib", STDLIB],
  ["cstring", "index"],
  ["ctime", "clock time"],
  ["deque", `${CONTAINER} deque`],
  ["fstream", STREAM],
  ["iostream", STREAM],
  ["list", `${CONTAINER} list`],
  ["map", `${CONTAINER} array map`],
  ["math.h", MATH],
  ["memory.h", "index"],
  ["queue", `${CONTAINER} deque queue vector`],
  ["set", `${CONTAINER} set`],
  ["sstream", STREAM],
  ["stack", `${CONTAINER} deque stack`],
  ["stdio.h", "remove rename"],
  ["stdlib.h", STDLIB],
  ["string", STRING],
  ["string.h", "index"],
  ["time.h", "clock time"],
  ["utility", UTILITY],
  ["vector", `${CONTAINER} vector`],
]);

/**
 * @typedef {object} Clash
 * @property {string} name
 * @property {number} line Where the student declares it.
 * @property {number | null} use The offset of an ambiguous use. Null if the declaration itself fails.
 */

/** @param {CompileError} error @param {string} source @returns {Clash | null} */
export function clashIn(error, source) {
  const isLibrary = error.notes.some(
    ({ isOwn, text }) => !isOwn && /^previous de|hidden by|found by name lookup/.test(text),
  );
  if (!error.isOwn || !isLibrary) return null;
  const name = /^reference to '(\w+)' is ambiguous/.exec(error.text)?.[1];
  if (!name) return { name: wordAt(source, offsetOf(source, error)), line: error.line, use: null };

  const declaration = error.notes.find(({ isOwn, text }) => isOwn && text.includes("name lookup"));
  const macros = error.notes.filter(({ isOwn, text }) => isOwn && text.startsWith("expanded from"));
  const use = [error, ...macros]
    .map((place) => offsetOf(source, place))
    .find((offset) => wordAt(source, offset) === name);
  return declaration && use !== undefined ? { name, line: declaration.line, use } : null;
}

/** @param {string} name @param {string} source */
export function clashesOnJudge(name, source) {
  const headers = includesOf(source).map((header) => header.name);
  const lists = headers.includes("bits/stdc++.h")
    ? [...GCC_NAMES.values()]
    : headers.map((header) => GCC_NAMES.get(header) ?? "");
  return lists.some((list) => list.split(" ").includes(name));
}
