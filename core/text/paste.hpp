// Reads whatever someone pasted: unwrap the lines, split them into cases, read and validate each.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "../game/problem.hpp"
#include "../game/run.hpp"
#include "link.hpp"
#include "message.hpp"
#include "source.hpp"

namespace snakescope {

struct StatedAnswer {
  int value = 0;
  Place place;
  bool isAgreementNoted = true;  // false past the limit on notes; a difference is always noted
};

struct Case {
  std::optional<Problem> problem;  // empty if `notes` holds an error
  std::vector<Note> notes;
  std::optional<StatedAnswer> stated;
  std::optional<LinkView> link;  // set if the case is a share link
  Span span;
  Place place;
  CaseSource source;
};

struct Paste {
  std::vector<Case> cases;
  std::vector<Note> notes;  // about the text as a whole; an error if there are no cases
};

// `text` is UTF-8. Without `rules`, each case's shape decides; a link always names its own.
Paste readPaste(std::string_view text, std::optional<RuleSet> rules = std::nullopt);

// Plays the case, and adds the notes that only playing can tell: how the stated answer compares,
// or that the game is too long, which takes the problem away.
std::optional<Run> playCase(Case& entry);

}  // namespace snakescope
