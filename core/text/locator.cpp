#include "locator.hpp"

#include "utf8.hpp"

namespace snakescope {
namespace {

constexpr std::uint32_t kBytesPerMilestone = 64;

}  // namespace

Locator::Locator(std::string_view text) : text_(text) {
  Cursor cursor;
  for (std::uint32_t offset = 0; offset <= text.size(); offset += kBytesPerMilestone) {
    advance(cursor, offset);
    milestones_.push_back(cursor);
  }
}

Place Locator::placeOf(Span span) const {
  const Cursor begin = cursorAt(span.begin);
  return {begin.line, begin.column, begin.utf16, cursorAt(span.end).utf16};
}

Locator::Cursor Locator::cursorAt(std::uint32_t offset) const {
  Cursor cursor = milestones_[offset / kBytesPerMilestone];
  advance(cursor, offset);
  return cursor;
}

void Locator::advance(Cursor& cursor, std::uint32_t offset) const {
  while (cursor.offset < offset) {
    const CodePoint point = decodeAt(text_, cursor.offset);
    cursor.offset += point.bytes;
    cursor.utf16 += point.value > 0xFFFF ? 2 : 1;
    ++cursor.column;
    if (point.value == '\n' ||
        (point.value == '\r' && !text_.substr(cursor.offset).starts_with('\n'))) {
      ++cursor.line;
      cursor.column = 1;
    }
  }
}

}  // namespace snakescope
