#include "proof.hpp"

#include <algorithm>

namespace snakescope::repair {
namespace {

// Far from the seeds that people try next, so that those remain an independent test.
constexpr std::uint32_t kSecondSeedOffset = 0x5EED'0000;

}  // namespace

Proof::Proof(std::string source, HuntOptions options, bool diagnoses)
    : options_(std::move(options)), diagnoses_(diagnoses), hunt_(options_) {
  work_ = {Purpose::Prove, std::move(source), hunt_.batch()};
}

void Proof::submit(const WorkResult& result) {
  if (result.compiled()) hunt_.submit(result.runs);
  report_ = result.compiled() ? hunt_.report(result.compilation.diagnostics)
                              : reportCompilation(result.compilation);
  const bool isOver = hunt_.batch().empty();
  if (isOver && report_.verdict == Verdict::Pass && casesBefore_ == 0) {
    casesBefore_ = report_.cases;
    warningsBefore_ = report_.warnings;
    hunt_ = Hunt({.rules = options_.rules,
                  .seed = options_.seed + kSecondSeedOffset,
                  .cases = kDefaultPackSize});
  } else if (isOver || !result.compiled() || (report_.verdict != Verdict::Pass && !diagnoses_)) {
    report_.cases += casesBefore_;
    report_.warnings.insert(report_.warnings.end(), warningsBefore_.begin(), warningsBefore_.end());
    return work_.reset();
  }
  work_->inputs = hunt_.batch();
}

}  // namespace snakescope::repair
