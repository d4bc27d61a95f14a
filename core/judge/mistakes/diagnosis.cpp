#include "diagnosis.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "../cases/case_stream.hpp"
#include "examples.hpp"
#include "simulator.hpp"

namespace snakescope {
namespace {

using Variants = std::vector<Variant>;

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
// variants unplayed, and plays the scan orders only once if the tail never has a choice.
void keepThoseThatFit(Variants& variants, const Clue& clue) {
  const bool isNumber = clue.outcome.kind == Outcome::Kind::Number;
  const bool playsRare = isOfficial(clue.problem);
  std::optional<bool> everyScanFits;
  std::erase_if(variants, [&](Variant variant) {
    if (!playsRare && !isUsual(variant)) return true;
    const bool scans = variant.mistake == Mistake::TailByNeighbour && isUsual(variant);
    if (scans && everyScanFits) return !*everyScanFits;
    Simulator game(clue.problem, variant);
    while (!game.isOver() && (!isNumber || game.now().second - 1 <= clue.outcome.number))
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

// Lower is better, and earlier entries count first. An answer that many mistakes give, as on a tiny
// board, is one that an unlisted bug may give too, so it would confirm little.
std::array<int, 5> costOfAsking(const Problem& problem, const Variants& variants) {
  constexpr int kTellingSeconds = 8;
  const int answer = answerOf(problem);
  const Outcome predicted = outcomeOf(problem, likeliestOf(variants).front());
  int lookalikes = 0;
  for (const Mistake mistake : mistakesOf(problem.rules)) {
    if (outcomeOf(problem, Variant{mistake}) == predicted) ++lookalikes;
  }
  return {mostLeftAfter(problem, variants), predicted == Outcome::of(answer) ? 1 : 0, lookalikes,
          -std::min(answer, kTellingSeconds), problem.appleCount() + problem.orderCount()};
}

std::optional<Problem> mostTellingInput(RuleSet rules, const Variants& variants,
                                        const std::vector<Clue>& clues) {
  constexpr int kPoolSize = 300;
  constexpr int kLargestBoard = 6;
  constexpr int kMostLines = 14;
  std::optional<Problem> best;
  std::array<int, 5> lowest{};
  for (const Problem& problem : smallCases(rules, kPoolSize, kLargestBoard)) {
    if (problem.appleCount() + problem.orderCount() > kMostLines) continue;
    if (isAmong(problem, clues.data(), clues.data() + clues.size())) continue;
    const std::array<int, 5> cost = costOfAsking(problem, variants);
    if (best && cost >= lowest) continue;
    best = problem;
    lowest = cost;
  }
  return best;
}

void findSuspects(Diagnosis& diagnosis, const Clue& firstWrong, const std::vector<Clue>& clues) {
  const RuleSet rules = firstWrong.problem.rules;
  Variants variants = variantsOf(rules);
  std::optional<Mistake> confirmed;
  for (const Clue& clue : clues) {
    if (clue.problem.rules != rules || variants.empty()) continue;
    const Variants before = likeliestOf(variants);
    keepThoseThatFit(variants, clue);
    const bool isFurther = &clue > &firstWrong && !isAmong(clue.problem, clues.data(), &clue);
    if (isFurther && !clue.isRight() && mistakeCount(before) == 1) confirmed = before[0].mistake;
  }
  if (variants.empty()) return;

  std::vector<Suspect>& suspects = diagnosis.suspects;
  for (const Variant variant : likeliestOf(variants)) {
    if (!suspects.empty() && suspects.back().variant.mistake == variant.mistake) continue;
    suspects.push_back({variant, playThrough(firstWrong.problem, variant).departure.value_or(0)});
  }
  diagnosis.isConfirmed = mistakeCount(variants) == 1 && confirmed == variants[0].mistake;
  if (!diagnosis.isConfirmed) diagnosis.next = mostTellingInput(rules, variants, clues);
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
