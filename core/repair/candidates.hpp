// Every edit worth trying on a text, likeliest first.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "../judge/mistakes/mistakes.hpp"
#include "../source/syntax.hpp"
#include "edit.hpp"

namespace snakescope::repair {

// What a check has seen of the failure. It only orders the edits, so any of it may be missing.
struct Evidence {
  std::vector<int> lines;  // where the fault shows, and where its values were made
  std::set<int> linesRun;  // in the failing run
  std::optional<Mistake> mistake;
  bool needsLargeInput = false;
  bool printsNothing = false;
};

struct Candidate {
  Edit edit;
  int rank = 0;  // the edit's cost, less what the evidence says for it
};

std::vector<Candidate> candidatesFor(const source::Syntax& syntax, const Evidence& evidence);

}  // namespace snakescope::repair
