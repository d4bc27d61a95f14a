// What the page says about a solution, as lines of text. The corpus keeps these as approved output.

const at = (line) => (line ? ` line ${line}` : "");

export function describeResults({ report, inspection, fix }, tell) {
  const { verdict, headline, reason, diagnostics, warnings, failure, advisedRules } = report;
  const lines = [`verdict ${verdict}: ${tell(headline)}`];
  if (reason) lines.push(`reason${at(failure.run.line)}: ${tell(reason)}`);
  for (const { message, line } of diagnostics) lines.push(`error${at(line)}: ${tell(message)}`);
  for (const { code, message, line } of warnings) {
    lines.push(`warning ${code}${at(line)}: ${tell(message)}`);
  }
  if (advisedRules) lines.push(`rules: ${advisedRules}`);
  if (failure) lines.push(`input: ${failure.input.trim().replaceAll("\n", " / ").slice(0, 200)}`);
  if (failure?.suspect) lines.push(`behaves like: ${failure.suspect.mistake}`);
  for (const hint of failure?.hints ?? []) lines.push(`hint: ${tell(hint)}`);
  if (inspection) {
    const { kind, line, second, sentences } = inspection.finding;
    const when = second === null ? "" : ` second ${second}`;
    lines.push(`finding ${kind}${at(line)}${when}: ${sentences.map(tell).join(" ")}`);
  }
  if (fix?.outcome) lines.push(...describeFix(fix, tell));
  return lines;
}

export const describeFix = ({ state, outcome, changes, hunks }, tell) => [
  `fix ${state}: ${tell(outcome)}`,
  ...changes.map(({ line, reason }) => `change${at(line)}: ${tell(reason)}`),
  ...hunks.flat().flatMap(({ mark, text }) => (mark === " " ? [] : `${mark}${text.trimEnd()}`)),
];
