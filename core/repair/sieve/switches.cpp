#include "switches.hpp"

#include <algorithm>
#include <optional>

#include "../model/variables.hpp"
#include "step_budget.hpp"

namespace snakescope::repair {
namespace {

constexpr std::size_t kSwitchBits = 16;
// It runs before the globals get their values, which may depend on the edit.
constexpr const char* kSwitchReader =
    "__PTRDIFF_TYPE__ snakescope_read(signed, void*, __SIZE_TYPE__) __asm__(\"read\"); "
    "static signed snakescope_edit; "
    "__attribute__((constructor(101))) static void snakescope_start(void) { char bits[16]; "
    "signed bit = snakescope_read(0, bits, 16); "
    "for (; bit > 0; --bit) snakescope_edit = 2 * snakescope_edit + (bits[bit - 1] == '\\t'); } ";
// Stands around an edit's own lines until they have been counted.
constexpr char kMark = '\1';

// What an edit replaces as a whole: an expression, or a run of statements, which may be empty.
struct Site {
  enum class Kind : std::uint8_t { Statements, Test, Value, Step };

  Kind kind = Kind::Statements;
  Range range;
  std::size_t parent = kNone;  // of the statements
};

Range tokensOf(const Syntax& code, const Splice& splice) {
  const auto countOf = [&](auto isBefore) {
    const auto& tokens = code.tokens();
    return static_cast<std::size_t>(std::partition_point(tokens.begin(), tokens.end(), isBefore) -
                                    tokens.begin());
  };
  const std::size_t begin = countOf([&](const Token& it) { return it.end() <= splice.begin; });
  return {begin, std::max(begin, countOf([&](const Token& it) { return it.offset < splice.end; }))};
}

bool covers(Range outer, Range inner) {
  return outer.begin <= inner.begin && inner.end <= outer.end;
}

// Of `int a[] = {1, 2}, b = 3`, one of the three values.
std::optional<Site> siteInDeclaration(const Syntax& code, Range declaration, Range changed) {
  const bool isConstant = code.find(declaration, "const constexpr") != kNone;
  for (const Range declarator : declaratorsIn(code, declaration)) {
    const std::size_t sign = code.find(declarator, "= ( {");
    if (sign == kNone || (isConstant && code.find({declarator.begin, sign}, "[") == kNone))
      continue;
    Range value{sign + (code[sign] == "=" ? 1 : 0), declarator.end};
    if (!covers(value, changed)) continue;
    for (bool isList = code[sign] == "("; isList || code[value.begin] == "{"; isList = false) {
      const std::vector<Range> items = code.split({value.begin + 1, value.end - 1}, ",");
      const auto item =
          std::find_if(items.begin(), items.end(), [&](Range it) { return covers(it, changed); });
      if (item == items.end()) return std::nullopt;
      value = *item;
    }
    return Site{Site::Kind::Value, value};
  }
  return std::nullopt;
}

bool isDeclaration(const Syntax& code, const Statement& statement) {
  return statement.kind == StatementKind::Simple && !declaratorsIn(code, statement.header).empty();
}

// The statements of one body, with their `else` branches, that hold the changed tokens.
std::optional<Site> siteAmongChildren(const Syntax& code, std::size_t parent, Range changed) {
  Range range = changed;
  std::size_t chainBegin = 0;
  for (const std::size_t index : code.statements()[parent].children) {
    const Statement& child = code.statements()[index];
    if (!child.continuesIf()) chainBegin = child.all.begin;
    if (child.all.end <= range.begin || chainBegin >= range.end) continue;
    if (isDeclaration(code, child) || child.kind == StatementKind::Label ||
        child.kind == StatementKind::Directive) {
      return std::nullopt;
    }
    range = {std::min(range.begin, chainBegin), std::max(range.end, child.all.end)};
  }
  return Site{Site::Kind::Statements, range, parent};
}

std::optional<Site> siteOf(const Syntax& code, Range changed) {
  if (changed.begin >= code.tokens().size()) return std::nullopt;
  for (std::size_t index = code.statementOf(changed.begin); index != 0;) {
    const Statement& statement = code.statements()[index];
    const bool isInFunction = code.functionAround(index) != kNone;
    if (changed.empty()) {
      // An insertion, before this statement or before its closing brace.
      const std::size_t parent = statement.all.begin == changed.begin ? statement.parent : index;
      const bool isInside =
          isInFunction || code.statements()[parent].kind == StatementKind::Function;
      return isInside ? std::optional(Site{Site::Kind::Statements, changed, parent}) : std::nullopt;
    }
    if (covers(statement.test, changed) && statement.kind != StatementKind::Switch) {
      return Site{Site::Kind::Test, statement.test};
    }
    if (isDeclaration(code, statement) && covers(statement.header, changed)) {
      // C wants constants outside its functions.
      if (!isInFunction && code.language() == Language::C) return std::nullopt;
      return siteInDeclaration(code, statement.header, changed);
    }
    if (statement.kind == StatementKind::For && covers(statement.header, changed)) {
      const std::vector<Range> parts =
          code.split({statement.header.begin + 2, statement.header.end - 1}, ";");
      if (parts.size() == 3 && covers(parts[2], changed)) return Site{Site::Kind::Step, parts[2]};
      if (const auto site = siteInDeclaration(code, parts[0], changed)) return site;
    }
    if (!isInFunction) break;
    index = statement.parent;
    if (covers(code.statements()[index].body, changed))
      return siteAmongChildren(code, index, changed);
  }
  return std::nullopt;
}

// Apart from each other: where two overlap, the site of both takes their place.
std::optional<std::vector<Site>> sitesOf(const Syntax& code, const Edit& edit) {
  std::vector<Site> sites;
  for (const Splice& splice : edit.splices) {
    Range changed = tokensOf(code, splice);
    // An `else` cannot be compiled apart from the `if` before it.
    if (splice.text.starts_with("else")) --changed.begin;
    std::optional<Site> site = siteOf(code, changed);
    while (site && !sites.empty() && site->range.begin < sites.back().range.end) {
      const Range other = sites.back().range;
      sites.pop_back();
      site = siteOf(
          code, {std::min(other.begin, site->range.begin), std::max(other.end, site->range.end)});
    }
    if (!site) return std::nullopt;
    sites.push_back(*site);
  }
  return sites;
}

std::string editedText(const Syntax& code, const Edit& edit, Range range) {
  std::size_t begin = code.tokens()[range.begin].offset;
  std::size_t end = range.empty() ? begin : code.tokens()[range.end - 1].end();
  std::vector<Splice> own;
  for (const Splice& splice : edit.splices) {
    const Range changed = tokensOf(code, splice);
    const bool isAtEdge =
        changed.empty() && (changed.begin == range.begin || changed.begin == range.end);
    if (!covers(range, changed) || isAtEdge != range.empty()) continue;
    if (range.empty()) return splice.text;
    own.push_back(splice);
    begin = std::min(begin, splice.begin);
    end = std::max(end, splice.end);
  }
  for (Splice& splice : own) splice = {splice.begin - begin, splice.end - begin, splice.text};
  return spliced(std::string_view(code.text()).substr(begin, end - begin), own);
}

// What goes before and after each token.
class Wrappers {
 public:
  explicit Wrappers(const Syntax& code)
      : code_(code), before_(code.tokens().size()), after_(code.tokens().size()) {
    // Whatever is added to a body without braces must stay inside it.
    for (const Statement& statement : code.statements()) {
      if (statement.parent == kNone || statement.hasBraces || statement.body.empty()) continue;
      after_[statement.body.begin - 1].opened = "{";
      after_[statement.body.end - 1].bodies += '}';
    }
  }

  void add(std::size_t number, const Site& site, const std::string& edited) {
    const std::string id = std::to_string(number);
    const std::string text = '\n' + (kMark + id) + ' ' + edited + kMark + '\n';
    const std::string isOn = "snakescope_edit == " + id;
    if (site.kind != Site::Kind::Statements) {
      const char* cast = site.kind == Site::Kind::Test   ? "!!("
                         : site.kind == Site::Kind::Step ? "(void)("
                                                         : "(";
      Before& before = before_[site.range.begin];
      after_[site.range.end - 1].choices = "))";
      before.choices += (before.choices.empty() ? "(" : "") + isOn + " ? " + cast + text + ") : ";
      before.cast = cast;
      return;
    }
    if (edited.find_first_not_of(" \t\r\n") != std::string::npos) {
      before_[site.range.begin].statements += "if (" + isOn + ") {" + text + "} ";
    }
    Range chain;
    for (const std::size_t index : code_.statements()[site.parent].children) {
      const Statement& child = code_.statements()[index];
      if (!site.range.holds(child.all.begin)) continue;
      chain = {child.continuesIf() ? chain.begin : child.all.begin, child.all.end};
      if (code_[chain.end] == "else" && site.range.holds(chain.end)) continue;
      std::string& isOff = before_[chain.begin].conditions;
      if (isOff.empty()) after_[chain.end - 1].bodies += '}';
      isOff.append(isOff.empty() ? "" : " && ").append("snakescope_edit != ").append(id);
    }
  }

  [[nodiscard]] std::vector<Splice> splices() const {
    std::vector<Splice> splices;
    for (std::size_t index = 0; index < before_.size(); ++index) {
      const Before& before = before_[index];
      const After& after = after_[index];
      const Token& token = code_.tokens()[index];
      const std::string guard = before.conditions.empty() ? "" : "if (" + before.conditions + ") {";
      splices.push_back(
          {token.offset, token.offset, before.statements + guard + before.choices + before.cast});
      splices.push_back({token.end(), token.end(), after.choices + after.bodies + after.opened});
    }
    return splices;
  }

 private:
  // Outermost first.
  struct Before {
    std::string statements;
    std::string conditions;
    std::string choices;
    std::string cast;
  };
  // Innermost first.
  struct After {
    std::string choices;
    std::string bodies;
    std::string opened;
  };

  const Syntax& code_;
  std::vector<Before> before_;
  std::vector<After> after_;
};

}  // namespace

bool canSwitch(const Syntax& syntax, const Edit& edit) { return sitesOf(syntax, edit).has_value(); }

SwitchedText switchedText(const Syntax& syntax, const std::map<std::size_t, const Edit*>& edits) {
  Wrappers wrappers(syntax);
  for (const auto& [number, edit] : edits) {
    for (const Site& site : sitesOf(syntax, *edit).value_or(std::vector<Site>{})) {
      wrappers.add(number, site, editedText(syntax, *edit, site.range));
    }
  }
  std::vector<Splice> splices = wrappers.splices();
  splices.insert(splices.begin(), {endOfIncludes(syntax), endOfIncludes(syntax), kSwitchReader});
  sortSplices(splices);
  const std::string marked = spliced(syntax.text(), splices);

  SwitchedText switched;
  std::size_t owner = kNone;
  int line = 1;
  for (std::size_t at = 0; at < marked.size(); ++at) {
    if (marked[at] != kMark) {
      switched.text += marked[at];
      if (owner != kNone) switched.editByLine[line] = owner;
      if (marked[at] == '\n') ++line;
    } else if (owner != kNone) {
      owner = kNone;
    } else {
      for (owner = 0; ++at < marked.size() && marked[at] != ' ';) {
        owner = 10 * owner + static_cast<std::size_t>(marked[at] - '0');
      }
    }
  }
  return switched;
}

std::string switchFor(std::size_t number) {
  std::string bits;
  for (std::size_t bit = 0; bit < kSwitchBits; ++bit)
    bits += ((number >> bit) & 1U) != 0 ? '\t' : ' ';
  return bits;
}

}  // namespace snakescope::repair
