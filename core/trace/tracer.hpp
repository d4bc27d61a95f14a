// Finds a student's own snake in the traces of their program, and the line where it goes wrong.
// docs/tracing.md explains how.
//
//   Tracer tracer(RuleSet::Classic, source);
//   for (std::size_t i = 0; i < tracer.probes().size(); ++i) {
//     tracer.learn(i, runTraced(tracer.probes()[i].problem()));
//   }
//   Following run = tracer.follow(truth, exitOfPlainRun, runTraced(truth.problem()));
//   run.finding();  // state, second 3, line 28: "takes (1,3) out of `worm`"
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "following.hpp"

namespace snakescope::trace {

struct TracedRun {
  std::string trace;  // empty if none could be recorded
  Exit exit;
};

class Tracer {
 public:
  Tracer(RuleSet rules, std::string_view source);

  // The games on which to run the program first.
  [[nodiscard]] const std::vector<Run>& probes() const { return probes_; }
  // Takes the run on one probe. A probe that is left out only makes recognition less sure.
  void learn(std::size_t probe, TracedRun run);

  [[nodiscard]] const Anatomy& anatomy() { return knowledge()->anatomy; }
  // Reads one of the anatomy's candidates in this role. Any other name leaves the choice to us.
  void choose(Role role, std::string name);

  [[nodiscard]] Following follow(Run truth, const Exit& plainExit, TracedRun run);
  // How easy this run's finding is to see; for choosing among failing inputs.
  [[nodiscard]] int clarity(Run truth, TracedRun run);

 private:
  [[nodiscard]] Takes takes() const;
  const std::shared_ptr<const Knowledge>& knowledge();

  Listing listing_;
  std::vector<Run> probes_;
  std::vector<TracedRun> runs_;  // by probe
  ByRole<std::string> choices_;
  std::shared_ptr<const Knowledge> knowledge_;  // worked out when first needed
};

}  // namespace snakescope::trace
