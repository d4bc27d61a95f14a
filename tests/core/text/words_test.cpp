// Everything that core/text can say has words in each language.
#include <gtest/gtest.h>

#include <set>

#include "catalogue.hpp"
#include "short_games.hpp"
#include "steered_games.hpp"
#include "text/narration.hpp"
#include "text/steps.hpp"

namespace snakescope::test {
namespace {

using Codes = std::set<std::string>;

Codes codesInSources() {
  Codes codes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(coreFolder() / "text")) {
    if (!entry.is_regular_file()) continue;
    std::ifstream source(entry.path());
    for (std::string piece; std::getline(source, piece, '"');) {
      const bool isCode =
          piece.starts_with("read.") || piece.starts_with("link.") || piece.starts_with("term.");
      if (isCode && !piece.ends_with(".hpp")) codes.insert(piece);
    }
  }
  return codes;
}

std::set<std::size_t> placeholdersOf(const std::string& sentence) {
  std::set<std::size_t> indexes;
  for (auto at = sentence.find('{'); at != std::string::npos; at = sentence.find('{', at + 1)) {
    indexes.insert(std::stoul(sentence.substr(at + 1)));
  }
  return indexes;
}

TEST(Words, TheReadersCodesAndSentencesMatch) {
  const Codes used = codesInSources();
  ASSERT_GT(used.size(), 50U);
  for (const char* language : {"ko", "en"}) {
    Codes defined;
    for (const auto& [code, sentence] : catalogueOf(language, "read")) defined.insert(code);
    EXPECT_EQ(defined, used) << language;
  }
}

TEST(Words, BothLanguagesTellTheSameFacts) {
  const Catalogue english = catalogueOf("en", "read");
  for (const auto& [code, sentence] : catalogueOf("ko", "read")) {
    EXPECT_EQ(placeholdersOf(sentence), placeholdersOf(english.at(code))) << code;
  }
}

void expectWords(const Catalogue& words, const Message& message) {
  ASSERT_TRUE(words.contains(message.code)) << message.code;
  for (const std::size_t index : placeholdersOf(words.at(message.code))) {
    ASSERT_LT(index, message.arguments.size()) << message.code;
    const auto* term = std::get_if<Term>(&message.arguments[index]);
    ASSERT_TRUE(term == nullptr || words.contains(term->code)) << term->code;
  }
}

TEST(Words, EverySecondAndPhaseCanBeTold) {
  const std::array catalogues{catalogueOf("ko", "game"), catalogueOf("en", "game")};
  Codes told;
  const auto tell = [&](const Message& message) {
    told.insert(message.code);
    for (const Catalogue& words : catalogues) expectWords(words, message);
  };
  SteeredGames games(8);
  for (int round = 0; round < 100 && !HasFailure(); ++round) {
    const auto run = played(games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree));
    for (int second = 0; second <= run.answer(); ++second) {
      tell(narrate(run.momentAt(second)));
      for (const PhaseStep& step : phasesOf(run, second)) tell(narrate(step));
    }
  }
  EXPECT_EQ(told, (Codes{"end.body", "end.done", "end.tail", "end.wall", "second.ate",
                         "second.ate-turned", "second.moved", "second.moved-turned", "second.start",
                         "step.advance", "step.ate", "step.entered", "step.no-turn", "step.safe",
                         "step.tail-held", "step.tail-leaves", "step.tail-stays", "step.turned"}));
}

TEST(Words, AHeadThatHitsItselfIsNoSegment) {
  const Message message = narrate(Ending{.second = 4, .kind = EndKind::Body, .segment = 1});
  EXPECT_EQ(message.code, "end.head");
  for (const char* language : {"ko", "en"}) expectWords(catalogueOf(language, "game"), message);
}

TEST(Words, EveryStepOfATableCanBeTold) {
  const std::array catalogues{catalogueOf("ko", "game"), catalogueOf("en", "game")};
  SteeredGames games(8);
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    const auto run = played(games.next(round % 2 == 0 ? RuleSet::Classic : RuleSet::CodeTree));
    std::vector<StepRow> rows = stepRows(run, 0, run.answer());
    rows.push_back(stepTitles());
    for (const StepRow& row : rows) {
      for (const StepCell& cell : row) {
        for (const Message& message : cell) {
          for (const Catalogue& words : catalogues) expectWords(words, message);
        }
      }
    }
  }
}

}  // namespace
}  // namespace snakescope::test
