// Groups tokens into statements, for Syntax.
#pragma once

#include <vector>

#include "syntax.hpp"

namespace snakescope::source {

// Reads only the text and the tokens of `syntax`.
std::vector<Statement> parseStatements(const Syntax& syntax);

}  // namespace snakescope::source
