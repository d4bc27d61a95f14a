#include "rewrite.hpp"

#include <algorithm>
#include <vector>

#include "../../game/rules.hpp"
#include "../paste.hpp"
#include "../writer.hpp"

namespace snakescope {
namespace {

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(lines.back().size() + 1);
  }
  return lines;
}

std::string_view withoutRemark(std::string_view gap) {
  const std::size_t lineEnd = gap.find_first_of("\r\n");
  const bool hasRemark = lineEnd != std::string_view::npos && gap.find_first_of(" \t#/") == 0;
  return hasRemark ? gap.substr(lineEnd) : gap;
}

// What stands between the lines of a case: "\n", "\n# ", "\", \"", or a remark as well.
class Gaps {
 public:
  Gaps(std::string_view text, const CaseSource& source)
      : byTurns_(rulesOf(source.rules).steersByTurns) {
    std::vector<Span> rows;
    if (byTurns_) {
      rows = {source.size.span, source.appleCount.span};
    } else {
      rows = {{source.size.span.begin, source.orderCount.span.end}};
    }
    for (const CaseSource::Apple& apple : source.apples) rows.push_back(apple.span);
    orderCountRow_ = rows.size();
    if (byTurns_) rows.push_back(source.orderCount.span);
    for (const CaseSource::Order& order : source.orders) rows.push_back(order.span);

    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
      const std::string_view gap = Span{rows[row].end, rows[row + 1].begin}.in(text);
      if (row == 0 || withoutRemark(gap).size() < plain_.size()) plain_ = withoutRemark(gap);
      rows_.push_back({rows[row].in(text), gap});
    }
  }

  // What to write after `line`. A line that the old case had too keeps what followed it, and so its
  // remark. Rows must be asked for in order.
  std::string_view after(std::size_t row, std::string_view line, const Problem& problem) {
    const std::size_t headerRows = byTurns_ ? 2 : 1;
    const auto gapAt = [&](std::size_t old) {
      searchFrom_ = old + 1;
      return old < rows_.size() ? rows_[old].gap : plain_;
    };
    if (row < headerRows) return gapAt(row);
    if (byTurns_ && row == headerRows + problem.apples.size()) return gapAt(orderCountRow_);
    constexpr std::size_t kLookAhead = 8;
    for (std::size_t old = searchFrom_; old < std::min(rows_.size(), searchFrom_ + kLookAhead);
         ++old) {
      if (rows_[old].line == line) return gapAt(old);
    }
    return plain_;
  }

 private:
  struct Row {
    std::string_view line;
    std::string_view gap;
  };

  bool byTurns_;
  std::vector<Row> rows_;
  std::string_view plain_ = "\n";
  std::size_t orderCountRow_ = 0;
  std::size_t searchFrom_ = 0;
};

std::string writeInStyleOf(std::string_view text, const Case& entry, const Problem& problem) {
  if (entry.link) return encodeLink(problem, *entry.link).substr(1);
  const std::string clean = writeProblem(problem);
  const std::vector<std::string_view> lines = linesOf(clean);
  Gaps gaps(text, entry.source);
  std::string styled;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    styled += lines[row];
    if (row + 1 < lines.size()) styled += gaps.after(row, lines[row], problem);
  }
  return styled;
}

}  // namespace

std::optional<std::string> rewriteCase(std::string_view text, std::optional<RuleSet> rules,
                                       std::size_t index, const Problem& problem) {
  const Paste before = readPaste(text, rules);
  if (index >= before.cases.size() || !before.cases[index].problem) return std::nullopt;
  const Case& entry = before.cases[index];

  std::string clean = writeProblem(problem);
  clean.pop_back();
  for (const std::string& replacement : {writeInStyleOf(text, entry, problem), clean}) {
    std::string rewritten(text);
    rewritten.replace(entry.span.begin, entry.span.end - entry.span.begin, replacement);
    const Paste after = readPaste(rewritten, rules);
    if (after.cases.size() == before.cases.size() && after.cases[index].problem == problem) {
      return rewritten;
    }
  }
  return std::nullopt;
}

}  // namespace snakescope
