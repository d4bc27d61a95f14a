// The programming languages that solutions are checked in.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace snakescope::source {

enum class Language : std::uint8_t { C, Cpp, Java, JavaScript, Python };

inline constexpr std::array kLanguages{Language::C, Language::Cpp, Language::Java,
                                       Language::JavaScript, Language::Python};

// The ids that the page stores.
constexpr std::string_view nameOf(Language language) {
  return std::array{"c", "cpp", "java", "javascript", "python"}[static_cast<std::size_t>(language)];
}

constexpr std::optional<Language> languageNamed(std::string_view name) {
  for (const Language language : kLanguages) {
    if (nameOf(language) == name) return language;
  }
  return std::nullopt;
}

constexpr bool isCOrCpp(Language language) {
  return language == Language::C || language == Language::Cpp;
}

}  // namespace snakescope::source
