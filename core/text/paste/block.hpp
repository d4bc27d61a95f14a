// Reads the first case of a block of lines, and refuses it if the lines allow a second reading.
#pragma once

#include <optional>

#include "../locator.hpp"
#include "../paste.hpp"
#include "unwrap.hpp"

namespace snakescope {

struct BlockReading {
  Case entry;
  std::size_t end = 0;  // the first line left over; a broken case leaves none of its block
};

BlockReading readBlock(const Unwrapped& text, std::size_t first, std::size_t end,
                       std::optional<RuleSet> rules, const Locator& locator);

// Validates `source`, if there is one. `notes` are those of reading it.
Case finishCase(Span span, std::optional<CaseSource> source, Notebook& notes);

}  // namespace snakescope
