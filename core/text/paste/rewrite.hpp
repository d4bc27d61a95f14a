// Writes an edited problem back into the paste that it came from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "../../game/problem.hpp"

namespace snakescope {

// The text with case `index` replaced, in the case's own wrapping; nothing outside it changes.
// Empty if that text would not read back as `problem`.
std::optional<std::string> rewriteCase(std::string_view text, std::optional<RuleSet> rules,
                                       std::size_t index, const Problem& problem);

}  // namespace snakescope
