// Reads the first case of a block of lines, and refuses it if the lines allow a second reading.
#pragma once

#include <optional>

#include "../notebook.hpp"
#include "../paste.hpp"
#include "line.hpp"

namespace snakescope {

struct BlockReading {
  Case entry;
  std::size_t end = 0;  // the first line left over; a broken case leaves none of its block
};

BlockReading readBlock(const Unwrapped& text, std::size_t first, std::size_t end,
                       std::optional<RuleSet> rules, Notebook& pasteNotes);

// Validates `source`, if there is one. `notes` are those of reading it.
Case finishCase(Span span, std::optional<CaseSource> source, Notebook& notes);

}  // namespace snakescope
