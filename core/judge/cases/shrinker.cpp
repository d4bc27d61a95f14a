#include "shrinker.hpp"

#include <algorithm>
#include <utility>

#include "../../text/writer.hpp"
#include "reductions.hpp"

namespace snakescope {
namespace {

// After this many random cuts in vain, only the slightest cuts are left to try.
constexpr int kPatienceInRuns = 90;
constexpr int kPatienceInDraws = 600;

// FNV-1a.
std::uint64_t fingerprintOf(const Problem& problem) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : writeProblem(problem)) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  }
  return hash;
}

bool holds(const std::vector<std::uint64_t>& fingerprints, std::uint64_t fingerprint) {
  return std::find(fingerprints.begin(), fingerprints.end(), fingerprint) != fingerprints.end();
}

}  // namespace

Shrinker::Shrinker(Problem failing, std::vector<Problem> guesses)
    : smallest_(std::move(failing)), guesses_(std::move(guesses)) {}

std::optional<Problem> Shrinker::propose() {
  while (!guesses_.empty()) {
    const auto least = std::min_element(guesses_.begin(), guesses_.end(), isSmaller);
    Problem guess = std::move(*least);
    guesses_.erase(least);
    if (isWorthARun(guess)) return guess;
  }
  while (cutsProposed_ < kPatienceInRuns && draws_++ < kPatienceInDraws) {
    Problem cut = randomReduction(smallest_, random_);
    if (!isWorthARun(cut)) continue;
    ++cutsProposed_;
    return cut;
  }
  while (slightReductions_ < slightReductionCount(smallest_)) {
    Problem cut = slightReduction(smallest_, slightReductions_++);
    if (isWorthARun(cut)) return cut;
  }
  return std::nullopt;
}

void Shrinker::record(const Problem& proposal, bool fails) {
  if (!fails) return passed_.push_back(fingerprintOf(proposal));
  smallest_ = proposal;
  proposed_.clear();
  draws_ = cutsProposed_ = slightReductions_ = 0;
}

bool Shrinker::isWorthARun(const Problem& problem) {
  if (!isSmaller(problem, smallest_) || !isOfficial(problem)) return false;
  const std::uint64_t fingerprint = fingerprintOf(problem);
  if (holds(passed_, fingerprint) || holds(proposed_, fingerprint)) return false;
  proposed_.push_back(fingerprint);
  return true;
}

}  // namespace snakescope
