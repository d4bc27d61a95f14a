#include "diagnosis.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "../../game/run.hpp"
#include "../cases/case_stream.hpp"
#include "examples.hpp"
#include "simulator.hpp"

namespace snakescope {
namespace {

using Variants = std::vector<Variant>;

constexpr int kPredictionsNeeded = 2;

// Variant 0 is the usual one, but no scan order is rarer than another.
bool isUsual(Variant variant) {
  return variant.number < (variant.mistake == Mistake::TailByNeighbour ? kScanOrders : 1);
}

// The rare variants are so many that one of them often fits by chance. So they become suspects only
// when no usual one fits.
Variants likeliestOf(const Variants& variants) {
  Variants usual = variants;
  std::erase_if(usual, [](Variant variant) { return !isUsual(variant); });
  return usual.empty() ? variants : usual;
}

unsigned bitOf(Variant variant) { return 1U << static_cast<unsigned>(variant.mistake); }

int mistakeCount(const Variants& variants) {
  unsigned mistakes = 0;
  for (const Variant variant : variants) mistakes |= bitOf(variant);
  return std::popcount(mistakes);
}

bool isAmong(const Problem& problem, const Clue* first, const Clue* last) {
  return std::any_of(first, last, [&](const Clue& clue) { return clue.problem == problem; });
}

// A game beyond the official limits may last millions of seconds. There this drops the rare
// variants unplayed, and stops a game once it has passed the clue's number. In any game the scan
// orders are played only once if the tail never has a choice.
void keepThoseThatFit(Variants& variants, const Clue& clue) {
  const bool isLong = !isOfficial(clue.problem);
  const bool hasBound = isLong && clue.outcome.kind == Outcome::Kind::Number;
  std::optional<bool> everyScanFits;
  std::erase_if(variants, [&](Variant variant) {
    if (isLong && !isUsual(variant)) return true;
    const bool scans = variant.mistake == Mistake::TailByNeighbour && isUsual(variant);
    if (scans && everyScanFits) return !*everyScanFits;
    Simulator game(clue.problem, variant);
    while (!game.isOver() && (!hasBound || game.now().second - 1 <= clue.outcome.number))
      game.tick();
    const bool fits = game.isOver() && game.outcome() == clue.outcome;
    if (scans && !game.hadChoiceOfTail()) everyScanFits = fits;
    return !fits;
  });
}

// How many mistakes are left once this input's outcome is known, at worst.
int mostLeftAfter(const Problem& problem, const Variants& variants) {
  std::vector<Outcome> outcomes;
  for (const Variant variant : variants) outcomes.push_back(outcomeOf(problem, variant));
  int most = 0;
  for (const Outcome outcome : outcomes) {
    unsigned mistakes = 0;
    for (std::size_t index = 0; index < variants.size(); ++index) {
      if (outcomes[index] == outcome) mistakes |= bitOf(variants[index]);
    }
    most = std::max(most, std::popcount(mistakes));
  }
  return most;
}

// How likely the game is to expose a bug that is on no list, and has agreed with the suspect so far
// by chance. Most bugs show where the snake crosses its old path. Some need a long snake that is
// hit far from its head and others a short one, so a suspect is tested once with each.
int strictnessOf(const Problem& problem, Variant suspect, bool wantsLongSnake) {
  constexpr int kEnoughReturns = 4;
  constexpr int kShortSnake = 4;
  constexpr int kLongSnake = 7;
  Grid<int> visits(problem.size + 1);
  int returns = 0;
  Simulator game(problem, suspect);
  for (; !game.isOver(); game.tick()) {
    if (visits[game.now().head]++ > 0 && game.now().length > 1) ++returns;
  }
  const int length = game.now().length;
  const int segmentHit = Run::play(problem).value().ending().segment;
  return std::min(returns, kEnoughReturns) +
         (wantsLongSnake ? std::min(length, kLongSnake) + std::min(segmentHit, kLongSnake)
                         : -std::abs(length - kShortSnake));
}

// Lower is better, and earlier entries count first.
std::array<int, 5> costOfAsking(const Problem& problem, const Variants& variants,
                                bool wantsLongSnake) {
  const Variant suspect = likeliestOf(variants).front();
  const Outcome predicted = outcomeOf(problem, suspect);
  // An answer that many known mistakes give is one that an unknown bug may give too.
  int lookalikes = 0;
  for (const Mistake mistake : mistakesOf(problem.rules)) {
    if (outcomeOf(problem, Variant{mistake}) == predicted) ++lookalikes;
  }
  return {mostLeftAfter(problem, variants), predicted == Outcome::of(answerOf(problem)) ? 1 : 0,
          lookalikes, -strictnessOf(problem, suspect, wantsLongSnake),
          problem.appleCount() + problem.orderCount()};
}

std::optional<Problem> mostTellingInput(const Variants& variants, RuleSet rules,
                                        const std::vector<Clue>& clues, bool wantsLongSnake) {
  constexpr int kPoolSize = 600;
  constexpr int kLargestBoard = 6;
  constexpr int kMostLines = 18;
  std::optional<Problem> best;
  std::array<int, 5> lowest{};
  for (const Problem& problem : smallCases(rules, kPoolSize, kLargestBoard)) {
    if (problem.appleCount() + problem.orderCount() > kMostLines) continue;
    if (isAmong(problem, clues.data(), clues.data() + clues.size())) continue;
    const std::array<int, 5> cost = costOfAsking(problem, variants, wantsLongSnake);
    if (best && cost >= lowest) continue;
    best = problem;
    lowest = cost;
  }
  return best;
}

void findSuspects(Diagnosis& diagnosis, const Clue& firstWrong, const std::vector<Clue>& clues) {
  const RuleSet rules = firstWrong.problem.rules;
  Variants variants = variantsOf(rules);
  int predictions = 0;  // wrong answers to new inputs that the present lone suspect foresaw
  for (const Clue& clue : clues) {
    if (clue.problem.rules != rules || variants.empty()) continue;
    const Variants before = likeliestOf(variants);
    keepThoseThatFit(variants, clue);
    const bool isFurther = &clue > &firstWrong && !isAmong(clue.problem, clues.data(), &clue);
    const bool isStillAlone = mistakeCount(before) == 1 && !variants.empty() &&
                              likeliestOf(variants).front().mistake == before.front().mistake;
    if (!isStillAlone) {
      predictions = 0;
    } else if (isFurther && !clue.isRight()) {
      ++predictions;
    }
  }
  if (variants.empty()) return;

  std::vector<Suspect>& suspects = diagnosis.suspects;
  for (const Variant variant : likeliestOf(variants)) {
    if (!suspects.empty() && suspects.back().variant.mistake == variant.mistake) continue;
    suspects.push_back({variant, playThrough(firstWrong.problem, variant).departure.value_or(0)});
  }
  diagnosis.isConfirmed = mistakeCount(variants) == 1 && predictions >= kPredictionsNeeded;
  if (!diagnosis.isConfirmed)
    diagnosis.next = mostTellingInput(variants, rules, clues, predictions == 1);
}

}  // namespace

Diagnosis diagnose(RuleSet rules, const std::vector<Clue>& clues) {
  const auto wrong =
      std::find_if(clues.begin(), clues.end(), [](const Clue& clue) { return !clue.isRight(); });
  Diagnosis diagnosis;
  for (const Problem& input : screeningInputs(rules)) {
    ++diagnosis.screenTotal;
    if (isAmong(input, clues.data(), clues.data() + clues.size())) {
      ++diagnosis.screened;
    } else if (!diagnosis.next && wrong == clues.end()) {
      diagnosis.next = input;
    }
  }
  if (wrong != clues.end()) {
    diagnosis.firstWrong = static_cast<int>(wrong - clues.begin());
    findSuspects(diagnosis, *wrong, clues);
  }
  return diagnosis;
}

}  // namespace snakescope
