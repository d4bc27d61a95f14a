#include "fix_search.hpp"

#include <chrono>

#include "../../repair/repair.hpp"
#include "../refusal.hpp"
#include "files/file_habits.hpp"
#include "languages/languages.hpp"
#include "sanitizer.hpp"

namespace snakescope {
namespace {

using Clock = std::chrono::steady_clock;

// The search counts its effort, and on most computers ends long before either.
constexpr std::chrono::seconds kWrapUpAfter{35};
constexpr std::chrono::seconds kGiveUpAfter{52};
// One run of a driver tries many texts.
constexpr int kDriverMilliseconds = 10'000;

// One text, compiled in a folder of its own.
struct Compiled {
  Purpose purpose = Purpose::Prove;
  std::string source;
  Scratch scratch;
  Compilation compilation{CompileStatus::Error};
  std::optional<Runner> plain;
  std::optional<Runner> sanitized;
};

class FixHost {
 public:
  FixHost(Bench bench, Submission submission, RuleSet rules)
      : bench_(std::move(bench)), submission_(std::move(submission)), rules_(rules) {}

  WorkResult perform(const Work& work, const Runner::Settles& settles) {
    // The sieve's texts are built and run as the last text that compiled was.
    if (work.purpose == Purpose::Sieve && !files_) compile(Purpose::Prove, *submission_.text);
    if (!last_ || last_->purpose != work.purpose || last_->source != work.source) {
      compile(work.purpose, work.source);
    }
    WorkResult result{last_->compilation};
    if (!result.compiled()) return result;
    result.runs = last_->plain->runBatch(work.inputs, files_.value_or(Redirection{}), settles);
    if (last_->sanitized) noteUndefinedBehaviour(work, result.runs);
    return result;
  }

 private:
  void compile(Purpose purpose, const std::string& text) {
    last_.emplace();
    last_->purpose = purpose;
    last_->source = text;
    Bench bench = bench_;
    bench.scratch = last_->scratch.path();
    const bool isDriver = purpose == Purpose::Sieve && !dialect_;
    if (isDriver)
      bench.limits.cpuMilliseconds = std::max(bench.limits.cpuMilliseconds, kDriverMilliseconds);
    Build build;
    try {
      build = purpose == Purpose::Sieve && dialect_
                  ? prepareDraft(bench, sourceOf(submission_.path, text), *dialect_)
                  : prepareSource(bench, {isDriver ? "driver" : submission_.path, text,
                                          submission_.language});
    } catch (const Refusal& refusal) {
      build.remarks = {{{"verbatim", {refusal.toolOutput}}}};
      if (refusal.advice) build.remarks.push_back({*refusal.advice});
    }
    last_->compilation.diagnostics = build.remarks;
    if (build.program.command.empty()) return;
    last_->compilation.status = CompileStatus::Ok;
    last_->plain.emplace(bench, build.program, "run");
    if (purpose == Purpose::Prove) {
      dialect_ = build.dialect;
      files_ = discoverFileHabits(*last_->plain, samplesOf(rules_).front()).files;
    }
    bench.limits = sanitizerLimits(bench.limits);
    if (build.sanitized)
      last_->sanitized.emplace(bench, withSanitizerOptions(*build.sanitized, false), "sanitize");
  }

  // A sanitizer stops the program, so the answer comes from one build and the warning from the
  // other.
  void noteUndefinedBehaviour(const Work& work, std::vector<RunResult>& runs) {
    std::vector<RunResult*> finished;
    std::vector<std::string> inputs;
    for (std::size_t index = 0; index < runs.size(); ++index) {
      if (runs[index].status != RunStatus::Finished) continue;
      finished.push_back(&runs[index]);
      inputs.push_back(work.inputs[index]);
    }
    const auto checked = last_->sanitized->runBatch(
        inputs, files_.value_or(Redirection{}),
        [](std::size_t, const RunResult& run) { return reachedLimit(run); });
    for (std::size_t index = 0; index < checked.size(); ++index) {
      const std::optional<std::string> summary =
          summarizeSanitizerReport(checked[index].errorOutput);
      // A draft's checks end it without a word.
      if (summary ||
          (work.purpose == Purpose::Sieve && checked[index].status == RunStatus::Crashed)) {
        finished[index]->undefinedBehaviour.push_back({{"verbatim", {summary.value_or("")}}});
      }
    }
  }

  Bench bench_;
  Submission submission_;
  RuleSet rules_;
  std::optional<Dialect> dialect_;
  std::optional<Redirection> files_;
  std::optional<Compiled> last_;
};

}  // namespace

repair::Fix searchForFix(const Bench& bench, const Submission& submission, const Report& report,
                         const HuntOptions& hunt) {
  const std::string text = submission.text ? *submission.text : readSourceText(submission.path);
  const source::Language language = languageOf(submission, text);
  repair::Repair repair({text, language}, report, {}, hunt);
  FixHost host(bench, {submission.path, text, language}, hunt.rules);
  // Whoever gives each case more time, as on a slow computer, gives the search more too.
  const int patience = std::max(1, bench.limits.cpuMilliseconds / RunLimits{}.cpuMilliseconds);
  const auto isPast = [&, start = Clock::now()](auto limit) {
    return Clock::now() - start > patience * limit;
  };
  while (const Work* work = repair.work()) {
    bench.progress.show(repair.activity().message);
    const WorkResult result = host.perform(*work, [&](std::size_t index, const RunResult& run) {
      return isPast(kGiveUpAfter) || repair.settles(index, run);
    });
    if (isPast(kWrapUpAfter)) repair.wrapUp();
    isPast(kGiveUpAfter) ? repair.giveUp() : repair.submit(result);
  }
  return repair.fix();
}

}  // namespace snakescope
