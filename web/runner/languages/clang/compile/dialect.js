// Adapts a program written for GCC on 64-bit Linux, or in Visual Studio, to Clang on 32-bit
// WebAssembly, as far as that can be done before the compiler has seen it.

import { includesOf, replaceTokens, withoutComments } from "./source.js";

const WINDOWS_HEADER = /^(pch|stdafx|windows|conio|tchar)\.h$/i;

const RENAMED = new Map([
  ["gets", "__judge_gets"],
  ["__gcd", "__judge_gcd"],
  ["__lg", "__judge_lg"],
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["atol", "atoll"],
  ["labs", "llabs"],
  ["stol", "stoll"],
  ["strtol", "strtoll"],
  ["__builtin_clzl", "__builtin_clzll"],
  ["__builtin_ctzl", "__builtin_ctzll"],
  ["__builtin_popcountl", "__builtin_popcountll"],
]);

/** `long` has 64 bits on a judge and 32 here: it becomes `long long`, as do `1L` and `%ld`. */
function widenLong(/** @type {string} */ source) {
  const code = withoutComments(source);
  return replaceTokens(source, (token, offset) => {
    if (token === "long") {
      const isPaired =
        /\b(long|double)(\s+(unsigned|signed|int|const))*\s+$/.test(code.slice(0, offset)) ||
        /^long(\s+(unsigned|signed|int|const))*\s+(long|double)\b/.test(code.slice(offset));
      return isPaired ? token : "long long";
    }
    if (token[0] === '"') return token.replace(/%%|(%[-+ #*.\d]*l)(?=[diuxXo])/g, lengthen);
    return token.replace(/^((?:0x[\da-f']+|[\d']+))(l)$/i, "$1$2$2");
  });
}

/** @param {string} match @param {string | undefined} conversion */
function lengthen(match, conversion) {
  return conversion ? `${conversion}l` : match;
}

/** @param {string} source */
export function looksLikeCpp(source) {
  const isCppHeader = (/** @type {{name: string}} */ { name }) => /^\w+$|\+\+/.test(name);
  return (
    includesOf(source).some(isCppHeader) || /\busing\s+namespace\b/.test(withoutComments(source))
  );
}

/** core/source/habits.cpp warns of what a judge would refuse. @param {string} source */
export function adapt(source) {
  return {
    source: replaceTokens(widenLong(source), (token) => RENAMED.get(token) ?? token),
    emptyHeaders: includesOf(source)
      .map(({ name }) => name)
      .filter((name) => WINDOWS_HEADER.test(name)),
  };
}
