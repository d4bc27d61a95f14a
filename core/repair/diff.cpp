#include "diff.hpp"

#include <algorithm>
#include <cstdint>

namespace snakescope::repair {
namespace {

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// Every line of both texts, along their longest common subsequence.
std::vector<DiffLine> aligned(const std::vector<std::string_view>& before,
                              const std::vector<std::string_view>& after) {
  std::vector<std::vector<std::uint16_t>> common(before.size() + 1,
                                                 std::vector<std::uint16_t>(after.size() + 1));
  for (std::size_t i = before.size(); i-- > 0;) {
    for (std::size_t j = after.size(); j-- > 0;) {
      common[i][j] = before[i] == after[j] ? static_cast<std::uint16_t>(common[i + 1][j + 1] + 1)
                                           : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  std::vector<DiffLine> lines;
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    DiffLine line{' ', static_cast<int>(i) + 1, static_cast<int>(j) + 1};
    if (i == before.size() || j == after.size() || before[i] != after[j]) {
      const bool removes =
          j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1]);
      line.mark = removes ? '-' : '+';
    }
    line.text = line.mark == '+' ? after[j] : before[i];
    if (line.mark != '+') ++i;
    if (line.mark != '-') ++j;
    lines.push_back(std::move(line));
  }
  return lines;
}

std::string rangeOf(const Hunk& hunk, int first, char otherMark) {
  const auto count = std::count_if(hunk.begin(), hunk.end(),
                                   [&](const DiffLine& line) { return line.mark != otherMark; });
  return std::to_string(count == 0 ? first - 1 : first) + ',' + std::to_string(count);
}

}  // namespace

std::vector<Hunk> diffLines(std::string_view before, std::string_view after, int context) {
  const std::vector<DiffLine> lines = aligned(linesOf(before), linesOf(after));
  std::vector<Hunk> hunks;
  bool isOpen = false;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const bool isNear =
        std::any_of(line - std::min<std::ptrdiff_t>(context, line - lines.begin()),
                    line + std::min<std::ptrdiff_t>(context + 1, lines.end() - line),
                    [](const DiffLine& near) { return near.mark != ' '; });
    if (isNear && !isOpen) hunks.emplace_back();
    if (isNear) hunks.back().push_back(*line);
    isOpen = isNear;
  }
  return hunks;
}

std::string unifiedDiff(std::string_view before, std::string_view after, std::string_view path) {
  // `patch` ends a name at a space unless a tab follows it.
  const std::string name = std::string(path) + (path.find(' ') == path.npos ? "\n" : "\t\n");
  std::string diff = "--- " + name + "+++ " + name;
  for (const Hunk& hunk : diffLines(before, after, 3)) {
    diff.append("@@ -").append(rangeOf(hunk, hunk.front().oldLine, '+'));
    diff.append(" +").append(rangeOf(hunk, hunk.front().newLine, '-')).append(" @@\n");
    for (const DiffLine& line : hunk) {
      (diff += line.mark) += line.text;
      if (!line.text.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
    }
  }
  return diff;
}

}  // namespace snakescope::repair
