#include "edit.hpp"

#include <algorithm>

namespace snakescope::repair {

std::string spliced(std::string_view text, const std::vector<Splice>& splices) {
  std::string result;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    if (splice.begin > copied) result += text.substr(copied, splice.begin - copied);
    result += splice.text;
    copied = std::max(copied, splice.end);
  }
  return result += text.substr(copied);
}

std::size_t offsetBefore(const std::vector<Splice>& splices, std::size_t offset) {
  for (const Splice& splice : splices) {
    if (offset < splice.begin) break;
    if (offset < splice.begin + splice.text.size()) return splice.begin;
    offset = offset - splice.text.size() + (splice.end - splice.begin);
  }
  return offset;
}

void sortSplices(std::vector<Splice>& splices) {
  std::stable_sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
    return a.begin != b.begin ? a.begin < b.begin : a.end < b.end;
  });
}

int lineAt(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

}  // namespace snakescope::repair
