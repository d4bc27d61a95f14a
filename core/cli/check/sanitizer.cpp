#include "sanitizer.hpp"

#include <algorithm>

#include "../../text/writer.hpp"
#include "../strings.hpp"

namespace snakescope {
namespace {

std::string_view restOfLine(std::string_view text, std::size_t from) {
  return text.substr(from, text.find('\n', from) - from);
}

std::string withoutAddresses(std::string_view text) {
  std::vector<std::string> words = splitAt(text, " ");
  for (std::string& word : words) {
    if (word.starts_with("0x")) word = "0x…";
  }
  return joined(words, " ");
}

bool showsUndefinedBehaviour(const RunResult& run) {
  return summarizeSanitizerReport(run.errorOutput).has_value();
}

// The sanitizers' runtime fails where address space is limited, and silence would read as a pass.
bool canStart(Runner& runner, RuleSet rules, const Redirection& files) {
  const RunResult run = runner.run(writeProblem(samplesOf(rules).front().problem), files);
  return run.status == RunStatus::Finished || showsUndefinedBehaviour(run);
}

// Returns whether this input shows undefined behaviour.
bool explain(Runner& runner, const Problem& problem, const Redirection& files, Report& report) {
  const std::string errors = runner.run(writeProblem(problem), files).errorOutput;
  const std::optional<std::string> summary = summarizeSanitizerReport(errors);
  if (!summary) return false;
  Diagnostic seen{{"verbatim", {*summary}}};
  // The first mention of the source is the innermost frame in the user's own code.
  const std::string lead = runner.program().sourcePath + ':';
  if (const std::size_t at = errors.find(lead); at != std::string::npos) {
    std::vector<std::string> numbers = splitAt(restOfLine(errors, at + lead.size()), ": ");
    numbers.resize(2);
    seen.line = parseNumber<int>(numbers[0]);
    seen.column = parseNumber<int>(numbers[1]);
  }
  report.warnOfUndefinedBehaviour(seen, problem);
  return true;
}

}  // namespace

std::optional<std::string> summarizeSanitizerReport(std::string_view errorOutput) {
  const auto after = [&](std::string_view lead) -> std::optional<std::string_view> {
    const std::size_t at = errorOutput.find(lead);
    if (at == std::string_view::npos) return std::nullopt;
    return restOfLine(errorOutput, at + lead.size());
  };
  if (const auto text = after(": runtime error: ")) return withoutAddresses(*text);
  // The standard library's own checks. The program's assert() quotes with a backtick.
  if (const auto text = after(": Assertion '"))
    return "assertion '" + std::string(text->substr(0, text->rfind('.')));
  if (const auto text = after("ERROR: AddressSanitizer: ")) {
    const std::string_view kind = text->substr(0, text->find(" on "));
    if (kind != "ABRT") return withoutAddresses(kind.substr(0, kind.find(':')));
  }
  return std::nullopt;
}

Program withSanitizerOptions(Program program, bool namesLines) {
  const std::string symbolize = namesLines ? "symbolize=1" : "symbolize=0";
  program.environment["ASAN_OPTIONS"] = "detect_leaks=0:handle_abort=1:color=never:" + symbolize;
  program.environment["UBSAN_OPTIONS"] = "print_stacktrace=1:color=never:" + symbolize;
  return program;
}

RunLimits sanitizerLimits(RunLimits limits) {
  limits.cpuMilliseconds *= 2;
  limits.memoryMegabytes = 2 * limits.memoryMegabytes + 512;
  return limits;
}

void lookForUndefinedBehaviour(Bench bench, Program sanitized, const Redirection& files,
                               Examination& examination) {
  bench.limits = sanitizerLimits(bench.limits);
  Runner explainer(bench, withSanitizerOptions(sanitized, true), "explain");

  Report& report = examination.report;
  if (report.failure) {
    if (explain(explainer, report.failure->problem, files, report)) return;
    if (reachedLimit(report.failure->run)) return;
  } else if (!canStart(explainer, examination.rules, files)) {
    return report.warnings.push_back({{{"cli.check.no-sanitizer"}}});
  }
  Runner runner(bench, withSanitizerOptions(std::move(sanitized), false), "sanitize");
  Hunt hunt({.rules = examination.rules,
             .seed = examination.seed,
             // A wrong answer ended the first search, often before any case had met the fault.
             .cases = report.failure ? kDefaultPackSize : std::min(report.cases, kDefaultCases),
             .isFailure = showsUndefinedBehaviour});
  runner.finish(hunt, files, "sanitize");
  const std::optional<Failure> found = hunt.report().failure;
  if (found && showsUndefinedBehaviour(found->run))
    explain(explainer, found->problem, files, report);
}

}  // namespace snakescope
