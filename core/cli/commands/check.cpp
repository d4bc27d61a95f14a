// `check`: one program, or several sources. The work is in ../check/.
#include <algorithm>

#include "../check/examine.hpp"
#include "../check/languages/languages.hpp"
#include "../check/report_text.hpp"
#include "../explanation.hpp"
#include "../json.hpp"
#include "../page.hpp"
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

// One level of subfolders serves a group with a folder for each member. Every source found will be
// run, so the search goes no deeper.
std::vector<std::string> sourcesIn(const std::string& folder) {
  std::vector<std::string> sources;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    const bool isSkipped = name.starts_with('.') || name == "node_modules";
    if (isSkipped || entry.depth() > 0) entry.disable_recursion_pending();
    if (!isSkipped && isSourceName(name) && isRegularFile(*entry)) sources.push_back(entry->path());
  }
  if (error) throw Refusal({"cli.cannot-read", {folder, reasonFor(error.value())}});
  if (sources.empty()) throw Refusal({"cli.check.no-sources", {folder}});
  std::sort(sources.begin(), sources.end());
  return sources;
}

// A source that cannot be checked gets its error and a row, and does not stop the others.
Examination examineAmongOthers(const Options& options, const std::string& source,
                               Console& console) {
  try {
    return examine(options, source, console);
  } catch (const Refusal& refusal) {
    console.tell(refusal);
    const bool isError = refusal.message.code == "cli.check.compile-error" ||
                         refusal.message.code == "cli.check.no-main";
    Compilation compilation{isError ? CompileStatus::Error : CompileStatus::Unsupported,
                            {{refusal.message}}};
    if (!refusal.toolOutput.empty())
      compilation.diagnostics.push_back({{"verbatim", {refusal.toolOutput}}});
    if (refusal.advice) compilation.diagnostics.push_back({*refusal.advice});
    return {options.rules.value_or(RuleSet::Classic), options.seed, source,
            reportCompilation(compilation)};
  }
}

Exit checkSeveral(const Options& options, Console& console) {
  std::vector<std::string> sources;
  for (const std::string& path : options.sources) {
    const std::vector<std::string> found = isFolder(path) ? sourcesIn(path) : std::vector{path};
    sources.insert(sources.end(), found.begin(), found.end());
  }
  Linker linker(options, console);
  std::optional<ReportTable> table;
  if (!options.json) table.emplace(sources, options.rules.value_or(RuleSet::Classic), console);
  std::vector<Examination> examinations;
  Exit exit = Exit::Fine;
  for (const std::string& source : sources) {
    const Examination& examination =
        examinations.emplace_back(examineAmongOthers(options, source, console));
    const std::string link = linkOf(examination.report, linker);
    if (table) {
      table->printRow(examination, link);
    } else {
      printLine(checkJson(examination, link, console));
    }
    flushResults();
    exit = std::max(exit, exitOf(examination.report));
  }
  for (const Examination& examination : examinations) tellWarnings(examination, console);
  return exit;
}

}  // namespace

Exit checkCommand(const Options& options, Console& console) {
  const std::string source = options.sources.empty() ? "" : options.sources.front();
  if (options.sources.size() > 1 || isFolder(source)) return checkSeveral(options, console);

  const Examination examination = examine(options, source, console);
  Linker linker(options, console);
  const std::string link = linkOf(examination.report, linker);
  if (options.json) {
    printLine(checkJson(examination, link, console));
  } else {
    printReport(examination, link, console);
  }
  tellWarnings(examination, console);
  return exitOf(examination.report);
}

}  // namespace snakescope
