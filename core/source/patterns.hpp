// Finds runs of tokens, as a regular expression finds runs of letters.
//
// A pattern has a part for each token, with spaces between: "const|let _ =". `a|b` is either, `_`
// is any name and `*` any token. `^` takes no token, and stands at a line break. A pattern never
// begins at a member, so "print (" does not find `out.print(`; ". print (" does.
#pragma once

#include "tokens.hpp"

namespace snakescope::source {

bool matchesAt(const std::vector<Token>& tokens, std::size_t at, std::string_view pattern);

// The first token from `begin` up to `end` at which a pattern matches, or kNone. Several
// patterns have " ; " between them.
std::size_t findPattern(const std::vector<Token>& tokens, std::string_view patterns,
                        std::size_t begin = 0, std::size_t end = kNone);

inline bool hasPattern(const std::vector<Token>& tokens, std::string_view patterns) {
  return findPattern(tokens, patterns) != kNone;
}

// Removes what comes before `separator`, and the separator, and returns the former.
std::string_view takeUntil(std::string_view& text, std::string_view separator);

}  // namespace snakescope::source
