#include "sanitizer.hpp"

#include <algorithm>

#include "../../text/paste.hpp"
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

// Naming source lines takes many times longer than a run, so only the last run does it.
Program configured(Program program, bool namesLines) {
  const std::string symbolize = namesLines ? "symbolize=1" : "symbolize=0";
  program.environment["ASAN_OPTIONS"] = "detect_leaks=0:handle_abort=1:color=never:" + symbolize;
  program.environment["UBSAN_OPTIONS"] = "print_stacktrace=1:color=never:" + symbolize;
  return program;
}

// To this hunt, undefined behaviour is the only failure: any other run gave the right answer.
Behaviour onlyUndefinedFails(const std::string& input, RuleSet rules, const Behaviour& behaviour) {
  if (summarizeSanitizerReport(behaviour.errorOutput)) return {Behaviour::Status::Crashed};
  if (behaviour.status == Behaviour::Status::TimedOut) return behaviour;
  const int answer = playCase(readPaste(input, rules).cases.at(0)).value().answer();
  return {.output = std::to_string(answer) + '\n'};
}

// The sanitizers' runtime fails where address space is limited, and silence would read as a pass.
bool canStart(Runner& runner, RuleSet rules, const Redirection& files) {
  const Behaviour behaviour = runner.run(writeProblem(samplesOf(rules).front().problem), files);
  return behaviour.status == Behaviour::Status::Finished ||
         summarizeSanitizerReport(behaviour.errorOutput);
}

std::optional<Warning> explain(Runner& runner, const std::string& input, const Redirection& files) {
  const std::string report = runner.run(input, files).errorOutput;
  const std::optional<std::string> summary = summarizeSanitizerReport(report);
  if (!summary) return std::nullopt;
  Warning warning{.message = {"cli.check.undefined", {*summary}}, .input = input};
  // The first mention of the source is the innermost frame in the user's own code.
  const std::string lead = runner.program().sourcePath + ':';
  if (const std::size_t at = report.find(lead); at != std::string::npos) {
    std::vector<std::string> numbers = splitAt(restOfLine(report, at + lead.size()), ": ");
    numbers.resize(2);
    warning.line = parseNumber<int>(numbers[0]).value_or(0);
    warning.column = parseNumber<int>(numbers[1]).value_or(1);
  }
  return warning;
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

std::optional<Warning> findUndefinedBehaviour(Bench bench, Program sanitized,
                                              const Redirection& files, const Findings& findings) {
  // The sanitizers' own cost is not the program's.
  bench.limits.cpuMilliseconds *= 2;
  bench.limits.memoryMegabytes = 2 * bench.limits.memoryMegabytes + 512;
  Runner explainer(bench, configured(sanitized, true), "explain");

  if (const auto& failure = findings.report.failure) {
    if (auto warning = explain(explainer, writeProblem(failure->problem), files)) return warning;
    if (findings.report.verdict == Verdict::Timeout) return std::nullopt;
  } else if (!canStart(explainer, findings.rules, files)) {
    return Warning{{"cli.check.no-sanitizer"}};
  }
  Runner runner(bench, configured(std::move(sanitized), false), "sanitize");
  Hunt hunt(findings.rules, findings.seed, std::min(findings.report.cases, kDefaultCases));
  const auto filter = [&](const std::string& input, const Behaviour& behaviour) {
    return onlyUndefinedFails(input, findings.rules, behaviour);
  };
  runner.finish(hunt, files, filter, "sanitize");
  if (hunt.report().verdict != Verdict::Crash) return std::nullopt;
  return explain(explainer, writeProblem(hunt.report().failure->problem), files);
}

}  // namespace snakescope
