// `check`: the report. The work is in ../check/.
#include "../../game/rules.hpp"
#include "../../game/run.hpp"
#include "../../text/narration.hpp"
#include "../../text/utf8.hpp"
#include "../../text/writer.hpp"
#include "../check/examine.hpp"
#include "../explanation.hpp"
#include "../json.hpp"
#include "../page.hpp"
#include "../strings.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

LinkView viewOf(const Failure& failure) {
  return failure.variant ? comparisonView(*failure.variant, failure.departure)
                         : LinkView{.second = failure.expected};
}

void printAnswers(const Failure& failure, Console& console) {
  console.print({"cli.check.expected", {failure.expected}});
  const std::string_view got = trimmed(failure.got);
  if (got.empty()) {
    console.print({"cli.check.got-nothing"});
  } else if (contains(got, "\n")) {
    console.print({"cli.check.got-lines"});
    printLine(quotation(got, 10));
  } else {
    console.print({"cli.check.got", {printable(got)}});
  }
  if (const auto run = Run::play(failure.problem)) console.print(narrate(run->ending()));
}

void printFailure(const Findings& findings, const std::string& link, Console& console) {
  const Failure& failure = *findings.report.failure;
  const Verdict verdict = findings.report.verdict;
  if (findings.reason) console.print(*findings.reason);
  printLine("");
  console.print({verdict == Verdict::Timeout ? "cli.check.input" : "cli.check.smallest-input"});
  printLine(quotation(writeProblem(failure.problem), kWholeText));
  printAnswers(failure, console);

  if (verdict != Verdict::Wrong && !trimmed(failure.behaviour.errorOutput).empty()) {
    printLine("");
    printLine(console.say({"cli.check.error-output"}));
    printLine(quotation(failure.behaviour.errorOutput));
  }
  printLine("");
  if (failure.variant) {
    printMistake(console, failure.variant->mistake, failure.departure);
  } else if (verdict == Verdict::Wrong && failure.hints.empty()) {
    console.print({"cli.check.unknown-mistake"});
  }
  for (const Message& hint : failure.hints) console.print({"cli.check.hint", {console.say(hint)}});
  console.print({"cli.check.watch", {link}});
}

void tellWarnings(const Findings& findings, Console& console) {
  for (const Warning& warning : findings.warnings) {
    if (warning.line > 0) {
      const Note note{Severity::Warning, warning.message, {warning.line, warning.column}};
      console.tell(findings.sourcePath, note, warning.input);
    } else {
      console.tell(Severity::Warning, warning.message, warning.input);
    }
  }
}

}  // namespace

Exit checkCommand(const Options& options, Console& console) {
  const Findings findings = examine(options, console);
  const Report& report = findings.report;
  const std::string link =
      report.failure
          ? Linker(options, console).linkTo(report.failure->problem, viewOf(*report.failure))
          : "";
  if (options.json) {
    printLine(checkJson(findings, link, console));
  } else {
    const bool isQualified = !report.failure && !findings.warnings.empty();
    console.print(
        {std::string("cli.check.").append(isQualified ? "pass-warned" : nameOf(report.verdict)),
         {report.cases, std::string(nameOf(findings.rules)), std::to_string(findings.seed)}});
    if (report.failure) printFailure(findings, link, console);
  }
  tellWarnings(findings, console);
  return report.failure ? Exit::FoundFailure : Exit::Fine;
}

}  // namespace snakescope
