#include "namer.hpp"

#include <algorithm>

#include "../cases/case_stream.hpp"
#include "../mistakes/simulator.hpp"

namespace snakescope {
namespace {

constexpr int kPoolSize = 400;
constexpr int kLargestProbe = 9;
constexpr int kHitsNeeded = 8;
constexpr int kHitsPerMiss = 4;

// After these, the game depends on how the program stores its snake or leaves its loop. After the
// others it is an ordinary game on a misread input, and the model is exact.
bool hasOpenAftermath(Mistake mistake) {
  using enum Mistake;
  return mistake == StartNotBody || mistake == CappedAtNSquared || mistake == AppleStays ||
         mistake == TailFirst || mistake == EndsAtLastTurn || mistake == NoBodyCheck ||
         mistake == TailByNeighbour;
}

// The input that a program with this mistake takes for `problem`. On most others, one that misreads
// its turns dies too soon to show a second mistake.
Problem disguisedFor(Mistake mistake, const Problem& problem) {
  using enum Mistake;
  if (mistake == TurnEarly) return settingsOf(problem, Variant{TurnLate}).problem;
  if (mistake == TurnLate) return settingsOf(problem, Variant{TurnEarly}).problem;
  const bool isOwnInverse = mistake == LeftRightSwapped || mistake == RowColSwapped;
  return isOwnInverse ? settingsOf(problem, Variant{mistake}).problem : problem;
}

}  // namespace

Namer::Namer(RuleSet rules) : rules_(rules) {
  for (const Variant variant : variantsOf(rules)) candidates_.push_back({variant});
}

void Namer::observe(const Trial& trial) {
  std::size_t kept = 0;
  for (Candidate candidate : candidates_) {
    const Mistake mistake = candidate.variant.mistake;
    const Playthrough model = playThrough(trial.problem, candidate.variant);
    if (model.outcome == trial.outcome) {
      if (!trial.isRight()) ++candidate.hits;
    } else {
      // A lost tail often does no harm, so there a right answer can be luck.
      const bool couldBeAftermath = model.departure && hasOpenAftermath(mistake) &&
                                    (!trial.isRight() || mistake == Mistake::TailByNeighbour);
      const bool isHopeless = ++candidate.misses > candidate.hits + kHitsPerMiss;
      if (!couldBeAftermath || isHopeless) continue;
    }
    candidates_[kept++] = candidate;
  }
  candidates_.resize(kept);
}

std::vector<Variant> Namer::candidates() const {
  std::vector<Variant> variants;
  variants.reserve(candidates_.size());
  for (const Candidate& candidate : candidates_) {
    variants.push_back(candidate.variant);
  }
  return variants;
}

Problem Namer::nextProbe() {
  if (pool_.empty()) pool_ = smallCases(rules_, kPoolSize, kLargestProbe);
  const std::size_t round = probes_ / 3;
  const std::size_t purpose = probes_++ % 3;
  std::optional<Problem> probe;
  if (purpose < 2 && !candidates_.empty()) {
    const std::vector<Mistake> mistakes = mistakesOf(rules_);
    std::optional<Variant> rival;
    if (purpose == 1) rival = Variant{mistakes[round % mistakes.size()]};
    probe = takeProbeBetween(candidates_[round % candidates_.size()].variant, rival);
  }
  if (probe) return *probe;
  Problem any = std::move(pool_.back());
  pool_.pop_back();
  return any;
}

// An input on which the two differ, and a rival is wrong. No rival stands for a right program.
std::optional<Problem> Namer::takeProbeBetween(Variant candidate, std::optional<Variant> rival) {
  for (auto problem = pool_.begin(); problem != pool_.end(); ++problem) {
    const Outcome ofRival = outcomeOf(*problem, rival);
    if (rival && ofRival == outcomeOf(*problem, std::nullopt)) continue;
    Problem probe = rival ? disguisedFor(candidate.mistake, *problem) : *problem;
    if (!isOfficial(probe) || outcomeOf(probe, candidate) == ofRival) continue;
    pool_.erase(problem);
    return probe;
  }
  return std::nullopt;
}

std::optional<Variant> Namer::conclusion() const {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates_) {
    if (candidate.hits < std::max(kHitsNeeded, kHitsPerMiss * candidate.misses)) continue;
    if (best != nullptr && best->variant.mistake != candidate.variant.mistake) return std::nullopt;
    if (best == nullptr || candidate.misses < best->misses) best = &candidate;
  }
  if (best == nullptr) return std::nullopt;
  return best->variant;
}

}  // namespace snakescope
