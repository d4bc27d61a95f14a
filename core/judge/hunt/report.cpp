#include "report.hpp"

#include <algorithm>
#include <array>

#include "../../text/utf8.hpp"
#include "../cases/reductions.hpp"
#include "hints.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kShownBytes = 120;
constexpr std::size_t kLongestAnswer = 20;
// Later faults mostly follow from the first.
constexpr int kMostUndefinedWarnings = 3;
constexpr int kSlowMilliseconds = 1'500;
constexpr int kLongGame = 1'000;

// Codes that begin with "cli." are part of `check --json`, so the page uses them too.
constexpr const char* kUndefinedCode = "cli.check.undefined";

bool isInteger(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool hasExtraOutput(const Clue& clue, const RunResult& run) {
  if (clue.outcome.kind != Outcome::Kind::Number) return false;
  const std::string_view output = withoutOuterSpace(run.output);
  return clue.isRight() ? output != std::to_string(clue.expected) : !isInteger(output);
}

void addOnce(std::vector<Warning>& warnings, const Diagnostic& rejection) {
  const auto isSame = [&](const Warning& old) {
    return old.message.code == rejection.message.code;
  };
  if (std::none_of(warnings.begin(), warnings.end(), isSame)) {
    warnings.push_back({rejection, std::nullopt, true});
  }
}

// A bad value shows wherever it is used: -1 in `dx[d]`, and on the next line in `dy[d]`. A
// message's first two arguments tell the fault, here the index and the array's type, and any others
// the place.
bool isSameFault(const Message& one, const Message& other) {
  const auto textAt = [](const Message& message, std::size_t index) {
    if (index >= message.arguments.size()) return std::string();
    const auto* text = std::get_if<std::string>(&message.arguments[index]);
    return text != nullptr ? *text : std::string();
  };
  return one.code == other.code && textAt(one, 0) == textAt(other, 0) &&
         textAt(one, 1) == textAt(other, 1);
}

bool isSlow(const Report& report) {
  return std::any_of(report.warnings.begin(), report.warnings.end(),
                     [](const Warning& warning) { return warning.code() == "warning.slow"; });
}

Message passHeadline(const Report& report) {
  // A case that ran out of time gave no answer.
  if (isSlow(report) && !report.isRejected()) return {"headline.pass-slow", {report.cases}};
  const std::string code = report.isOneRun ? "headline.right" : "headline.pass";
  const char* caveat = report.isRejected() ? "-rejected" : report.warnings.empty() ? "" : "-warned";
  if (report.isOneRun) return {code + caveat};
  return {code + caveat, {report.cases}};
}

Message wrongHeadline(const Failure& failure) {
  if (failure.got.empty()) return {"headline.no-output", {failure.expected}};
  if (!isInteger(failure.got) || failure.got.size() > kLongestAnswer) {
    return {"headline.no-answer", {failure.expected}};
  }
  return {"headline.wrong", {failure.expected, failure.got}};
}

}  // namespace

std::string_view nameOf(Verdict verdict) {
  constexpr std::array kNames{"pass", "wrong", "crash", "timeout", "unsupported"};
  return kNames[static_cast<std::size_t>(verdict)];
}

std::string_view Warning::code() const {
  if (input) return kUndefinedCode;
  // "warning.class-not-main.package" is one wording of "warning.class-not-main".
  constexpr std::string_view kTopic = "warning.";
  const std::string_view code = message.code;
  return code.starts_with(kTopic) ? code.substr(0, code.find('.', kTopic.size())) : code;
}

Message Report::headline() const {
  if (verdict == Verdict::Pass) return passHeadline(*this);
  if (verdict == Verdict::Unsupported) {
    const int passed = cases - unsupportedCases;
    if (passed == 0) return {"headline.unsupported"};
    return {isRejected() ? "headline.partly-run-rejected" : "headline.partly-run",
            {passed, unsupportedCases}};
  }
  if (!failure) return {"headline.compile-error"};
  for (const Warning& warning : warnings) {
    if (warning.code() == "warning.reads-no-input") return {"headline.reads-no-input"};
    if (warning.code() == "warning.reads-test-count") return {"headline.reads-test-count"};
  }
  switch (failure->run.status) {
    case RunStatus::Finished: return wrongHeadline(*failure);
    case RunStatus::TimeLimit: return {"headline.time-limit"};
    case RunStatus::OutputLimit: return {"headline.output-limit"};
    case RunStatus::MemoryLimit: return {"headline.memory-limit"};
    default: return {"headline.crash"};
  }
}

bool Report::isRejected() const {
  return std::any_of(warnings.begin(), warnings.end(),
                     [](const Warning& warning) { return warning.rejects; });
}

std::optional<Message> Report::reason() const {
  if (!failure || failure->run.status == RunStatus::Finished) return std::nullopt;
  const RunResult& run = failure->run;
  if (run.cause) return run.cause;
  if (run.limit) {
    if (run.status == RunStatus::TimeLimit) return {{"cli.ending.cpu", {inSeconds(*run.limit)}}};
    if (run.status == RunStatus::OutputLimit) return {{"cli.ending.output", {*run.limit}}};
    if (run.status == RunStatus::MemoryLimit) return {{"cli.ending.memory", {*run.limit}}};
  }
  if (run.exitCode.value_or(0) != 0) return {{"cli.ending.exit", {*run.exitCode}}};
  return std::nullopt;
}

std::optional<Message> Report::timing() const {
  if (verdict != Verdict::Pass || !slowest || isSlow(*this)) return std::nullopt;
  const auto [milliseconds, boardSize, seconds] = *slowest;
  return {{"report.slowest", {std::max(milliseconds, 1), boardSize, seconds}}};
}

void Report::markAsMisread() {
  isMisread = true;
  // These come from feeding the program input of a shape that it was not written for.
  failure->hints.clear();
  failure->run.line.reset();
  std::erase_if(warnings, [](const Warning& warning) { return warning.input.has_value(); });
}

void Report::noteTime(const Clue& clue, const RunResult& run) {
  const std::optional<int> milliseconds = run.limit ? run.limit : run.milliseconds;
  if (!milliseconds || (slowest && *milliseconds <= slowest->milliseconds)) return;
  slowest = {*milliseconds, clue.problem.size, clue.expected};
  // A short game that takes long shows a busy machine or a slow start.
  if (*milliseconds < kSlowMilliseconds || clue.expected < kLongGame) return;
  std::erase_if(warnings, [](const Warning& old) { return old.code() == "warning.slow"; });
  const std::string time = inSeconds(*milliseconds / 100 * 100);
  warnings.push_back({{{"warning.slow", {time, clue.problem.size, clue.expected}}, run.line}});
}

void Report::warnOfCompilation(const std::vector<Diagnostic>& remarks) {
  for (const Diagnostic& remark : remarks) addOnce(warnings, remark);
}

void Report::warnOfRun(const Clue& clue, const RunResult& run) {
  for (const OpenedFile& file : run.files) {
    // Even "./dev/stdin" works on a judge, which runs programs in the root folder.
    if (file.name.ends_with("dev/stdin") || file.name.ends_with("dev/stdout")) continue;
    const char* code = file.isWritten ? "cli.check.writes-file" : "cli.check.reads-file";
    addOnce(warnings, {{code, {file.name}}, file.line, file.column});
  }
  if (hasExtraOutput(clue, run)) addOnce(warnings, {{"warning.extra-output"}});
  for (const Diagnostic& seen : run.undefinedBehaviour) {
    warnOfUndefinedBehaviour(seen, clue.problem);
  }
}

// One warning a fault, at the first line that met it and with the smallest input that showed it.
void Report::warnOfUndefinedBehaviour(const Diagnostic& seen, const Problem& problem) {
  Warning warning{seen, problem};
  // A sanitizer's own text needs a sentence around it; a worded message is one already.
  if (seen.message.code == "verbatim") warning.message.code = kUndefinedCode;
  int count = 0;
  for (Warning& old : warnings) {
    if (!old.input) continue;
    if (old.line == seen.line || isSameFault(old.message, warning.message)) {
      if (old.line == seen.line && isSmaller(problem, *old.input)) old = warning;
      return;
    }
    ++count;
  }
  if (count < kMostUndefinedWarnings) warnings.push_back(warning);
}

std::string inSeconds(int milliseconds) {
  std::string text = std::to_string(milliseconds / 1000);
  const std::string fraction = std::to_string(1000 + milliseconds % 1000).substr(1);
  const std::size_t digits = fraction.find_last_not_of('0') + 1;
  return digits == 0 ? text : text.append(".").append(fraction, 0, digits);
}

Outcome outcomeIn(const RunResult& run, AnswerPlace place) {
  switch (run.status) {
    case RunStatus::Finished: return readAnswer(run.output, place);
    case RunStatus::TimeLimit:
    case RunStatus::OutputLimit: return {Outcome::Kind::Timeout};
    case RunStatus::Unsupported: return {Outcome::Kind::Nothing};
    default: return {Outcome::Kind::Crash};
  }
}

Verdict verdictOf(const Clue& clue, const RunResult& run) {
  if (run.status == RunStatus::Unsupported) return Verdict::Unsupported;
  if (clue.outcome.kind == Outcome::Kind::Crash) return Verdict::Crash;
  if (clue.outcome.kind == Outcome::Kind::Timeout) return Verdict::Timeout;
  return clue.isRight() ? Verdict::Pass : Verdict::Wrong;
}

Failure failureOf(const Clue& clue, const RunResult& run) {
  Failure failure{.problem = clue.problem, .expected = clue.expected, .run = run};
  // A number too long for an int is shown as it was printed.
  const std::string number = std::to_string(clue.outcome.number);
  const bool isAnswer =
      clue.outcome.kind == Outcome::Kind::Number && run.output.find(number) != std::string::npos;
  failure.got = isAnswer ? number : printable(withoutOuterSpace(run.output).substr(0, kShownBytes));
  failure.hints = hintsFromRun(run, clue.problem.size, clue.expected);
  return failure;
}

Report reportCompilation(const Compilation& compilation) {
  Report report;
  if (compilation.status == CompileStatus::Ok) {
    report.warnOfCompilation(compilation.diagnostics);
  } else {
    const bool isError = compilation.status == CompileStatus::Error;
    report.verdict = isError ? Verdict::Crash : Verdict::Unsupported;
    report.diagnostics = compilation.diagnostics;
  }
  return report;
}

Report reportRun(const Run& truth, const RunResult& run) {
  const int expected = truth.answer();
  const std::array<SampleOutput, 1> sample{{{run.output, expected}}};
  const Clue clue{truth.problem(), expected, outcomeIn(run, answerPlaceIn(sample))};
  Report report{.verdict = verdictOf(clue, run), .cases = 1, .isOneRun = true};
  if (report.verdict == Verdict::Unsupported) report.unsupportedCases = 1;
  if (report.verdict != Verdict::Pass) report.failure = failureOf(clue, run);
  report.warnOfRun(clue, run);
  return report;
}

}  // namespace snakescope
