// The table of languages, and telling which one a pasted solution is in.

/**
 * @typedef {object} Language
 * @property {string} id As stored, and as the editor names its grammar.
 * @property {string} name
 * @property {"python" | "javascript" | "clang" | "java"} folder In runner/languages/.
 * @property {string} file What to call the source in a terminal.
 * @property {RegExp} extension
 * @property {RegExp[]} signs Of code without comments and strings. The most signs win.
 */

const C_SIGNS = [
  /#include/,
  /\b(int|void) +main *\((?!.{0,9}String)/,
  /(^|[^.\w])(scanf|printf) *\(/,
];

/** @type {Language[]} On a tie the first wins, so C comes before C++. */
export const LANGUAGES = [
  { id: "c", name: "C", folder: "clang", file: "solution.c", extension: /\.c$/i, signs: C_SIGNS },
  {
    id: "cpp",
    name: "C++",
    folder: "clang",
    file: "solution.cpp",
    extension: /\.(cpp|cc|cxx|c\+\+)$/i,
    signs: [
      ...C_SIGNS,
      /\busing +namespace\b|\bstd::|\b(cin *>>|cout *<<|template *<|nullptr\b)|#include *<(bits\/|\w+>)/,
    ],
  },
  {
    id: "java",
    name: "Java",
    folder: "java",
    file: "Main.java",
    extension: /\.java$/i,
    signs: [
      /\bimport +java\./,
      /\bstatic +void\b.{0,20}\( *(final +)?String/,
      /\bSystem\.(in|out)\b/,
      /\bpublic +(class|static)\b/,
    ],
  },
  {
    id: "javascript",
    name: "JavaScript",
    folder: "javascript",
    file: "solution.js",
    extension: /\.[cm]?js$/i,
    signs: [
      /\brequire *\(|\bfrom *;|\bimport\b.{1,99}\bfrom\b/,
      /\b(console\.log|process\.(std|exit|platform))/,
      /\b(const|let|var) +(\w+ *[=,]|[[{])/,
      /\bfunction\b[ \w]{0,99}\(|=>|[=!]==/,
    ],
  },
  {
    id: "python",
    name: "Python",
    folder: "python",
    file: "solution.py",
    extension: /\.py$/i,
    signs: [
      /^(from +[\w.]+ +import\b|import +[\w, ]+$)/m,
      /^[ \t]*(def|if|elif|while|for)\b.*: *$/m,
      /(^|[^.\w])print *\(/,
      /\binput *\( *\)|\bsys\.|\b(open|int) *\(|\bin +range\b/,
    ],
  },
];

/** In place of a language's id: one that the page cannot run. */
export const OTHER = "other";

/** Kotlin, Swift, Go, Rust, C# and Ruby, which would otherwise pass for a language above. */
const OTHER_SIGN =
  /^\s*(private +)?(fun|func|fn) +\w+ *\(|^import +Foundation|^using +System|\bConsole\.Write|readLine\(\)!|\bgets\.(to_i|split|chomp)/m;

// Comments and strings of any of the languages: they may hold anything, even another solution.
// Python's `a // b` goes too, which only costs the rest of that line. A Markdown fence is matched
// first, so that it does not open a template string.
const COMMENT_OR_STRING =
  /^ *```.*|"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?(?:\*\/|$(?!\n))|`[^`]*`|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|#if +0\b[\s\S]*?#endif|#(?! *(?:include *[<"]|define |pragma |ifn?def |endif)).*/gm;

/** @param {string} source Gives it back with only the line breaks of its comments and strings. */
export const withoutComments = (source) =>
  source.replace(COMMENT_OR_STRING, (found) =>
    /^ *```/.test(found) ? found : found.replace(/[^\n]+/g, ""),
  );

// Far more than any solution, and little enough to scan on each keystroke.
const SCANNED_LENGTH = 50_000;

/** @type {(source: string) => string | null} A language's id, OTHER, or null if it is no code. */
export function detectLanguage(source) {
  const code = withoutComments(source.slice(0, SCANNED_LENGTH));
  if (OTHER_SIGN.test(code)) return OTHER;
  const scores = LANGUAGES.map(({ signs }) => signs.filter((sign) => sign.test(code)).length);
  const best = Math.max(...scores);
  return best === 0 ? null : LANGUAGES[scores.indexOf(best)].id;
}

/** @param {{source: string, language: string}} solution */
export const languageIdOf = ({ source, language }) => language || detectLanguage(source);

/** @param {{source: string, language: string}} solution Undefined unless the page can run it. */
export function languageOf(solution) {
  const wanted = languageIdOf(solution);
  return LANGUAGES.find(({ id }) => id === wanted);
}

/** @param {string} fileName */
export const languageOfFile = (fileName) => LANGUAGES.find((it) => it.extension.test(fileName));
