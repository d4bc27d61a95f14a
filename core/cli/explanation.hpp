// A named mistake, as `why` and `check` both show it.
#pragma once

#include <optional>
#include <string>

#include "../judge/mistakes/mistakes.hpp"
#include "../text/link.hpp"
#include "console.hpp"

namespace snakescope {

// Both games side by side, at the second where they part.
LinkView comparisonView(Variant variant, std::optional<int> departure);

// `title` is the code that says how sure we are.
void printMistake(Console& console, const char* title, Mistake mistake,
                  std::optional<int> departure);

}  // namespace snakescope
