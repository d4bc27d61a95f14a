#include "skipped.hpp"

namespace snakescope {

void SkippedLines::add(const Line& line, bool mayBeCase) {
  // A warning quotes the lines that it is about, and not the prose around them.
  if (mayBeCase != mayBeCase_ && (mayBeCase || line.kind != Line::Kind::Data)) close();
  run_ = Span{run_.value_or(line.span).begin, line.span.end};
  mayBeCase_ |= mayBeCase;
}

void SkippedLines::close() {
  if (!run_) return;
  const Severity severity = mayBeCase_ ? Severity::Warning : Severity::Note;
  const bool isOneLine = run_->in(notes_.text()).find_first_of("\r\n") == std::string::npos;
  const std::string_view code = isOneLine ? "read.skipped-line" : "read.skipped-lines";
  if (notes_.lists(code)) {
    notes_.add(severity, *run_, code, {notes_.quote(*run_), notes_.lineOf({run_->end, run_->end})});
  } else {
    notes_.add(severity, *run_, code);
  }
  run_.reset();
  mayBeCase_ = false;
}

void SkippedLines::warnOfOrders(const std::vector<Span>& orders) {
  int previousLine = -1;
  for (const Span order : orders) {
    const int line = notes_.lineOf(order);
    if (line > previousLine + 1) {  // one warning for lines in a row
      notes_.add(Severity::Warning, order, "read.skipped-order", {notes_.quote(order)});
    }
    previousLine = line;
  }
}

}  // namespace snakescope
