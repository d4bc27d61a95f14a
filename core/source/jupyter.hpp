// The programs of a Jupyter or Colab notebook.
//
// Its code cells are one program, unless several cells each hold a whole solution. Then each of
// those is a program, after the cells that it may build on.
#pragma once

#include "programs.hpp"

namespace snakescope::source {

// Empty if the text is no notebook, or has no code.
std::vector<Excerpt> programsInNotebook(std::string_view text);

}  // namespace snakescope::source
