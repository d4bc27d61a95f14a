#include "namer.hpp"

#include <algorithm>
#include <functional>

#include "../cases/case_stream.hpp"
#include "../cases/reductions.hpp"
#include "../cases/shrinker.hpp"
#include "../mistakes/examples.hpp"
#include "../mistakes/simulator.hpp"

namespace snakescope {
namespace {

constexpr int kPoolSize = 400;
constexpr int kLargestInput = 9;
constexpr int kHitsNeeded = 8;
constexpr int kHitsPerMiss = 4;

// Once one of these has changed the game, what follows depends on how the program stores its snake
// or leaves its loop, so the simulator may predict another answer. The other mistakes play an
// ordinary game on a misread input, which it predicts exactly.
bool hasOpenAftermath(Mistake mistake) {
  using enum Mistake;
  return mistake == StartNotBody || mistake == CappedAtNSquared || mistake == AppleStays ||
         mistake == TailFirst || mistake == EndsAtLastTurn || mistake == NoBodyCheck ||
         mistake == TailByNeighbour || mistake == DropsTheNeck;
}

// The input that a program with this mistake misreads as `problem`. Such a program crashes early on
// most inputs, before a second mistake could show; on this one it plays the game that was planned.
Problem disguisedFor(Mistake mistake, const Problem& problem) {
  using enum Mistake;
  if (mistake == TurnEarly) return settingsOf(problem, Variant{TurnLate}).problem;
  if (mistake == TurnLate) return settingsOf(problem, Variant{TurnEarly}).problem;
  const bool isOwnInverse = mistake == LeftRightSwapped || mistake == RowColSwapped;
  return isOwnInverse ? settingsOf(problem, Variant{mistake}).problem : problem;
}

// The mistake's own example if it exposes this variant. Otherwise the simulator shrinks one, from
// several starts, since shrinking stops at a local minimum.
Problem smallExampleOf(RuleSet rules, Variant variant) {
  constexpr int kCases = 150;
  constexpr int kLargestBoard = 4;
  constexpr int kStarts = 6;
  const auto exposes = [&](const Problem& problem) {
    return outcomeOf(problem, variant) != outcomeOf(problem, std::nullopt);
  };
  Problem best = exampleOf(rules, variant.mistake);
  if (exposes(best)) return best;
  std::vector<Problem> pool = smallCases(rules, kCases, kLargestBoard);
  std::erase_if(pool, std::not_fn(exposes));
  for (int start = 0; start < kStarts && !pool.empty(); ++start) {
    const auto least = std::min_element(pool.begin(), pool.end(), isSmaller);
    const Problem found = shrunk(*least, exposes);
    if (start == 0 || isSmaller(found, best)) best = found;
    pool.erase(least);
  }
  return best;
}

}  // namespace

Namer::Namer(RuleSet rules) : rules_(rules) {
  for (const Variant variant : variantsOf(rules)) candidates_.push_back({variant});
}

void Namer::observe(const Clue& clue) {
  std::size_t kept = 0;
  for (Candidate candidate : candidates_) {
    const Mistake mistake = candidate.variant.mistake;
    const Playthrough model = playThrough(clue.problem, candidate.variant);
    if (model.outcome == clue.outcome) {
      if (!clue.isRight()) ++candidate.hits;
    } else {
      // A right answer refutes a candidate, except that picking the wrong tail is often harmless.
      const bool couldBeAftermath = model.departure && hasOpenAftermath(mistake) &&
                                    (!clue.isRight() || mistake == Mistake::TailByNeighbour);
      const bool isHopeless = ++candidate.misses > candidate.hits + kHitsPerMiss;
      if (!couldBeAftermath || isHopeless) continue;
    }
    candidates_[kept++] = candidate;
  }
  candidates_.resize(kept);
}

std::vector<Problem> Namer::examples() const {
  constexpr std::size_t kMostExamples = 6;
  std::vector<Problem> examples;
  const std::size_t stride = candidates_.size() / kMostExamples + 1;
  for (std::size_t index = 0; index < candidates_.size(); index += stride) {
    examples.push_back(smallExampleOf(rules_, candidates_[index].variant));
  }
  return examples;
}

Problem Namer::nextInput() {
  if (pool_.empty()) pool_ = smallCases(rules_, kPoolSize, kLargestInput);
  const std::size_t round = inputsGiven_ / 3;
  const std::size_t purpose = inputsGiven_++ % 3;
  std::optional<Problem> input;
  if (purpose < 2 && !candidates_.empty()) {
    const std::vector<Mistake> mistakes = mistakesOf(rules_);
    std::optional<Variant> rival;
    if (purpose == 1) rival = Variant{mistakes[round % mistakes.size()]};
    input = takeInputBetween(candidates_[round % candidates_.size()].variant, rival);
  }
  if (input) return *input;
  Problem any = std::move(pool_.back());
  pool_.pop_back();
  return any;
}

// An input on which the rival is wrong, and the candidate answers otherwise. Without a rival, one
// on which the candidate is wrong.
std::optional<Problem> Namer::takeInputBetween(Variant candidate, std::optional<Variant> rival) {
  for (auto problem = pool_.begin(); problem != pool_.end(); ++problem) {
    const Outcome ofRival = outcomeOf(*problem, rival);
    if (rival && ofRival == outcomeOf(*problem, std::nullopt)) continue;
    Problem input = rival ? disguisedFor(candidate.mistake, *problem) : *problem;
    if (!isOfficial(input) || outcomeOf(input, candidate) == ofRival) continue;
    pool_.erase(problem);
    return input;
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
