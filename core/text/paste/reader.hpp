// Step 3 of reading a paste: one case, from the tokens of its block.
#pragma once

#include <optional>
#include <span>

#include "../notebook.hpp"
#include "../source.hpp"
#include "line.hpp"

namespace snakescope {

struct Reading {
  std::optional<CaseSource> source;  // empty if `notes` got an error
  std::size_t tokensInCase = 0;      // or, after an error, the tokens read before it
  std::size_t tokensUsed = 0;        // with the surplus orders; always whole lines
};

// CodeTree if the first line is exactly three numbers.
RuleSet ruleSetByShape(std::span<const Token> tokens);

Reading readCase(std::span<const Token> tokens, RuleSet rules, Notebook& notes);

}  // namespace snakescope
