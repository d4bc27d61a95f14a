#include "namer.hpp"

#include <algorithm>

#include "case_stream.hpp"
#include "simulator.hpp"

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

}  // namespace

Namer::Namer(RuleSet rules) : rules_(rules) {
  for (const Flaw flaw : flawsOf(rules)) candidates_.push_back({flaw});
}

void Namer::observe(const Trial& trial) {
  std::size_t kept = 0;
  for (Candidate candidate : candidates_) {
    const Mistake mistake = candidate.flaw.mistake;
    const Playthrough model = playThrough(trial.problem, candidate.flaw);
    if (model.reply == trial.reply) {
      if (!trial.isRight()) ++candidate.hits;
    } else {
      // A lost tail often does no harm, so there a right answer can be luck.
      const bool couldBeAftermath = model.departure && hasOpenAftermath(mistake) &&
                                    (!trial.isRight() || mistake == Mistake::TailByNeighbour);
      const bool isHopeless = ++candidate.misses > candidate.hits + kHitsNeeded;
      if (!couldBeAftermath || isHopeless) continue;
    }
    candidates_[kept++] = candidate;
  }
  candidates_.resize(kept);
}

std::vector<Flaw> Namer::candidates() const {
  std::vector<Flaw> flaws;
  for (const Candidate& candidate : candidates_) {
    if (candidate.hits >= candidate.misses) flaws.push_back(candidate.flaw);
  }
  return flaws;
}

Problem Namer::nextProbe() {
  if (pool_.empty()) pool_ = smallCases(rules_, kPoolSize, kLargestProbe);
  const std::size_t round = probes_ / 3;
  const std::size_t purpose = probes_++ % 3;
  auto probe = pool_.begin();
  if (const std::vector<Flaw> flaws = candidates(); purpose < 2 && !flaws.empty()) {
    const Flaw candidate = flaws[round * 7 % flaws.size()];
    const std::vector<Mistake> mistakes = mistakesOf(rules_);
    std::optional<Flaw> rival;
    if (purpose == 1) rival = Flaw{mistakes[round % mistakes.size()]};
    probe = std::find_if(pool_.begin(), pool_.end(), [&](const Problem& problem) {
      const Reply ofRival = replyOf(problem, rival);
      return ofRival != replyOf(problem, candidate) &&
             (!rival || ofRival != replyOf(problem, std::nullopt));
    });
    if (probe == pool_.end()) probe = pool_.begin();
  }
  Problem problem = std::move(*probe);
  pool_.erase(probe);
  return problem;
}

std::optional<Flaw> Namer::conclusion() const {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates_) {
    if (candidate.hits < std::max(kHitsNeeded, kHitsPerMiss * candidate.misses)) continue;
    if (best != nullptr && best->flaw.mistake != candidate.flaw.mistake) return std::nullopt;
    if (best == nullptr || candidate.misses < best->misses) best = &candidate;
  }
  if (best == nullptr) return std::nullopt;
  return best->flaw;
}

}  // namespace snakescope
