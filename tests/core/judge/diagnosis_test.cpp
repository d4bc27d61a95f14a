// From a wrong answer to its suspects, and on to the input that tells them apart.
#include "judge/mistakes/diagnosis.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "compare/compare.hpp"
#include "judge/mistakes/examples.hpp"
#include "judge/mistakes/mistaken_run.hpp"
#include "planted.hpp"
#include "text/writer.hpp"

namespace snakescope {
namespace {

Problem classic(const std::string& text) { return parsed(RuleSet::Classic, text); }

Clue clueOf(const Problem& problem, int got) {
  return {problem, answerOf(problem), Outcome::of(got)};
}

std::vector<std::string_view> idsOf(const std::vector<Clue>& clues) {
  std::vector<std::string_view> ids;
  for (const Suspect& suspect : diagnose(RuleSet::Classic, clues).suspects)
    ids.push_back(idOf(suspect.variant.mistake));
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
      {"one-second-too-many", sample(0), 9, 10},
      {"grows-late", fullSquare, 4, 5},
      {"drops-the-neck", classic("2  1 1 2  3 1 D 2 D 3 D"), 5, 4},
      {"first-turn-only", sample(1), 21, 18},
  };
}

TEST(Diagnosis, EachMistakeGivesItsDocumentedAnswer) {
  for (const Example& example : examples()) {
    EXPECT_EQ(answerOf(example.problem), example.right) << example.id;
    const auto ids = idsOf({clueOf(example.problem, example.gives)});
    EXPECT_EQ(std::count(ids.begin(), ids.end(), example.id), 1) << example.id;
  }
}

TEST(Diagnosis, ListsEverySuspectWithItsDeparture) {
  const std::vector<Clue> clues{clueOf(sample(0), 9), clueOf(sample(2), 21)};
  EXPECT_EQ(idsOf(clues), (std::vector<std::string_view>{"tail-first", "row-col-swapped",
                                                         "apples-not-shifted", "no-body-check"}));
  const Diagnosis diagnosis = diagnose(RuleSet::Classic, clues);
  EXPECT_EQ(diagnosis.firstWrong, 1);
  EXPECT_EQ(diagnosis.suspects[0].departure, 13);
  EXPECT_EQ(diagnosis.suspects[1].departure, 1);
}

TEST(Diagnosis, AStrangeOutcomeHasNoSuspects) {
  for (const Outcome outcome : {Outcome::of(-1), Outcome::of(0), Outcome::of(2'147'483'647),
                                Outcome{Outcome::Kind::Timeout}}) {
    const Diagnosis diagnosis = diagnose(RuleSet::Classic, {{sample(0), 9, outcome}});
    EXPECT_EQ(diagnosis.firstWrong, 0);
    EXPECT_TRUE(diagnosis.suspects.empty()) << outcome.number;
    EXPECT_FALSE(diagnosis.next) << outcome.number;
  }
}

struct Session {
  std::vector<Clue> clues;
  Diagnosis diagnosis;

  [[nodiscard]] std::string_view confirmedId() const {
    return diagnosis.isConfirmed ? idOf(diagnosis.suspects.at(0).variant.mistake) : "none";
  }
};

// A student who tries `first`, if given, and then every input that is asked for.
Session guided(RuleSet rules, const Program& program, const std::optional<Problem>& first = {}) {
  Session session{.diagnosis = diagnose(rules, {})};
  for (auto input = first ? first : session.diagnosis.next; input; input = session.diagnosis.next) {
    EXPECT_TRUE(isOfficial(*input));
    EXPECT_LE(weightOf(*input), 18);
    const Outcome outcome = outcomeIn(program(*input), AnswerPlace::OnlyNumber);
    session.clues.push_back({*input, answerOf(*input), outcome});
    session.diagnosis = diagnose(rules, session.clues);
  }
  return session;
}

TEST(Diagnosis, ARightProgramIsAskedTheDozenInputs) {
  for (const RuleSet rules : kRuleSets) {
    const Session session = guided(rules, programWith(std::nullopt));
    EXPECT_EQ(session.clues.size(), 12U);
    EXPECT_EQ(session.diagnosis.screened, 12);
    EXPECT_EQ(session.diagnosis.screenTotal, 12);
    EXPECT_FALSE(session.diagnosis.firstWrong);
  }
}

TEST(Diagnosis, TheDozenInputsExposeEveryVariant) {
  for (const RuleSet rules : kRuleSets) {
    const std::vector<Problem> inputs = screeningInputs(rules);
    for (const Variant variant : variantsOf(rules)) {
      const auto exposes = [&](const Problem& input) {
        return outcomeOf(input, variant) != Outcome::of(answerOf(input));
      };
      EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(), exposes)) << labelOf(variant);
    }
  }
}

// Of the mistakes with dozens of variants, every thirteenth.
TEST(Diagnosis, AFewMoreInputsConfirmEveryMistake) {
  for (const RuleSet rules : kRuleSets) {
    for (const Variant variant : variantsOf(rules)) {
      if (variant.number > 2 && variant.number % 13 != 0) continue;
      const Session session = guided(rules, programWith(variant));
      EXPECT_EQ(session.confirmedId(), idOf(variant.mistake)) << labelOf(variant);
      const auto further = std::ssize(session.clues) - session.diagnosis.firstWrong.value() - 1;
      EXPECT_TRUE(further >= 2 && further <= 6) << labelOf(variant) << " took " << further;
    }
  }
}

TEST(Diagnosis, FourteenOnTheThirdSampleNeedNotBeALateTurn) {
  EXPECT_FALSE(diagnose(RuleSet::Classic, {clueOf(sample(2), 14)}).isConfirmed);
  for (const Mistake mistake : {Mistake::TurnLate, Mistake::OneSecondTooMany}) {
    const Session session = guided(RuleSet::Classic, programWith(Variant{mistake}), sample(2));
    EXPECT_EQ(session.clues[0].outcome, Outcome::of(14));
    EXPECT_EQ(session.confirmedId(), idOf(mistake));
  }
}

TEST(Diagnosis, AFlagThatIsNeverResetDoesNotEndAtTheLastTurn) {
  const Session session = guided(RuleSet::Classic, planted("meal flag never reset"), sample(1));
  EXPECT_EQ(idsOf({session.clues[0]}).at(0), "ends-at-last-turn");
  EXPECT_TRUE(session.diagnosis.suspects.empty());
}

TEST(Diagnosis, TheSameInputAgainConfirmsNothing) {
  const Clue clue = clueOf(sample(0), 4);
  EXPECT_EQ(idsOf({clue}).size(), 1U);
  EXPECT_FALSE(diagnose(RuleSet::Classic, {clue, clue}).isConfirmed);
}

// Two of the bugs lose so many apples that they answer like a snake that never grows.
TEST(Diagnosis, UnlistedBugsAreNotConfirmedAsKnownOnes) {
  for (const RuleSet rules : kRuleSets) {
    for (const std::string& bug : bugsOf(rules)) {
      const bool losesApples = bug == "apples only in input order" || bug == "one apple per row";
      const std::string_view id = guided(rules, planted(bug)).confirmedId();
      EXPECT_TRUE(id == "none" || (losesApples && id == "no-body-check")) << bug << " as " << id;
    }
  }
}

TEST(Diagnosis, EveryMistakeHasASmallOfficialExample) {
  for (const RuleSet rules : kRuleSets) {
    for (const Mistake mistake : mistakesOf(rules)) {
      const Problem example = exampleOf(rules, mistake);
      ASSERT_TRUE(isOfficial(example) && example.rules == rules) << idOf(mistake);
      EXPECT_NE(outcomeOf(example, Variant{mistake}), Outcome::of(answerOf(example)))
          << idOf(mistake);
    }
  }
}

TEST(Diagnosis, EveryMistakeHasAPictureOfItsOwn) {
  for (const RuleSet rules : kRuleSets) {
    std::vector<std::pair<int, Frame>> pictures;
    for (const Mistake mistake : mistakesOf(rules)) {
      SCOPED_TRACE(idOf(mistake));
      const Problem problem = illustrationOf(rules, mistake);
      const auto truth = Run::play(problem).value();
      MistakenRun run(problem, {mistake});
      EXPECT_TRUE(isOfficial(problem));
      EXPECT_NE(run.answer(), truth.answer());
      EXPECT_EQ(run.frameAt(0).apples.size(), problem.apples.size());
      const std::optional<int> second = run.firstVisibleDifference(truth);
      EXPECT_EQ(second.has_value(),
                mistake != Mistake::CrashSecondNotCounted && mistake != Mistake::OneSecondTooMany);
      const std::pair picture(problem.size, run.frameAt(second.value_or(truth.answer())));
      EXPECT_EQ(std::count(pictures.begin(), pictures.end(), picture), 0);
      pictures.push_back(picture);
    }
  }
}

TEST(Diagnosis, TheFirstVisibleDifferenceIsThatOfTheFrames) {
  for (const RuleSet rules : kRuleSets) {
    for (const Problem& problem : screeningInputs(rules)) {
      const auto truth = Run::play(problem).value();
      for (const Variant variant : variantsOf(rules)) {
        if (truth.answer() > 50) break;
        MistakenRun run(problem, variant);
        const auto first =
            firstDifference({truth.answer(), [&](int at) { return truth.frameAt(at); }},
                            {run.lastSecond(), [&](int at) { return run.frameAt(at); }});
        // A program that stops where the true game does differs in no cell.
        if (!first) continue;
        ASSERT_EQ(run.firstVisibleDifference(truth), first)
            << writeProblem(problem) << idOf(variant.mistake) << variant.number;
      }
    }
  }
}

}  // namespace
}  // namespace snakescope
