#include "examine.hpp"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <thread>

#include "../../check/review.hpp"
#include "files/file_habits.hpp"
#include "fix_search.hpp"
#include "languages/languages.hpp"
#include "process/interruption.hpp"
#include "sanitizer.hpp"

namespace snakescope {
namespace {

int usableCores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Examination examineOn(const Bench& bench, const Options& options, const Submission& source) {
  bench.progress.show({"cli.progress.prepare"});
  const Build build = options.program.empty() ? prepareSource(bench, source)
                                              : prepareCommand(bench, options.program);
  const RuleSet rules = options.rules.value_or(RuleSet::Classic);
  const Review review(build.text, build.language, rules);
  Hunt hunt(review.informed({.rules = rules, .seed = options.seed, .cases = options.cases}));
  Runner runner(bench, build.program, "run");
  const FileHabits habits = discoverFileHabits(runner, samplesOf(rules).front());
  // The hunt begins with that sample, and a timeout is not worth waiting for twice.
  if (hunt.settles(0, habits.onSample)) hunt.submit({habits.onSample});
  runner.finish(hunt, habits.files);

  Examination examination{rules, options.seed, build.program.sourcePath,
                          hunt.report(build.remarks)};
  review.addTo(examination.report);
  std::vector<Warning>& warnings = examination.report.warnings;
  if (examination.report.failure) {
    warnings.insert(warnings.end(), habits.doubts.begin(), habits.doubts.end());
  }
  // On input of the wrong shape, undefined behaviour says nothing about the program.
  if (examination.report.isMisread) return examination;
  if (build.sanitized) {
    lookForUndefinedBehaviour(bench, *build.sanitized, habits.files, examination);
  } else if (build.wantsSanitizer) {
    warnings.push_back({{{"cli.check.no-sanitizer"}}});
  }
  return examination;
}

template <typename Job>
auto onBench(const Options& options, Catalogue& words, const Job& job) {
  const InterruptionGuard guard;
  const Scratch scratch;
  Supervisor supervisor;
  ProgressLine progress(words);
  const int jobs = options.jobs > 0 ? options.jobs : usableCores();
  auto result = job(Bench{supervisor, progress, scratch.path(), options.limits, jobs});
  throwIfInterrupted();
  return result;
}

}  // namespace

Examination examine(const Options& options, const Submission& source, Catalogue& words) {
  return onBench(options, words,
                 [&](const Bench& bench) { return examineOn(bench, options, source); });
}

void addFix(Examination& examination, const Options& options, const Submission& source,
            Catalogue& words) {
  examination.fix = {.state = repair::FixState::None};
  if (!options.program.empty()) examination.fix->outcome = {"fix.no-source"};
  if (!options.program.empty() || examination.report.verdict == Verdict::Unsupported) return;
  const HuntOptions hunt{.rules = examination.rules, .seed = options.seed, .cases = options.cases};
  examination.fix = onBench(options, words, [&](const Bench& bench) {
    return searchForFix(bench, source, examination.report, hunt);
  });
}

}  // namespace snakescope
