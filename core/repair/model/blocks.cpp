#include "blocks.hpp"

#include <algorithm>

namespace snakescope::repair {
namespace {

std::string withEach(std::string text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at)) {
    text.replace(at, old.size(), replacement);
    at += replacement.size();
  }
  return text;
}

}  // namespace

std::vector<Block> findBlocks(const Model& model) {
  const bool isScript = model.is(Language::Python) || model.is(Language::JavaScript);
  std::vector<Block> blocks;
  for (const Statement& owner : model.code.statements()) {
    if (owner.children.empty() || owner.kind == StatementKind::Simple ||
        owner.kind == StatementKind::Class || (owner.kind == StatementKind::File && !isScript)) {
      continue;
    }
    std::vector<Unit>& units = blocks.emplace_back(Block{&owner}).units;
    for (const std::size_t index : owner.children) {
      const Statement& statement = model.code.statements()[index];
      const bool continues = statement.continuesIf() ||
                             isAmong(model.code[statement.all.begin], "except catch finally");
      if (units.empty() || !continues) units.push_back({&statement});
      units.back().last = &statement;
    }
    for (Unit& unit : units) {
      if (unit.first->kind != StatementKind::Function) unit.effects = model.effectsOf(unit.range());
      // Nothing may cross a `case` unnoticed.
      unit.effects.jumps = unit.effects.jumps || unit.first->kind == StatementKind::Label;
    }
  }
  return blocks;
}

Layout::Layout(const Model& model)
    : model_(model),
      code_(model.code),
      lineBreak_(code_.text().find("\r\n") == std::string::npos ? "\n" : "\r\n") {
  int semicolons = 0;
  for (const Statement& statement : code_.statements()) {
    if (statement.kind != StatementKind::Simple) continue;
    semicolons += statement.all.end > statement.header.end ? 1 : -1;
    if (statement.parent == 0) continue;
    const std::string_view outer = indentationAt(code_.statements()[statement.parent].all.begin);
    const std::string_view inner = indentationAt(statement.all.begin);
    if (inner.size() > outer.size()) level_ = inner.substr(outer.size());
  }
  hasSemicolons_ = semicolons > 0 && !model.is(Language::Python);
}

std::string Layout::statement(std::string text) const {
  return hasSemicolons_ ? std::move(text) + ';' : text;
}

std::string Layout::branch(const std::string& header, const std::string& body) const {
  const std::string inside = withEach('\n' + body, "\n", '\n' + level_);
  return model_.is(Language::Python) ? header + ':' + inside : header + " {" + inside + "\n}";
}

std::string Layout::lifted(Range range) const {
  const std::size_t begin = code_.tokens()[range.begin].offset;
  const std::size_t end = endOfLineAfter(range.end - 1).value_or(model_.splice(range, "").end);
  std::string text = code_.text().substr(begin, end - begin);
  std::erase(text, '\r');
  return withEach(text, std::string("\n").append(indentationAt(range.begin)), "\n");
}

bool Layout::followsJump(const Block& block, std::size_t gap) const {
  return gap > 0 && isAmong(code_[block.units[gap - 1].range().begin], "break continue return");
}

std::size_t Layout::tokenBefore(const Block& block, std::size_t gap) {
  return (gap == 0 ? block.units.front().range().begin : block.units[gap - 1].range().end) - 1;
}

bool Layout::isVisibleAt(Range range, const Block& block, std::size_t gap) const {
  // At the end of a block the next token may lie outside it, so its last one is asked.
  const std::size_t before = tokenBefore(block, gap);
  const bool isLast = gap == block.units.size() && !block.owner->hasBraces;
  return model_.isVisibleAt(range, isLast ? before : before + 1);
}

std::optional<Splice> Layout::insertion(const Block& block, std::size_t gap,
                                        const std::string& text) const {
  const std::size_t first = block.units.front().range().begin;
  const std::size_t before = tokenBefore(block, gap);
  if (before == kNone) return Splice{0, 0, indented(text + '\n', "")};
  const bool isPython = model_.is(Language::Python);
  if (!isPython && !block.owner->hasBraces && block.owner->kind != StatementKind::File) {
    const std::string old = lifted(block.owner->body);
    const Range lastOfHeader{first - 1, first};
    const std::string body = gap == 0 ? text + '\n' + old : old + '\n' + text;
    const std::string braced = branch(model_.text(lastOfHeader), body);
    Splice splice = replacement({first - 1, block.owner->body.end}, "");
    splice.text = indented(braced, indentationAt(block.owner->all.begin));
    return splice;
  }
  const std::optional<std::size_t> lineEnd = endOfLineAfter(before);
  if (lineEnd && code_.tokens()[first].startsLine) {
    const std::size_t neighbour = block.units[gap == 0 ? 0 : gap - 1].range().begin;
    return Splice{*lineEnd, *lineEnd, indented('\n' + text, indentationAt(neighbour))};
  }
  // The statements here share a line, so only what fits on one can join them.
  if (text.find_first_of(isPython ? "\n#:" : "\n/") != std::string::npos) return std::nullopt;
  const std::size_t at = code_.tokens()[before].end();
  const char* lead = isAmong(code_[before], "; { } :") ? " " : "; ";
  const bool needsEnd = !hasSemicolons_ && gap < block.units.size() && lead[0] == ' ';
  return Splice{at, at, lead + text + (needsEnd ? ";" : "")};
}

std::optional<Splice> Layout::removal(const Block& block, std::size_t first,
                                      std::size_t count) const {
  Range range = block.rangeOf(first, count);
  if (count == block.units.size()) {
    if (block.owner->kind != StatementKind::Else) return std::nullopt;
    range = block.owner->all;
  }
  Splice splice = model_.splice(range, "");
  const std::optional<std::size_t> lineEnd = endOfLineAfter(range.end - 1);
  if (lineEnd) splice.end = *lineEnd;
  if (lineEnd && code_.tokens()[range.begin].startsLine) {
    splice.begin -= std::min(splice.begin, indentationAt(range.begin).size() + lineBreak_.size());
  } else if (range.end < code_.tokens().size() && !lineEnd) {
    splice.end = code_.tokens()[range.end].offset;
  }
  return splice;
}

Splice Layout::replacement(Range range, const std::string& text) const {
  Splice splice = model_.splice(range, indented(text, indentationAt(range.begin)));
  splice.end = endOfLineAfter(range.end - 1).value_or(splice.end);
  return splice;
}

std::string_view Layout::indentationAt(std::size_t token) const {
  const std::string_view text = code_.text();
  const std::size_t begin = text.rfind('\n', code_.tokens()[token].offset) + 1;
  return text.substr(begin, text.find_first_not_of(" \t", begin) - begin);
}

std::string Layout::indented(const std::string& text, std::string_view indentation) const {
  return withEach(text, "\n", std::string(lineBreak_).append(indentation));
}

std::optional<std::size_t> Layout::endOfLineAfter(std::size_t token) const {
  const std::string_view text = code_.text();
  const std::size_t begin = code_.tokens()[token].end();
  const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
  const bool isLast = token + 1 == code_.tokens().size() || code_.tokens()[token + 1].offset > end;
  const auto runsPast = [&](const Token& it) { return it.offset < end && it.end() > end; };
  if (!isLast || std::any_of(code_.comments().begin(), code_.comments().end(), runsPast)) {
    return std::nullopt;
  }
  return end;
}

}  // namespace snakescope::repair
