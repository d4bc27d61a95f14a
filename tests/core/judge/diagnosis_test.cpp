// From a wrong answer to its suspects, and on to the input that tells them apart.
#include "judge/mistakes/diagnosis.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "harness.hpp"

namespace snakescope {
namespace {

Problem classic(const std::string& text) { return parsed(RuleSet::Classic, text); }
Problem sample(std::size_t index) { return samplesOf(RuleSet::Classic)[index].problem; }

std::vector<std::string_view> idsOf(const std::vector<Clue>& clues) {
  std::vector<std::string_view> ids;
  for (const Suspect& suspect : suspectsOf(clues)) ids.push_back(idOf(suspect.variant.mistake));
  return ids;
}

struct Example {
  std::string_view id;
  Problem problem;
  int right;
  int gives;
};

// The table of docs/mistakes.md.
std::vector<Example> examples() {
  const Problem fullSquare = classic("2  3 1 2 2 1 2 2  3 1 D 2 D 3 D");
  const Problem oneTurn = classic("2  0  1 1 D");
  return {
      {"start-not-body", fullSquare, 4, 5},
      {"capped-at-n-squared", classic("2  0  3 1 D 2 D 3 D"), 5, 4},
      {"apple-stays", classic("2  2 1 2 2 1  5 1 D 2 D 3 D 4 D 5 D"), 7, 6},
      {"tail-first", sample(2), 13, 21},
      {"ends-at-last-turn", oneTurn, 3, 1},
      {"turn-early", sample(0), 9, 8},
      {"turn-late", oneTurn, 3, 2},
      {"times-as-durations", sample(1), 21, 18},
      {"left-right-swapped", sample(0), 9, 4},
      {"row-col-swapped", sample(2), 13, 21},
      {"apples-not-shifted", fullSquare, 4, 5},
      {"crash-second-not-counted", sample(0), 9, 8},
      {"no-body-check", sample(2), 13, 21},
      {"board-too-big", oneTurn, 3, 4},
      {"board-too-small", oneTurn, 3, 1},
      {"tail-by-neighbour", classic("2  2 1 2 2 2  4 1 D 2 D 3 D 4 D"), 6, 5},
      {"tail-last", parsed(RuleSet::CodeTree, "2 1 3  1 2  R 1 L 1 D 1"), 3, 2},
  };
}

TEST(Why, EachMistakeGivesItsDocumentedAnswer) {
  for (const Example& example : examples()) {
    EXPECT_EQ(answerOf(example.problem), example.right) << example.id;
    const auto ids = idsOf({{example.problem, example.gives}});
    EXPECT_EQ(std::count(ids.begin(), ids.end(), example.id), 1) << example.id;
  }
}

TEST(Why, ListsEverySuspectWithItsDeparture) {
  const std::vector<Clue> clues{{sample(2), 21}};
  EXPECT_EQ(idsOf(clues), (std::vector<std::string_view>{"tail-first", "row-col-swapped",
                                                         "apples-not-shifted", "no-body-check"}));
  EXPECT_EQ(suspectsOf(clues)[0].departure, 13);
  EXPECT_EQ(suspectsOf(clues)[1].departure, 1);
}

TEST(Why, ARightOrStrangeAnswerHasNoSuspects) {
  for (const int got : {9, -1, 0, 2'147'483'647}) {
    EXPECT_TRUE(suspectsOf({{sample(0), got}}).empty()) << got;
    EXPECT_FALSE(tellingInput({{sample(0), got}})) << got;
  }
  EXPECT_TRUE(suspectsOf({}).empty());
}

TEST(Why, TellingInputsNarrowItDownToTheMistake) {
  for (const RuleSet rules : kRuleSets) {
    for (const Variant variant : variantsOf(rules)) {
      if (variant.number > (variant.mistake == Mistake::TailByNeighbour ? 23 : 0)) continue;
      if (variant.number % 5 != 0) continue;
      std::vector<Clue> clues;
      for (std::optional input = smallestExample(rules, variant); input;
           input = tellingInput(clues)) {
        ASSERT_TRUE(isOfficial(*input));
        ASSERT_LT(clues.size(), 4U) << labelOf(variant);
        EXPECT_LE(weightOf(*input), 20) << labelOf(variant);
        clues.push_back({*input, outcomeOf(*input, variant).number});
      }
      EXPECT_EQ(idsOf(clues), std::vector{idOf(variant.mistake)}) << labelOf(variant);
    }
  }
}

TEST(Why, EveryVariantHasASmallOfficialExample) {
  for (const RuleSet rules : kRuleSets) {
    for (const Variant variant : variantsOf(rules)) {
      const Problem example = smallestExample(rules, variant);
      ASSERT_TRUE(isOfficial(example)) << labelOf(variant);
      EXPECT_NE(outcomeOf(example, variant), Outcome::of(answerOf(example))) << labelOf(variant);
      EXPECT_LE(weightOf(example), 8) << labelOf(variant);
    }
  }
}

}  // namespace
}  // namespace snakescope
