#include "prefixes.hpp"

#include <algorithm>

#include "split.hpp"
#include "unwrap.hpp"

namespace snakescope {
namespace {

// The cases whose counts fit their lines, which have orders, and whose N is no word of a sentence.
std::vector<Span> wholeCasesOf(const Unwrapped& text) {
  const Splitter splitter(text);
  std::vector<Span> cases;
  for (std::size_t first = 0; first < text.lines.size(); ++first) {
    const std::optional<std::size_t> end = splitter.wholeCaseEnd(first);
    if (!end || !splitter.hasOrder(*end - 1) || splitter.startsAsSentence(first)) continue;
    cases.push_back({text.lines[first].span.begin, text.lines[*end - 1].span.end});
    first = *end - 1;
  }
  return cases;
}

// The first of `spans` that ends after `offset`, or an empty span beyond every text.
Span firstPast(const std::vector<Span>& spans, std::uint32_t offset) {
  const auto found = std::partition_point(spans.begin(), spans.end(),
                                          [&](Span span) { return span.end <= offset; });
  return found == spans.end() ? Span{UINT32_MAX, UINT32_MAX} : *found;
}

}  // namespace

Unwrapped unwrapWithPrefixes(Notebook& notes) {
  Unwrapped text = unwrap(notes);
  if (text.dataBehindWords.empty()) return text;

  Notebook scratch(notes.locator(), 1);
  const std::vector<Span> without = wholeCasesOf(text);
  const std::vector<Span> with = wholeCasesOf(unwrap(scratch, text.dataBehindWords));
  std::vector<std::uint32_t> kept;
  for (const std::uint32_t offset : text.dataBehindWords) {
    const Span around = firstPast(with, offset);
    const bool isNew = firstPast(without, around.begin).begin >= around.end;
    if (around.begin <= offset && isNew) kept.push_back(offset);
  }
  if (!kept.empty()) text = unwrap(notes, kept);
  return text;
}

}  // namespace snakescope
