// Ways to name the tail's cell in a solution's own terms, for the edits that spare or clear it.
//
// A program that forgot to clear its tail may never write that cell's coordinates. They are then
// put together from what it has: `body.front().first`, `tail[0]` or `rows[front]`.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model.hpp"

namespace snakescope::repair {

struct NamedCell {
  std::string row;
  std::string col;
  std::vector<Range> borrowed;  // the variables that it uses
};

// Guesses, of which the search finds out the right one.
std::vector<NamedCell> tailsOf(const Model& model);

// Variables of one type that are declared together and named as a pair, as `x` and `y` are.
std::vector<std::pair<const Variable*, const Variable*>> pairsOf(const Model& model);

}  // namespace snakescope::repair
