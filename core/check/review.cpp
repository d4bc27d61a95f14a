#include "review.hpp"

#include <utility>

#include "../source/misreading.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kTokensOfAGame = 60;

Warning warningOf(const source::Habit& habit) {
  return {{habit.message, habit.line}, std::nullopt, habit.rejects};
}

}  // namespace

Review::Review(std::string text, std::optional<source::Language> language, RuleSet rules) {
  if (!language) return;
  const source::Syntax code(std::move(text), *language);
  const source::InputHabits input = source::inputHabitsOf(code);
  habits_ = source::habitsOf(code);
  // What fails in a few trial lines is more to the point than that they read nothing.
  const bool isStub = input.readsNothing && code.tokens().size() < kTokensOfAGame;
  if (!isStub) misreading_ = source::misreadingOf(code, input, rules);
  if (input.rules != rules) otherRules_ = input.rules;
}

HuntOptions Review::informed(HuntOptions options) const {
  options.expectsOtherInput = expectsOtherInput();
  return options;
}

void Review::addTo(Report& report) const {
  std::vector<Warning> warnings;
  // A bare function in C or Java does not even compile, as it has no `main`.
  const bool compiled = report.diagnostics.empty();
  const bool isBareFunction = misreading_ && misreading_->message.code.ends_with(".function");
  if (misreading_ && (report.isMisread || (!compiled && isBareFunction))) {
    warnings.push_back(warningOf(*misreading_));
  }
  if (otherRules_ && report.isMisread) report.advisedRules = otherRules_;
  if (compiled) {
    for (const source::Habit& habit : habits_) warnings.push_back(warningOf(habit));
  }
  report.warnings.insert(report.warnings.begin(), warnings.begin(), warnings.end());
}

}  // namespace snakescope
