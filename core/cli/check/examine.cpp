#include "examine.hpp"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <thread>

#include "files/file_habits.hpp"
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

Findings examineOn(const Bench& bench, const Options& options) {
  bench.progress.show({"cli.progress.prepare"});
  const Build build = options.program.empty() ? prepareSource(bench, options.file)
                                              : prepareCommand(bench, options.program);
  Findings findings{.rules = options.rules.value_or(RuleSet::Classic),
                    .seed = options.seed,
                    .sourcePath = build.program.sourcePath};
  Hunt hunt(findings.rules, findings.seed, options.cases);
  Runner runner(bench, build.program, "run");
  const FileHabits habits = discoverFileHabits(runner, samplesOf(findings.rules).front());
  // The hunt begins with that sample, and a timeout is not worth waiting for twice.
  if (hunt.settles(0, habits.onSample)) hunt.submit({habits.onSample});
  runner.finish(hunt, habits.files);

  findings.report = hunt.report();
  findings.warnings = habits.warnings;
  if (findings.report.failure) {
    findings.reason = reasonOf(findings.report.failure->behaviour);
    findings.warnings.insert(findings.warnings.end(), habits.doubts.begin(), habits.doubts.end());
  }
  for (const Message& message : findings.report.warnings) findings.warnings.push_back({message});
  if (build.sanitized) {
    const auto warning = findUndefinedBehaviour(bench, *build.sanitized, habits.files, findings);
    if (warning) findings.warnings.push_back(*warning);
  } else if (build.wantsSanitizer) {
    findings.warnings.push_back({{"cli.check.no-sanitizer"}});
  }
  return findings;
}

}  // namespace

Findings examine(const Options& options, Catalogue& words) {
  const InterruptionGuard guard;
  const Scratch scratch;
  Supervisor supervisor;
  ProgressLine progress(words);
  const int jobs = options.jobs > 0 ? options.jobs : usableCores();
  Findings findings =
      examineOn({supervisor, progress, scratch.path(), options.limits, jobs}, options);
  throwIfInterrupted();
  return findings;
}

}  // namespace snakescope
