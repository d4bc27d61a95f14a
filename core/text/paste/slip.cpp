#include "slip.hpp"

#include "../../game/rules.hpp"
#include "split.hpp"

namespace snakescope {
namespace {

class Alignment {
 public:
  Alignment(const Unwrapped& text, std::size_t first, std::size_t end, bool byTurns)
      : text_(text), splitter_(text), next_(first), end_(end), byTurns_(byTurns) {}

  std::optional<Slip> findSlip() {
    std::optional<int> apples;
    std::optional<int> orders;
    if (byTurns_) {
      takeNumbers(1, "term.size");
      if (const Token* count = takeNumbers(1, "term.apple-count")) apples = count->value;
    } else if (const Token* header = takeNumbers(3, "term.header-line")) {
      apples = header[1].value;
      orders = header[2].value;
    }
    takeLines(apples, "term.apple-line", [&] { return splitter_.isNumbers(next_, 2); });
    if (const Token* count = byTurns_ ? takeNumbers(1, "term.order-count") : nullptr) {
      orders = count->value;
    }
    const std::size_t firstOrder = next_;
    takeLines(orders, byTurns_ ? "term.turn-line" : "term.move-line", [&] {
      return splitter_.isOrderLine(next_) && isNumber(splitter_.tokensAt(next_)[0]) == byTurns_;
    });
    const bool isWhole = next_ > firstOrder && next_ >= end_;
    return misfits_ == 1 && isWhole ? std::optional(slip_) : std::nullopt;
  }

 private:
  const Token* takeNumbers(std::size_t count, const char* term) {
    const bool fits = splitter_.isNumbers(next_, count);
    const Token* tokens = fits ? splitter_.tokensAt(next_).data() : nullptr;
    take(fits, term);
    return tokens;
  }

  // Without a count, because the count is the slip, it takes as many lines as fit.
  template <typename Predicate>
  void takeLines(std::optional<int> count, const char* term, Predicate fits) {
    for (int taken = 0; misfits_ <= 1 && (count ? taken < *count : fits()); ++taken) {
      take(fits(), term);
    }
  }

  void take(bool fits, const char* term) {
    const std::vector<Line>& lines = text_.lines;
    if (!fits) {
      const bool isBeside = next_ < lines.size() && lines[next_].kind == Line::Kind::Prose &&
                            lines[next_].blanksBefore == 0;
      misfits_ += next_ < end_ || isBeside ? 1 : 2;  // a missing line is no slip of one line
      if (misfits_ == 1) slip_ = {lines[next_].span, term};
    }
    ++next_;
    while (next_ < end_ && lines[next_].isAside() && !isCommented_) ++next_;
  }

  const Unwrapped& text_;
  Splitter splitter_;
  std::size_t next_;
  std::size_t end_;
  bool byTurns_;
  bool isCommented_ = text_.lines[end_ - 1].isCommented;  // then a comment mark sets nothing aside
  int misfits_ = 0;
  Slip slip_;
};

}  // namespace

std::optional<Slip> findSlip(const Unwrapped& text, std::size_t first, std::size_t end,
                             RuleSet rules) {
  const bool byTurns = rulesOf(rules).steersByTurns;
  if (first > 0 && text.lines[first].blanksBefore == 0) {
    // Any title could pass for a mistyped "N M K", as no count is left to check it against.
    constexpr std::uint32_t kBytesOfOneKey = 3;
    const Line& above = text.lines[first - 1];
    const bool mayBeTitle = above.wording != Line::Wording::Digits &&
                            above.span.end - above.span.begin > kBytesOfOneKey;
    if (above.kind == Line::Kind::Prose && (byTurns || !mayBeTitle)) {
      if (const auto slip = Alignment(text, first - 1, end, byTurns).findSlip()) return slip;
    }
  }
  return Alignment(text, first, end, byTurns).findSlip();
}

}  // namespace snakescope
