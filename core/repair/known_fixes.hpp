// Fixes that need no search, since the report says what is wrong.
#pragma once

#include <optional>

#include "../judge/hunt/report.hpp"
#include "../source/syntax.hpp"
#include "edit.hpp"

namespace snakescope::repair {

// The first that applies. It is still run before it is offered.
std::optional<Edit> knownFixFor(const source::Syntax& syntax, const Report& report, RuleSet rules);

}  // namespace snakescope::repair
