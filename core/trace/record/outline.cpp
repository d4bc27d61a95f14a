#include "outline.hpp"

#include <algorithm>

namespace snakescope::trace {

using source::kNone;
using source::Range;
using source::Statement;
using source::StatementKind;

Outline::Outline(std::string text, source::Language language) : Syntax(std::move(text), language) {
  std::size_t offset = 0;
  int column = 1;
  std::size_t name = kNone;  // the statement's last, not counting the `p` of `p.x`
  for (std::size_t at = 0; at < tokens().size(); ++at) {
    const source::Token& token = tokens()[at];
    for (; offset < token.offset; ++offset) {
      const auto byte = static_cast<unsigned char>(this->text()[offset]);
      column = byte == '\n' ? 1 : column + ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
    }
    const Statement& statement = statementAt(at);
    const bool isLastTest = statement.kind == StatementKind::DoWhile && at >= statement.body.end;
    if (token.text != "}") {
      sites_[{token.line, column}] = isLastTest ? statement.test.begin : statement.all.begin;
    }
    if (token.kind != source::TokenKind::Word || (*this)[at + 1] == ".") continue;
    if (name != kNone && statementOf(name) == statementOf(at)) {
      const bool indexes = textOf({name, at}).find("][") != std::string_view::npos;
      Pairing& pairing = pairings_[{(*this)[name], token.text}];
      pairing = std::max({pairing, indexes ? Pairing::Indexed : Pairing::Adjacent,
                          mentions(Range{name, at}, ",") ? Pairing::Listed : Pairing::None});
    }
    name = at;
  }
}

Site Outline::siteAt(int line, int column) const {
  auto token = sites_.upper_bound({line, column});
  if (token != sites_.begin() && std::prev(token)->first.first == line) --token;
  return token == sites_.end() ? 0 : token->second;
}

const Statement& Outline::statementAt(Site site) const {
  return statements()[site < tokens().size() ? statementOf(site) : 0];
}

Range Outline::codeOf(Site site) const {
  const Statement& statement = statementAt(site);
  return statement.kind == StatementKind::DoWhile ? statement.test : statement.header;
}

Range Outline::extentOf(Site site) const {
  Range range = statementAt(site).all;
  while (statementAt(range.end).continuesIf() &&
         statementAt(range.end).parent == statementAt(site).parent) {
    range.end = statementAt(range.end).all.end;
  }
  return range;
}

bool Outline::mentions(Range range, std::string_view words) const {
  for (std::size_t token = range.begin; token < range.end; ++token) {
    if (source::isAmong((*this)[token], words)) return true;
  }
  return false;
}

bool Outline::steers(Site site) const { return mentions(site, R"('L' 'D' 'R' "L" "D" "R")"); }

Pairing Outline::pairingOf(std::string_view first, std::string_view second) const {
  const auto found = pairings_.find({first, second});
  return found == pairings_.end() ? Pairing::None : found->second;
}

Sites Outline::withCallers(Sites sites) const {
  std::set<std::size_t> functions{kNone};
  for (std::vector<Site> open(sites.begin(), sites.end()); !open.empty() && !tokens().empty();) {
    const std::size_t function = functionAround(statementOf(open.back()));
    open.pop_back();
    if (!functions.insert(function).second) continue;
    // In `const turn = () => {`, the name is in the statement around the function.
    const Statement& own = statements()[function];
    const Range header = own.header.empty() ? statements()[own.parent].header : own.header;
    const std::string_view name = (*this)[find(header, "( =") - 1];
    for (const Site site : sitesWhere([&](Site other) { return mentions(other, name); })) {
      if (site != header.begin && sites.insert(site).second) open.push_back(site);
    }
  }
  return sites;
}

}  // namespace snakescope::trace
