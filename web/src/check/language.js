// Guesses the language of a pasted solution.

/** @typedef {"python" | "javascript" | "cpp" | "c" | "java"} SourceLanguage */

// Comments and strings of any of the languages: they may hold anything, even another solution.
// Python's `a // b` goes too, which only costs the rest of that line.
const PROSE =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?(?:\*\/|$)|`[^`]*`|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|#(?!include *[<"]).*/g;

/** The language with the most signs wins. @type {[SourceLanguage, RegExp[]][]} */
const SIGNS = [
  ["c", [/#include/, /\b(int|void) +main *\((?!.{0,9}String)/, /(^|[^.\w])(scanf|printf) *\(/]],
  [
    "java",
    [
      /\bimport +java\./,
      /\bstatic +void\b.{0,20}\( *(final +)?String/,
      /\bSystem\.(in|out)\b/,
      /\bpublic +(class|static)\b/,
    ],
  ],
  [
    "javascript",
    [
      /\brequire *\(|\bfrom *;|\bimport\b.{1,99}\bfrom\b/,
      /\b(console\.log|process\.(std|exit|platform))/,
      /\b(const|let|var) +(\w+ *[=,]|[[{])/,
      /\bfunction\b[ \w]{0,99}\(|=>|[=!]==/,
    ],
  ],
  [
    "python",
    [
      /^(from +[\w.]+ +import\b|import +[\w, ]+$)/m,
      /^[ \t]*(def|if|elif|while|for)\b.*: *$/m,
      /(^|[^.\w])print *\(/,
      /\binput *\( *\)|\bsys\.|\b(open|int) *\(|\bin +range\b/,
    ],
  ],
];

const CPP_SIGN =
  /\busing +namespace\b|::|\b(cin|cout)\b|#include *<(bits\/|\w+>)|\b(template|nullptr)\b/;

// Far more than any solution, and little enough to scan on each keystroke.
const SCANNED_LENGTH = 50_000;

/** @param {string} source @returns {SourceLanguage | null} */
export function detectLanguage(source) {
  const code = source.slice(0, SCANNED_LENGTH).replace(PROSE, "");
  const scores = SIGNS.map(([, signs]) => signs.filter((sign) => sign.test(code)).length);
  const best = Math.max(...scores);
  if (best === 0) return null;
  const [language] = SIGNS[scores.indexOf(best)];
  return language === "c" && CPP_SIGN.test(code) ? "cpp" : language;
}
