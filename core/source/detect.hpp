// Tells the language of a solution from its text, and what a file holds from its name.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "language.hpp"

namespace snakescope::source {

struct Detection {
  std::optional<Language> language;
  bool isOther = false;  // code in a language that we cannot run, such as Kotlin

  [[nodiscard]] bool isCode() const { return language || isOther; }
};

// Comments and strings do not count: they may hold anything, even another solution.
Detection detectLanguage(std::string_view text);

enum class FileKind : std::uint8_t {
  Source,    // in any language
  Document,  // may hold programs: a post, a notebook, plain text
  Archive,
  Unknown,
};

FileKind kindOfFile(std::string_view name);
Detection languageOfFile(std::string_view name);

}  // namespace snakescope::source
