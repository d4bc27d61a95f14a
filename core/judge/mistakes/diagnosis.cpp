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
bool isUsual(Variant variant) {
  return variant.number < (variant.mistake == Mistake::TailByNeighbour ? kScanOrders : 1);
}

// Plays no further than the clue's answer could be given.
Simulator playedFor(const Clue& clue, std::optional<Variant> variant) {
  Simulator game(clue.problem, variant);
  while (!game.isOver() && game.now().second - 1 <= clue.got) game.tick();
  return game;
}

bool gives(const Simulator& game, int got) {
  return game.isOver() && game.outcome() == Outcome::of(got);
}

std::vector<Variant> variantsGiving(const std::vector<Clue>& clues) {
  if (clues.empty() || gives(playedFor(clues[0], std::nullopt), clues[0].got)) return {};
  std::vector<Variant> variants = variantsOf(clues[0].problem.rules);
  for (const Clue& clue : clues) {
    std::optional<bool> everyScanFits;  // saves 23 long games
    std::erase_if(variants, [&](Variant variant) {
      if (!isUsual(variant)) return true;
      const bool scans = variant.mistake == Mistake::TailByNeighbour;
      if (scans && everyScanFits) return !*everyScanFits;
      const Simulator game = playedFor(clue, variant);
      if (scans && !game.hadChoiceOfTail()) everyScanFits = gives(game, clue.got);
      return !gives(game, clue.got);
    });
  }
  return variants;
}

// How many mistakes are left once this input's answer is known, at worst.
int mostLeftAfter(const Problem& problem, const std::vector<Variant>& variants) {
  std::vector<int> answers;
  answers.reserve(variants.size());
  for (const Variant variant : variants) answers.push_back(outcomeOf(problem, variant).number);
  int most = 0;
  for (const int answer : answers) {
    unsigned mistakes = 0;
    for (std::size_t index = 0; index < variants.size(); ++index) {
      if (answers[index] == answer)
        mistakes |= 1U << static_cast<unsigned>(variants[index].mistake);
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
  for (const Variant variant : variantsGiving(clues)) {
    if (!suspects.empty() && suspects.back().variant.mistake == variant.mistake) continue;
    suspects.push_back(
        {variant, playThrough(clues.front().problem, variant).departure.value_or(0)});
  }
  return suspects;
}

std::optional<Problem> tellingInput(const std::vector<Clue>& clues) {
  const std::vector<Variant> variants = variantsGiving(clues);
  if (variants.empty() || variants.front().mistake == variants.back().mistake) return std::nullopt;
  const std::vector<Problem> pool =
      smallCases(clues.front().problem.rules, kPoolSize, kLargestInPool);
  int fewest = static_cast<int>(variants.size());
  for (const Problem& problem : pool) fewest = std::min(fewest, mostLeftAfter(problem, variants));
  return smallestThat(
      pool, [&](const Problem& problem) { return mostLeftAfter(problem, variants) <= fewest; });
}

Problem smallestExample(RuleSet rules, Variant variant) {
  return smallestThat(smallCases(rules, kPoolSize, kLargestInPool), [&](const Problem& problem) {
    return outcomeOf(problem, variant) != outcomeOf(problem, std::nullopt);
  });
}

}  // namespace snakescope
