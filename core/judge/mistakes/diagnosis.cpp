#include "diagnosis.hpp"

#include <algorithm>
#include <bit>

#include "../cases/case_stream.hpp"
#include "../cases/reductions.hpp"
#include "../cases/shrinker.hpp"
#include "simulator.hpp"

namespace snakescope {
namespace {

constexpr int kPoolSize = 150;
constexpr int kLargestInPool = 4;

// One number cannot tell the rarer variants from chance, but no scan order is rarer than another.
bool isUsual(Flaw flaw) {
  return flaw.variant < (flaw.mistake == Mistake::TailByNeighbour ? kScanOrders : 1);
}

// Plays no further than the clue's answer could be given.
Simulator playedFor(const Clue& clue, std::optional<Flaw> flaw) {
  Simulator game(clue.problem, flaw);
  while (!game.isOver() && game.now().second - 1 <= clue.got) game.tick();
  return game;
}

bool gives(const Simulator& game, int got) {
  return game.isOver() && game.reply() == Reply::of(got);
}

std::vector<Flaw> flawsGiving(const std::vector<Clue>& clues) {
  if (clues.empty() || gives(playedFor(clues[0], std::nullopt), clues[0].got)) return {};
  std::vector<Flaw> flaws = flawsOf(clues[0].problem.rules);
  for (const Clue& clue : clues) {
    std::optional<bool> everyScanFits;  // saves 23 long games
    std::erase_if(flaws, [&](Flaw flaw) {
      if (!isUsual(flaw)) return true;
      const bool scans = flaw.mistake == Mistake::TailByNeighbour;
      if (scans && everyScanFits) return !*everyScanFits;
      const Simulator game = playedFor(clue, flaw);
      if (scans && !game.hadChoiceOfTail()) everyScanFits = gives(game, clue.got);
      return !gives(game, clue.got);
    });
  }
  return flaws;
}

// How many mistakes are left once this input's answer is known, at worst.
int mostLeftAfter(const Problem& problem, const std::vector<Flaw>& flaws) {
  std::vector<int> answers;
  answers.reserve(flaws.size());
  for (const Flaw flaw : flaws) answers.push_back(replyOf(problem, flaw).number);
  int most = 0;
  for (const int answer : answers) {
    unsigned mistakes = 0;
    for (std::size_t index = 0; index < flaws.size(); ++index) {
      if (answers[index] == answer) mistakes |= 1U << static_cast<unsigned>(flaws[index].mistake);
    }
    most = std::max(most, std::popcount(mistakes));
  }
  return most;
}

// Shrinking stops at a local minimum, so it starts from several of the smallest cases that fit.
template <typename Fits>
Problem smallestThat(std::vector<Problem> pool, const Fits& fits) {
  constexpr int kStarts = 6;
  std::erase_if(pool, [&](const Problem& problem) { return !fits(problem); });
  Problem best;
  for (int start = 0; start < kStarts && !pool.empty(); ++start) {
    const auto least = std::min_element(pool.begin(), pool.end(), isSmaller);
    const Problem found = shrunk(*least, fits);
    if (start == 0 || isSmaller(found, best)) best = found;
    pool.erase(least);
  }
  return best;
}

}  // namespace

std::vector<Suspect> suspectsOf(const std::vector<Clue>& clues) {
  std::vector<Suspect> suspects;
  for (const Flaw flaw : flawsGiving(clues)) {
    if (!suspects.empty() && suspects.back().flaw.mistake == flaw.mistake) continue;
    suspects.push_back({flaw, playThrough(clues.front().problem, flaw).departure.value_or(0)});
  }
  return suspects;
}

std::optional<Problem> tellingInput(const std::vector<Clue>& clues) {
  const std::vector<Flaw> flaws = flawsGiving(clues);
  if (flaws.empty() || flaws.front().mistake == flaws.back().mistake) return std::nullopt;
  const std::vector<Problem> pool =
      smallCases(clues.front().problem.rules, kPoolSize, kLargestInPool);
  int fewest = static_cast<int>(flaws.size());
  for (const Problem& problem : pool) fewest = std::min(fewest, mostLeftAfter(problem, flaws));
  return smallestThat(
      pool, [&](const Problem& problem) { return mostLeftAfter(problem, flaws) <= fewest; });
}

Problem smallestExample(RuleSet rules, Flaw flaw) {
  return smallestThat(smallCases(rules, kPoolSize, kLargestInPool), [&](const Problem& problem) {
    return replyOf(problem, flaw) != replyOf(problem, std::nullopt);
  });
}

}  // namespace snakescope
