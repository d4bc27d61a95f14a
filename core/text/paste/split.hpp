// Step 2 of reading a paste: where cases begin and end.
//
// A block is a run of Data lines that is read as one case. It ends where the shape of the lines
// says so (a heading, a wider gap, an N above a K), and never where its own counts do. So a wrong
// count cannot spill into the next case, nor leave lines over to be read as another.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "line.hpp"

namespace snakescope {

// Questions about the line at an index. Outside the text the answer is no.
class Splitter {
 public:
  explicit Splitter(const Unwrapped& text) : text_(text) {}

  // One past the last Data line that belongs with the Data line at `first`.
  [[nodiscard]] std::size_t blockEnd(std::size_t first) const;
  // Whether the block is a case, if a broken one, and not stray numbers from code or prose.
  [[nodiscard]] bool looksLikeCase(std::size_t first, std::size_t end) const;
  // One past the lines here that only number things: "#1", a count of cases, a listing's gutter.
  [[nodiscard]] std::size_t numberingEnd(std::size_t first) const;
  // The lines "1", "2", "3" and so on that each head a case, if there are at least two.
  [[nodiscard]] std::vector<std::size_t> caseNumbers() const;

  // If a case begins here whose counts fit its lines, one past its last line.
  [[nodiscard]] std::optional<std::size_t> wholeCaseEnd(std::size_t first) const;
  // Whether words follow the number here, and not those of the next line: "25 people failed this".
  [[nodiscard]] bool startsAsSentence(std::size_t first) const;
  // N above K, "N M K", or a whole case on one line.
  [[nodiscard]] bool looksLikeHeader(std::size_t index) const;
  // Whether this lone number is the N of a case, even if it stands under "Output".
  [[nodiscard]] bool opensCase(std::size_t index) const;
  // ">> 12", or a number that sits closer to the case above it than to what follows.
  [[nodiscard]] bool isUnlabelledAnswer(std::size_t index) const;

  [[nodiscard]] std::span<const Token> tokensAt(std::size_t index) const;
  [[nodiscard]] bool isNumbers(std::size_t index, std::size_t count) const;
  [[nodiscard]] bool isLoneNumber(std::size_t index) const { return isNumbers(index, 1); }
  [[nodiscard]] bool isOrderLine(std::size_t index) const;
  [[nodiscard]] bool hasOrder(std::size_t index) const;
  [[nodiscard]] bool hasLetter(std::size_t index) const;
  [[nodiscard]] std::size_t lineAfter(std::size_t index) const;

 private:
  [[nodiscard]] bool startsBlock(std::size_t first, std::size_t previous, std::size_t index) const;
  [[nodiscard]] bool interruptsApples(std::size_t first, std::size_t index) const;
  [[nodiscard]] bool isAnswerBetweenCases(std::size_t index, std::size_t nextCaseEnd) const;
  [[nodiscard]] bool isCaption(std::size_t index) const;
  [[nodiscard]] bool isCaseCount(std::size_t index) const;

  [[nodiscard]] bool isData(std::size_t index) const;
  [[nodiscard]] bool hasArrow(std::size_t index) const;
  [[nodiscard]] int gapBefore(std::size_t index) const;

  const Unwrapped& text_;
};

}  // namespace snakescope
