// Takes a program out of what it was pasted with: a Markdown fence, or a whole blog post.
//
// A program that stands alone must come through untouched, even with a stray sentence in it, since
// that sentence is its compile error. So a stretch of code is taken only if it looks complete (it
// reads and it prints), and what is left behind is prose, or code set off by several lines of prose.

import { detectLanguage, withoutComments } from "../languages.js";

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const FENCE = /^ {0,3}(```|~~~)/;

const READS =
  /\b(input|stdin|scanf(_s)?|cin|System\.in|open *\(|readFileSync|readline|getchar|Scanner|BufferedReader|ifstream)/;
const PRINTS = /\b(print(f|ln)?|cout|console\.log|write|puts)\b/;

const SENTENCE = /[가-힣] +[가-힣]|[가-힣][.?!]\s*$|^[A-Z][a-z']*( [\w',]+){3,}|^\W*https?:/;
const STATEMENT =
  /[;{}]\s*$|^\s*(#|@\w|(import|from|package|using|def|class|if|elif|else|for|while|try|except|finally|return|del|global|struct|public|static|const|let|var)\b)/;
const EXPRESSION = /^\s|[=(]|^[)\]]|[,+\\]\s*$/;

/** @type {(line: string) => "blank" | "code" | "prose"} Of a line without comments and strings. */
function kindOf(line) {
  // A lone word may be `int` above `main()`, or a blog's label below the code.
  if (/^(\s*|[a-z]+\s*)$/i.test(line)) return "blank";
  if (/[;{]\s*$/.test(line)) return "code";
  if (SENTENCE.test(line)) return "prose";
  return STATEMENT.test(line) || EXPRESSION.test(line) ? "code" : "prose";
}

/** @typedef {{from: number, to: number}} Stretch Line indexes; `to` is one past the last. */

/** @type {(bare: string[]) => Stretch[]} */
function fencedStretches(bare) {
  const fences = bare.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  return fences.flatMap((at, count) =>
    count % 2 === 0 ? [{ from: at + 1, to: fences[count + 1] ?? bare.length }] : [],
  );
}

/** @type {(bare: string[]) => Stretch[]} */
function stretchesBetweenProse(bare) {
  const kinds = bare.map(kindOf);
  /** @type {Stretch[]} */
  const stretches = [];
  let isOpen = false;
  for (const [index, kind] of kinds.entries()) {
    if (kind === "blank") continue;
    if (kind === "code" && !isOpen) stretches.push({ from: index, to: index });
    isOpen = kind === "code";
    if (isOpen) stretches[stretches.length - 1].to = index + 1;
  }
  const proseLines = kinds.filter((kind) => kind === "prose").length;
  const hasSentence = bare.some((line, index) => kinds[index] === "prose" && SENTENCE.test(line));
  return hasSentence && (stretches.length === 1 || proseLines >= 3) ? stretches : [];
}

/**
 * @param {string} pasted
 * @returns {{source: string, notes: string[]}} The notes are codes that say what was changed.
 */
export function extractProgram(pasted) {
  const spaced = pasted.replace(ODD_SPACE, " ").replace(INVISIBLE, "");
  const notes = spaced === pasted ? [] : ["extract.spaces"];
  const lines = spaced.split("\n");
  const bare = withoutComments(spaced).split("\n");
  /** @type {(source: string[], stretch: Stretch) => string} */
  const textOf = (source, { from, to }) => `${source.slice(from, to).join("\n").trimEnd()}\n`;
  /** @param {Stretch} stretch */
  const isComplete = (stretch) =>
    READS.test(textOf(bare, stretch)) && PRINTS.test(textOf(bare, stretch));

  const fenced = fencedStretches(bare).filter((it) => detectLanguage(textOf(lines, it)));
  const complete = (fenced.length > 0 ? fenced : stretchesBetweenProse(bare)).filter(isComplete);
  const [longest] = (complete.length > 0 ? complete : fenced).sort(
    (a, b) => b.to - b.from - (a.to - a.from),
  );
  if (!longest) return { source: spaced, notes };
  const note = complete.length > 1 ? "extract.longest" : "extract.program";
  return { source: textOf(lines, longest), notes: [note, ...notes] };
}
