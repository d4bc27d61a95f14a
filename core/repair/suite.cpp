#include "suite.hpp"

#include <algorithm>

#include "../judge/cases/generate.hpp"
#include "../judge/mistakes/simulator.hpp"
#include "../text/writer.hpp"

namespace snakescope::repair {
namespace {

constexpr int kGeneratedCases = 44;
constexpr int kLongestGame = 150;
constexpr std::size_t kEarlyPassingCases = 8;
constexpr int kLargeNumber = 50;
constexpr int kMostStepScale = 36;

}  // namespace

Suite::Suite(RuleSet rules, source::Language language, const std::vector<Problem>& failing)
    : language_(language) {
  for (const Problem& problem : failing) add(problem);
  for (const TestCase& test : generateCases(rules, kDefaultSeed, kGeneratedCases)) {
    if (test.answer <= kLongestGame) add(test.problem);
  }
}

void Suite::add(const Problem& problem) {
  if (std::find(problems_.begin(), problems_.end(), problem) != problems_.end()) return;
  problems_.push_back(problem);
  answers_.push_back(answerOf(problem));
}

bool Suite::raiseStepBudget() {
  if (stepScale_ == kMostStepScale) return false;
  stepScale_ *= 6;
  return true;
}

// Enough to fill a board, and in each second to look through the body, the apples and the turns.
// The other languages are quick enough to be given what a table for the largest input takes, too.
Trial Suite::trialOf(std::size_t index) const {
  const Problem& problem = problems_[index];
  const int perSecond = 10 + 3 * static_cast<int>(problem.apples.size()) + 2 * problem.orderCount();
  const int lastTurn = problem.turns.empty() ? 0 : problem.turns.back().second;
  const long long steps = (language_ == source::Language::Python ? 1'000 : 50'000) + 2 * lastTurn +
                          4 * problem.size * problem.size + 1LL * answers_[index] * perSecond;
  return {writeProblem(problem), answers_[index],
          static_cast<int>(std::min(steps * stepScale_, 100'000'000LL)), static_cast<int>(size())};
}

bool Suite::isLarge(std::size_t index) const {
  const Problem& problem = problems_[index];
  const int lastTurn = problem.turns.empty() ? 0 : problem.turns.back().second;
  return std::max({problem.size, problem.orderCount(), static_cast<int>(problem.apples.size()),
                   lastTurn, answers_[index]}) >= kLargeNumber;
}

std::optional<Mistake> Suite::mistakeBehind(const Grades& grades) const {
  for (const Variant variant : variantsOf(problems_.front().rules)) {
    std::size_t index = 0;
    while (index < grades.size() &&
           (outcomeOf(problems_[index], variant) == Outcome::of(answers_[index])) ==
               (grades[index] != Grade::Wrong)) {
      ++index;
    }
    if (index == grades.size()) return variant.mistake;
  }
  return std::nullopt;
}

Suite::Plan Suite::everything() const {
  Plan plan;
  for (std::size_t index = 0; index < size(); ++index) {
    plan.cases.push_back(index);
    plan.trials.push_back(trialOf(index));
  }
  return plan;
}

Suite::Plan Suite::planFor(const std::vector<bool>& fails) const {
  std::vector<std::size_t> failing;
  std::vector<std::size_t> passing;
  for (std::size_t index = 0; index < size(); ++index)
    (fails[index] ? failing : passing).push_back(index);
  // A short game has few chances to meet a second bug, and a long one is seldom passed by luck.
  const auto isShorter = [&](std::size_t a, std::size_t b) { return answers_[a] < answers_[b]; };
  std::stable_sort(failing.begin(), failing.end(), isShorter);
  std::stable_sort(passing.rbegin(), passing.rend(), isShorter);
  if (failing.size() > 2) std::swap(failing[1], failing[failing.size() / 4 + 1]);
  // The first case is the one that the evidence is about.
  if (failing.size() > 2 && fails[0]) {
    const auto first = std::find(failing.begin() + 2, failing.end(), 0U);
    if (first != failing.end()) std::iter_swap(failing.begin() + 2, first);
  }
  std::stable_partition(passing.begin(), passing.end(),
                        [&](std::size_t index) { return answers_[index] <= kLongestGame; });

  Plan plan;
  const std::size_t gates = std::min<std::size_t>(3, failing.size());
  int misses = static_cast<int>(gates) - 1;
  const auto take = [&](std::size_t index) {
    plan.cases.push_back(index);
    plan.trials.push_back(trialOf(index));
    plan.trials.back().mostMisses = misses;
  };
  const std::size_t early = std::min(kEarlyPassingCases, passing.size());
  for (std::size_t at = 0; at < gates; ++at) take(failing[at]);
  ++misses;
  for (std::size_t at = 0; at < early; ++at) take(passing[at]);
  for (std::size_t at = gates; at < failing.size(); ++at) {
    if (at % 10 != 9) ++misses;
    take(failing[at]);
  }
  ++misses;
  for (std::size_t at = early; at < passing.size(); ++at) take(passing[at]);
  return plan;
}

}  // namespace snakescope::repair
