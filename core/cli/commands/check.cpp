// `check`: one program, or several sources. The work is in ../check/.
#include <algorithm>

#include "../check/examine.hpp"
#include "../check/fix_text.hpp"
#include "../check/languages/languages.hpp"
#include "../check/report_text.hpp"
#include "../explanation.hpp"
#include "../json.hpp"
#include "../page.hpp"
#include "../strings.hpp"
#include "commands.hpp"

namespace snakescope {
namespace {

std::string linkOf(const Report& report, Linker& linker) {
  if (!report.failure) return "";
  const Failure& failure = *report.failure;
  return linker.linkTo(failure.problem, failure.variant
                                            ? comparisonView(*failure.variant, failure.departure)
                                            : LinkView{.second = failure.expected});
}

Exit exitOf(const Report& report) {
  if (report.verdict == Verdict::Pass) return Exit::Fine;
  return report.failure ? Exit::FoundFailure : Exit::BadInput;
}

bool isCompileError(const Refusal& refusal) {
  return refusal.message.code == "cli.check.compile-error" ||
         refusal.message.code == "cli.check.no-main";
}

Examination examinationOf(const Refusal& refusal, const Options& options,
                          const Submission& source) {
  Compilation compilation{
      isCompileError(refusal) ? CompileStatus::Error : CompileStatus::Unsupported,
      {{refusal.message}}};
  if (!refusal.toolOutput.empty())
    compilation.diagnostics.push_back({{"verbatim", {refusal.toolOutput}}});
  if (refusal.advice) compilation.diagnostics.push_back({*refusal.advice});
  return {options.rules.value_or(RuleSet::Classic), options.seed, source.path,
          reportCompilation(compilation)};
}

// A source that cannot be checked gets its error and a row, and does not stop the others. One that
// is alone goes on only if its compile error may have a fix.
Examination examineOrTell(const Options& options, const Submission& source, bool isAlone,
                          Console& console) {
  try {
    return examine(options, source, console);
  } catch (const Refusal& refusal) {
    if (isAlone && !(options.fixes && isCompileError(refusal))) throw;
    console.tell(refusal);
    return examinationOf(refusal, options, source);
  }
}

Exit checkSeveral(const Options& options, const Submissions& found, Console& console) {
  std::vector<std::string> paths;
  paths.reserve(found.programs.size());
  for (const Submission& program : found.programs) paths.push_back(program.path);
  Linker linker(options, console);
  std::optional<ReportTable> table;
  if (!options.json) table.emplace(paths, options.rules.value_or(RuleSet::Classic), console);
  std::vector<Examination> examinations;
  Exit exit = Exit::Fine;
  for (const Submission& source : found.programs) {
    Examination& examination =
        examinations.emplace_back(examineOrTell(options, source, false, console));
    if (options.fixes) addFix(examination, options, source, console);
    const std::string link = linkOf(examination.report, linker);
    if (table) {
      table->printRow(examination, link);
    } else {
      printLine(checkJson(examination, link, console));
    }
    flushResults();
    exit = std::max(exit, exitOf(examination.report));
  }
  for (const Examination& examination : examinations) {
    if (table) printFix(examination, console);
  }
  for (const Examination& examination : examinations) tellWarnings(examination, console);
  if (!found.leftOut.empty()) {
    console.tell(Severity::Note, {"cli.check.left-out", {static_cast<int>(found.leftOut.size())}},
                 joined(found.leftOut, "\n"));
  }
  return exit;
}

}  // namespace

Exit checkCommand(const Options& options, Console& console) {
  const Submissions found = submissionsIn(options.sources);
  if (found.isGroup) return checkSeveral(options, found, console);

  const Submission source = found.programs.empty() ? Submission{} : found.programs.front();
  Examination examination = examineOrTell(options, source, true, console);
  Linker linker(options, console);
  const std::string link = linkOf(examination.report, linker);
  // The verdict does not wait for the search.
  if (!options.json && examination.report.diagnostics.empty())
    printReport(examination, link, console);
  flushResults();
  if (options.fixes) addFix(examination, options, source, console);
  if (options.json) {
    printLine(checkJson(examination, link, console));
  } else {
    printFix(examination, console);
  }
  tellWarnings(examination, console);
  return exitOf(examination.report);
}

}  // namespace snakescope
