// The catalogue, and the files of core/words/.
#include <set>

#include "cli/catalogue.hpp"
#include "cli/json.hpp"
#include "desk.hpp"

namespace snakescope {
namespace {

constexpr std::size_t kMaxFileBytes = 1 << 20;
constexpr const char* kWords = SNAKESCOPE_SOURCE_DIR "/core/words";

std::set<std::string> placeholdersIn(const std::string& sentence) {
  std::set<std::string> found;
  for (std::size_t at = 0; (at = sentence.find('{', at)) != std::string::npos;) {
    ++at;
    found.insert(sentence.substr(at, sentence.find_first_of("|}", at) - at));
  }
  return found;
}

// For each "file:code", its placeholders.
std::map<std::string, std::set<std::string>> shapeOf(const std::string& language) {
  std::map<std::string, std::set<std::string>> shape;
  for (const auto& file : fs::directory_iterator(fs::path(kWords) / language)) {
    for (const auto& [code, sentence] : parseSentences(readFile(file.path(), kMaxFileBytes))) {
      shape[file.path().filename().string() + ':' + code] = placeholdersIn(sentence);
    }
  }
  return shape;
}

TEST(Words, BothLanguagesHaveTheSameKeysAndPlaceholders) {
  const auto korean = shapeOf("ko");
  const auto english = shapeOf("en");
  ASSERT_FALSE(english.empty());
  for (const auto& [key, placeholders] : korean) EXPECT_TRUE(english.contains(key)) << key;
  for (const auto& [key, placeholders] : english) {
    ASSERT_TRUE(korean.contains(key)) << key;
    EXPECT_EQ(korean.at(key), placeholders) << key;
  }
}

TEST(Words, NoCodeIsInTwoFiles) {
  std::set<std::string> codes;
  for (const auto& [key, placeholders] : shapeOf("en")) {
    EXPECT_TRUE(codes.insert(key.substr(key.find(':'))).second) << key;
  }
}

TEST(Words, EveryCodeInTheProgramsSourceHasASentence) {
  Catalogue words("ko");
  const std::set<std::string> topics{"cli.",  "compile.", "headline.",
                                     "hint.", "report.",  "warning."};
  int codes = 0;
  for (const auto& file : fs::recursive_directory_iterator(SNAKESCOPE_SOURCE_DIR "/core")) {
    if (file.path().extension() != ".cpp") continue;
    for (const std::string& piece : splitAt(readFile(file.path(), kMaxFileBytes), "\"")) {
      const std::string topic = piece.substr(0, piece.find('.') + 1);
      if (!topics.contains(topic) || piece.ends_with('.') || piece.ends_with(".hpp")) continue;
      EXPECT_NE(words.say({piece}), piece);
      ++codes;
    }
  }
  EXPECT_GT(codes, 50);
}

TEST(Words, ArgumentsAreSpeltAndNeverReadAsPlaceholders) {
  Catalogue words("en");
  EXPECT_EQ(words.say({"cli.gen.done", {1, std::string("{2}"), Cell{3, 4}}}),
            "Wrote 1 case to {2} (seed (3,4)).");
  EXPECT_EQ(words.say({"cli.gen.done", {2, Term{"cli.error"}, 0}}),
            "Wrote 2 cases to error (seed 0).");
}

}  // namespace
}  // namespace snakescope
