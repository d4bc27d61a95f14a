// The last result as a Markdown post for a Q&A board or a chat.

import { state } from "../../base/state.js";
import { message, say, tell, WORD_JOINER } from "../../base/words.js";
import { Game } from "../../core/core.js";
import { languageOf } from "../languages.js";
import { hasFix } from "../state.js";
import { fenced, markdownText } from "./markup.js";
import { reasonOf, shortened } from "./parts.js";

/** @import { Check } from "../../base/check-state.js" */
/** @import { Fix } from "../../core/check-types.js" */
/** @import { Message } from "../../core/types.js" */

/** Enough for an answer with a few debug prints, or for a traceback. */
const MAX_QUOTED_OUTPUT = 1000;

/** @type {(title: string, body: string) => string[]} */
const section = (title, body) => (body ? [`### ${title}`, body] : []);

/** @param {string} text */
const quoted = (text) => (text.trim() ? fenced(shortened(text, MAX_QUOTED_OUTPUT)) : "");

/** @param {Message} sentence Its code is between backticks already. */
const prose = (sentence) =>
  tell(sentence)
    .replaceAll(WORD_JOINER, "")
    .split(/(`[^`\n]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : markdownText(part)))
    .join("");

/** @param {NonNullable<Check["run"]>} run */
function describeRun({ game: id, output, errorOutput = "" }) {
  const game = /** @type {Game} */ (Game.open(id));
  const [input, answer] = [game.cleanText(), game.answer];
  game.close();
  return [
    ...section(say("question.input"), fenced(input)),
    ...section(say("question.expected"), fenced(String(answer))),
    ...section(say("output.title"), quoted(output) || say("output.nothing")),
    ...section(say("code.error-output"), quoted(errorOutput)),
  ];
}

/** @type {(fix: Fix) => string[]} */
const describeFix = ({ changes, outcome }) => [
  ...changes.map(({ line, reason }) => prose(message("question.line", line, reason))),
  ...(outcome ? [prose(outcome)] : []),
];

/** @param {unknown[]} items */
const listOf = (items) => items.map((item) => `- ${item}`).join("\n");

/** The code is the one that was checked, so that the finding's line numbers fit it. */
export function question() {
  const { about, report, run, traced, fix } = state.check;
  if (!about || !report) return "";
  const language = languageOf(about);
  const reason = reasonOf(report);
  const facts = [
    reason && prose(reason),
    traced?.finding.kind !== "unknown" && traced?.finding.sentences.map(prose).join(" "),
    ...[...report.diagnostics, ...report.warnings].map(({ message: text, line }) =>
      prose(line ? message("question.line", line, text) : text),
    ),
  ].filter(Boolean);
  const parts = [
    `## ${say("question.title", message(`rules.${about.rules}`), language?.name ?? "", prose(report.headline))}`,
    ...section(say("question.code"), fenced(about.source, language?.id)),
    ...(run ? describeRun(run) : []),
    ...section(say("question.finding"), listOf(facts)),
    ...section(say("question.fix"), hasFix() && fix ? listOf(describeFix(fix)) : ""),
  ];
  return `${parts.join("\n\n")}\n`;
}
