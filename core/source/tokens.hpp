// Cuts a solution into tokens. Any text can be cut: what a compiler would refuse becomes symbols.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "language.hpp"

namespace snakescope::source {

// An index that points at nothing.
inline constexpr std::size_t kNone = static_cast<std::size_t>(-1);

enum class TokenKind : std::uint8_t {
  Word,           // a name or a keyword
  Number,         // without its sign
  String,         // with its quotes and prefix; also a character or a regular expression
  Symbol,         // an operator, a bracket or a separator
  TypeArguments,  // all of `<int, int>`, so that any other `<` compares
  Comment,
};

struct Token {
  TokenKind kind = TokenKind::Symbol;
  std::string_view text;
  std::size_t offset = 0;       // in bytes
  int line = 1;                 // on which it begins
  bool startsLine = false;      // after a line break that no backslash hides
  std::size_t partner = kNone;  // the index of the bracket that matches this one

  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

struct Tokens {
  std::vector<Token> code;
  std::vector<Token> comments;
};

// The tokens point into `text`. Without a language, the comments and strings of every language
// count, so Python's `a // b` costs the rest of its line; and a Markdown fence is one symbol.
Tokens tokenize(std::string_view text, std::optional<Language> language);

// Whether `word` is one of the words of `list`, which spaces separate.
bool isAmong(std::string_view word, std::string_view list);

}  // namespace snakescope::source
