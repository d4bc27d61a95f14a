// Checks an edited text as any solution is checked, and then on a pack of cases from another seed.
#pragma once

#include <optional>
#include <string>

#include "../judge/hunt/hunt.hpp"
#include "../judge/work.hpp"

namespace snakescope::repair {

class Proof {
 public:
  // With `diagnoses`, a failing input is also shrunk and its mistake named.
  Proof(std::string source, HuntOptions options, bool diagnoses);

  // None once the text has passed or failed.
  [[nodiscard]] const std::optional<Work>& work() const { return work_; }
  [[nodiscard]] bool settles(std::size_t index, const RunResult& run) const {
    return hunt_.settles(index, run);
  }
  void submit(const WorkResult& result);

  // That of the hunt that failed, or of both hunts together.
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] int casesDone() const { return casesBefore_ + hunt_.progress().done; }
  [[nodiscard]] int casesInAll() const { return options_.cases + kDefaultPackSize; }

 private:
  HuntOptions options_;
  bool diagnoses_;
  Hunt hunt_;
  int casesBefore_ = 0;
  std::vector<Warning> warningsBefore_;
  std::optional<Work> work_;
  Report report_;
};

}  // namespace snakescope::repair
