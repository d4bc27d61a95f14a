// The account of what a paste's reader passes over. Every run of skipped lines gets a note, and
// a warning if it could be part of a case, so that no case vanishes unnoticed.
#pragma once

#include <optional>

#include "../notebook.hpp"
#include "line.hpp"

namespace snakescope {

class SkippedLines {
 public:
  explicit SkippedLines(Notebook& notes) : notes_(notes) {}

  // Adds the line to the current run.
  void add(const Line& line, bool mayBeCase);
  // Ends the run with its note.
  void close();
  // Warns of dropped words that hold something like a turn or a move.
  void warnOfOrders(const std::vector<Span>& orders);

 private:
  Notebook& notes_;
  std::optional<Span> run_;
  bool mayBeCase_ = false;
};

}  // namespace snakescope
