// Every mistake has its words in both languages.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "harness.hpp"

namespace snakescope {
namespace {

std::string wordsIn(const char* language) {
  const auto here = std::filesystem::path(__FILE__).parent_path();
  std::ostringstream text;
  text << std::ifstream(here / "../../../core/words" / language / "judge.json").rdbuf();
  return text.str();
}

TEST(Words, EveryMistakeHasANameAReasonAndAFix) {
  for (const char* language : {"ko", "en"}) {
    const std::string words = wordsIn(language);
    for (const RuleSet rules : kRuleSets) {
      for (const Mistake mistake : mistakesOf(rules)) {
        for (const char* part : {".name", ".why", ".fix"}) {
          const std::string key = "\"mistake." + std::string(idOf(mistake)) + part + "\":";
          EXPECT_NE(words.find(key), std::string::npos) << language << " " << key;
        }
      }
    }
  }
}

}  // namespace
}  // namespace snakescope
