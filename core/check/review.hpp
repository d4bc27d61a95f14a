// What a source's text adds to the report on its runs: the habits that a judge would refuse, and
// whether the program expects another input than the one that it was given.
//
//   const Review review(text, language, rules);
//   Hunt hunt(review.informed({.rules = rules}));
//   ...
//   review.addTo(report);
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../judge/hunt/hunt.hpp"
#include "../source/habits.hpp"

namespace snakescope {

class Review {
 public:
  // Without a language it finds nothing.
  Review(std::string text, std::optional<source::Language> language, RuleSet rules);

  // It is believed only if the program then fails: see Report::isMisread.
  [[nodiscard]] bool expectsOtherInput() const { return misreading_ || otherRules_; }
  [[nodiscard]] HuntOptions informed(HuntOptions options) const;
  void addTo(Report& report) const;

 private:
  std::vector<source::Habit> habits_;
  std::optional<source::Habit> misreading_;
  std::optional<RuleSet> otherRules_;
};

}  // namespace snakescope
