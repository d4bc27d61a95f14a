// The inputs that edits are sieved on, and in which order.
#pragma once

#include <cstdint>
#include <vector>

#include "../judge/hunt/report.hpp"
#include "../source/language.hpp"
#include "sieve/trial.hpp"

namespace snakescope::repair {

// Warned is the right answer, with undefined behaviour or more output than a judge accepts.
enum class Grade : std::uint8_t { Wrong, Warned, Right };

// By case of the suite.
using Grades = std::vector<Grade>;

class Suite {
 public:
  // The inputs that are known to fail come first.
  Suite(RuleSet rules, source::Language language, const std::vector<Problem>& failing);

  [[nodiscard]] std::size_t size() const { return problems_.size(); }
  // An input that got past the sieve and failed a proof.
  void add(const Problem& problem);
  // For a program that needs more steps than most. False once there is no more to give.
  bool raiseStepBudget();
  void resetStepBudget() { stepScale_ = 1; }

  [[nodiscard]] Trial trialOf(std::size_t index) const;
  // Whether a case could outgrow an array or a loop's bound.
  [[nodiscard]] bool isLarge(std::size_t index) const;

  // A known mistake that fails just the same cases.
  [[nodiscard]] std::optional<Mistake> mistakeBehind(const Grades& grades) const;

  struct Plan {
    std::vector<std::size_t> cases;
    std::vector<Trial> trials;
  };
  // Every case, with no limit on misses.
  [[nodiscard]] Plan everything() const;
  // For edits of a text that fails these cases. First come three of those, and an edit that passes
  // none is dropped, as nearly all are. Then it may break only a few that the text passed.
  [[nodiscard]] Plan planFor(const std::vector<bool>& fails) const;

 private:
  source::Language language_;
  std::vector<Problem> problems_;
  std::vector<int> answers_;
  int stepScale_ = 1;
};

}  // namespace snakescope::repair
