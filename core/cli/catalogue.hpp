// Turns messages into sentences, with the words of core/words/ that the build embeds.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "../text/message.hpp"

namespace snakescope {

struct Words {
  std::string_view language;
  std::vector<std::string_view> topics;  // the JSON files
};

std::vector<Words> embeddedWords();

// The locale's language if there are words for it, else English.
std::string languageOfLocale();

class Catalogue {
 public:
  explicit Catalogue(std::string language) : language_(std::move(language)) {}

  [[nodiscard]] const std::string& language() const { return language_; }

  // Parses the words on first use, as most runs of `solve` need none.
  std::string say(const Message& message);

 private:
  std::string spell(const Argument& argument);
  std::string fill(std::string_view placeholder, const std::vector<Argument>& arguments);

  std::string language_;
  std::map<std::string, std::string> sentences_;
};

}  // namespace snakescope
