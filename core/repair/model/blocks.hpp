// The places where statements can be put or taken, and doing so in the student's own layout.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model.hpp"

namespace snakescope::repair {

// A statement together with its `else` branches.
struct Unit {
  const Statement* first = nullptr;
  const Statement* last = nullptr;
  Effects effects;

  [[nodiscard]] Range range() const { return {first->all.begin, last->all.end}; }
};

// The body of a loop, a branch, a function or a script. Gap i is before unit i; the last is at the
// end.
struct Block {
  const Statement* owner = nullptr;
  std::vector<Unit> units;

  [[nodiscard]] Range rangeOf(std::size_t first, std::size_t count) const {
    return {units[first].range().begin, units[first + count - 1].range().end};
  }
};

// Those that hold code which runs, so none for a class or for the top of a C file.
std::vector<Block> findBlocks(const Model& model);

class Layout {
 public:
  explicit Layout(const Model& model);

  // A simple statement, with a semicolon if the student writes them.
  [[nodiscard]] std::string statement(std::string text) const;
  // `header` is "if x" or "else" in Python, and "if (x)" or "else" elsewhere.
  [[nodiscard]] std::string branch(const std::string& header, const std::string& body) const;
  // The text of whole statements, with a comment that ends their line, and without their
  // indentation.
  [[nodiscard]] std::string lifted(Range range) const;

  // Whether the variables of `range` can be used at a gap.
  [[nodiscard]] bool isVisibleAt(Range range, const Block& block, std::size_t gap) const;
  // Nothing runs after a jump, and Java refuses to compile it.
  [[nodiscard]] bool followsJump(const Block& block, std::size_t gap) const;
  // The token before a gap, or kNone at the top of the file.
  [[nodiscard]] static std::size_t tokenBefore(const Block& block, std::size_t gap);

  // These take text as `lifted` gives it, and give nothing where the result would be ill-formed.
  [[nodiscard]] std::optional<Splice> insertion(const Block& block, std::size_t gap,
                                                const std::string& text) const;
  [[nodiscard]] std::optional<Splice> removal(const Block& block, std::size_t first,
                                              std::size_t count) const;
  [[nodiscard]] Splice replacement(Range range, const std::string& text) const;

 private:
  [[nodiscard]] std::string_view indentationAt(std::size_t token) const;
  [[nodiscard]] std::string indented(const std::string& text, std::string_view indentation) const;
  // Past a comment that follows the token, if nothing else does on its line.
  [[nodiscard]] std::optional<std::size_t> endOfLineAfter(std::size_t token) const;

  const Model& model_;
  const Syntax& code_;
  std::string lineBreak_;
  std::string level_ = "    ";  // one step of indentation
  bool hasSemicolons_ = false;
};

}  // namespace snakescope::repair
