#include "catalogue.hpp"

#include "json.hpp"
#include "strings.hpp"
#include "system.hpp"

namespace snakescope {

std::string languageOfLocale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = environmentValue(variable);
    if (locale.empty()) continue;
    std::string language = locale.substr(0, locale.find_first_of("_.@-"));
    for (const Words& words : embeddedWords()) {
      if (words.language == language) return language;
    }
    break;
  }
  return "en";
}

std::string Catalogue::say(const Message& message) {
  if (sentences_.empty()) {
    for (const Words& words : embeddedWords()) {
      if (words.language != language_) continue;
      for (const std::string_view topic : words.topics) sentences_.merge(parseSentences(topic));
    }
  }
  const auto entry = sentences_.find(message.code);
  if (entry == sentences_.end()) return message.code;

  std::string text;
  for (std::string_view rest = entry->second;;) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return text.append(rest);
    text += rest.substr(0, open);
    text += fill(rest.substr(open, close + 1 - open), message.arguments);
    rest.remove_prefix(close + 1);
  }
}

// "{0}" is an argument, and "{0|apple|apples}" the word that agrees with it.
std::string Catalogue::fill(std::string_view placeholder, const std::vector<Argument>& arguments) {
  const std::vector<std::string> parts = splitAt(placeholder, "{|}");
  const auto index = parts.empty() ? std::nullopt : parseNumber<std::size_t>(parts[0]);
  if (!index || *index >= arguments.size()) return std::string(placeholder);
  const std::string value = spell(arguments[*index]);
  return parts.size() == 3 ? parts[value == "1" ? 1 : 2] : value;
}

std::string Catalogue::spell(const Argument& argument) {
  if (const auto* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* term = std::get_if<Term>(&argument)) return say({term->code});
  if (const auto* cell = std::get_if<Cell>(&argument)) {
    return '(' + std::to_string(cell->row) + ',' + std::to_string(cell->col) + ')';
  }
  return std::get<std::string>(argument);
}

}  // namespace snakescope
