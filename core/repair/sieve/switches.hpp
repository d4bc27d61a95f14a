// Puts many edits of a C or C++ program into one text, each behind a switch, so that they cost one
// compilation. The technique is known as mutant schemata.
//
//   if (x < n) t++;    becomes    if (EDIT == 1 ? x <= n : x < n) {
//                                   if (EDIT == 2) { t--; }
//                                   if (EDIT != 2) { t++; }
//                                 }
#pragma once

#include <map>
#include <string>
#include <vector>

#include "../../source/syntax.hpp"
#include "../edit.hpp"

namespace snakescope::repair {

// False for what must be known while compiling, such as an array's size, and for a moved
// declaration.
bool canSwitch(const source::Syntax& syntax, const Edit& edit);

struct SwitchedText {
  std::string text;
  std::map<int, std::size_t> editByLine;  // for the lines that belong to one edit alone
};

// The keys are the edits' numbers, below 65,536. `canSwitch` must hold for each.
SwitchedText switchedText(const source::Syntax& syntax,
                          const std::map<std::size_t, const Edit*>& edits);

// What to put before an input to switch an edit on. It is white space, so that a program which
// opens its input again, as `freopen` does, reads past it.
std::string switchFor(std::size_t number);

}  // namespace snakescope::repair
