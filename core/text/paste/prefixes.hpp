// Finds the lines of a case that stand behind words: "Try this: 10", "[Kim] 3 D", "heredoc> 0".
//
// Such a line looks just like prose that happens to end in a number ("Views: 512"), so only its
// neighbours can tell. The text is unwrapped once with all those numbers skipped and once with all
// of them read. A number is kept if it helps to make a whole case, with a turn or a move, out of
// lines that were not one without it.
#pragma once

#include "../notebook.hpp"
#include "line.hpp"

namespace snakescope {

Unwrapped unwrapWithPrefixes(Notebook& notes);

}  // namespace snakescope
