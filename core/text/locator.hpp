// Turns byte offsets into lines and columns, in constant time each.
#pragma once

#include <string_view>
#include <vector>

#include "message.hpp"

namespace snakescope {

class Locator {
 public:
  explicit Locator(std::string_view text);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Place placeOf(Span span) const;
  [[nodiscard]] int lineOf(Span span) const { return cursorAt(span.begin).line; }

 private:
  struct Cursor {
    std::uint32_t offset = 0;
    int line = 1;
    int column = 1;
    int utf16 = 0;
  };

  [[nodiscard]] Cursor cursorAt(std::uint32_t offset) const;
  void advance(Cursor& cursor, std::uint32_t offset) const;

  std::string_view text_;
  std::vector<Cursor> milestones_;
};

}  // namespace snakescope
