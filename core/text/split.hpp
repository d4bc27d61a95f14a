// Step 2 of reading a paste: where cases begin and end, judged by the shape of the lines alone.
// The counts play no part, so a wrong count cannot spill into the next case.
#pragma once

#include <cstddef>

#include "unwrap.hpp"

namespace snakescope {

// Questions about the line at an index. Past the last line the answer is no.
class Splitter {
 public:
  explicit Splitter(const Unwrapped& text) : text_(text) {}

  // One past the last Data line that belongs with the Data line at `first`.
  [[nodiscard]] std::size_t blockEnd(std::size_t first) const;

  // A number alone on its line.
  [[nodiscard]] bool isLoneNumber(std::size_t index) const;
  // N above K, "N M K", or a whole case on one line.
  [[nodiscard]] bool looksLikeHeader(std::size_t index) const;
  // "#1" or "2 cases follow", directly above a header.
  [[nodiscard]] bool isCaption(std::size_t index) const;
  // ">> 12", unless every line around it begins that way.
  [[nodiscard]] bool isArrowAnswer(std::size_t index) const;
  // Whether the block is a case, if a broken one, and not stray numbers from code or prose.
  [[nodiscard]] bool looksLikeCase(std::size_t first, std::size_t end) const;
  [[nodiscard]] bool hasLetter(std::size_t index) const;

 private:
  [[nodiscard]] bool isData(std::size_t index) const;
  [[nodiscard]] std::size_t skipProse(std::size_t index) const;
  [[nodiscard]] bool startsBlock(std::size_t previous, std::size_t index,
                                 bool isPreviousFirst) const;

  const Unwrapped& text_;
};

}  // namespace snakescope
