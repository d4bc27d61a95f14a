#include "variables.hpp"

#include <algorithm>

namespace snakescope::repair {
namespace {

constexpr std::string_view kModifiers =
    "const constexpr final static public private protected struct unsigned register std :: &";

bool isName(const Syntax& code, std::size_t token) {
  return token < code.tokens().size() && code.tokens()[token].kind == TokenKind::Word &&
         !isKeyword(code[token]);
}

class VariableFinder {
 public:
  explicit VariableFinder(const Syntax& syntax) : code_(syntax) {}

  std::vector<Variable> run() {
    for (std::size_t index = 1; index < code_.statements().size(); ++index) {
      const Statement& statement = code_.statements()[index];
      if (statement.kind == StatementKind::Function) addParameters(statement);
      if (code_.language() == Language::Python) {
        addAssigned(index);
      } else {
        addDeclared(statement);
      }
    }
    if (!isTyped()) {
      for (Variable& variable : variables_) variable.type = typeByUse(variable);
    }
    return std::move(variables_);
  }

 private:
  [[nodiscard]] bool isTyped() const {
    return code_.language() != Language::Python && code_.language() != Language::JavaScript;
  }

  // The names of `a, (b, c)` or `[a, b]`, but not those of `a[i]` or `a.b`.
  void addPattern(Range pattern, Range scope, std::string_view type = "") {
    for (std::size_t token = pattern.begin; token < pattern.end; ++token) {
      if (!isName(code_, token) || code_[token - 1] == ".") continue;
      const auto isSame = [&](const Variable& old) {
        return old.name == code_[token] && old.scope == scope;
      };
      if (isAmong(code_[token + 1], "[ (") && token + 1 < pattern.end) {
        token = code_.after(token + 1) - 1;
      } else if (code_[token + 1] != "." &&
                 std::none_of(variables_.begin(), variables_.end(), isSame)) {
        variables_.push_back({code_[token], token, scope, std::string(type)});
      }
    }
  }

  void addParameters(const Statement& function) {
    // A function inside an expression has no header of its own: `(a, b) => {`.
    std::size_t opener = code_.find(function.header, "(");
    if (function.header.empty()) {
      const std::size_t before = function.all.begin - 1;
      opener = code_.tokens()[code_[before] == ")" ? before : before - 1].partner;
    }
    if (opener == kNone) return;
    for (const Range part : code_.split({opener + 1, code_.after(opener) - 1}, ",")) {
      if (isTyped()) {
        addDeclaration(part, function.all, false);
      } else {
        addPattern({part.begin, std::min(code_.find(part, "= :"), part.end)}, function.all);
      }
    }
  }

  void addAssigned(std::size_t index) {
    const Statement& statement = code_.statements()[index];
    const Range header = statement.header;
    Range targets{header.begin, code_.find(header, "= :")};
    if (statement.kind == StatementKind::For) {
      targets = {header.begin + 1, code_.find(header, "in")};
    } else if (statement.kind != StatementKind::Simple) {
      return;
    }
    if (targets.end == kNone) return;
    const std::size_t function = code_.functionAround(index);
    const Range file = code_.statements().front().all;
    const Range scope = function == kNone ? file : code_.statements()[function].all;
    for (const Range target : code_.split(targets, ",")) {
      addPattern(target, isGlobalIn(scope, code_[target.begin]) ? file : scope);
    }
  }

  [[nodiscard]] bool isGlobalIn(Range scope, std::string_view name) const {
    return std::any_of(code_.statements().begin(), code_.statements().end(), [&](const auto& it) {
      return scope.holds(it.all.begin) && isAmong(code_[it.all.begin], "global nonlocal") &&
             code_.find(it.header, name) != kNone;
    });
  }

  void addDeclared(const Statement& statement) {
    const Range header = statement.header;
    const Statement& parent = code_.statements()[statement.parent];
    if (statement.kind == StatementKind::For) {
      const Range inside{header.begin + 2, header.end - 1};
      const Range first{inside.begin, std::min(code_.find(inside, "; : of in"), inside.end)};
      addDeclaration(first, statement.all, false);
    } else if (statement.kind == StatementKind::Directive) {
      if (code_[header.begin + 1] != "define" || header.size() != 4) return;
      const std::size_t name = header.begin + 2;
      variables_.push_back({code_[name], name, {header.end, parent.all.end}, "int", false, true});
    } else if (statement.kind == StatementKind::Simple) {
      const bool isField = parent.kind == StatementKind::Class;
      const bool isSeenAbove = isField || (!isTyped() && parent.kind == StatementKind::File);
      addDeclaration(header, {isSeenAbove ? parent.all.begin : header.begin, parent.all.end},
                     isField);
    }
  }

  void addDeclaration(Range range, Range scope, bool isField) {
    const std::vector<Range> declarators = declaratorsIn(code_, range);
    if (declarators.empty()) return;
    const Range head{range.begin, declarators.front().begin};
    std::string type;
    for (std::size_t token = head.begin; token < head.end; ++token) {
      if (!isAmong(code_[token], kModifiers)) type += code_[token];
    }
    std::erase(type, ' ');
    for (Range declarator : declarators) {
      std::string own = type;
      for (; isAmong(code_[declarator.begin], "* &"); ++declarator.begin) own += "[]";
      const std::size_t name = declarator.begin;
      if (!isName(code_, name)) {
        addPattern({name, code_.after(name)}, scope, "int");
        continue;
      }
      for (std::size_t token = name + 1; code_[token] == "["; token = code_.after(token)) {
        own += "[]";
      }
      const Range seen{scope.begin == range.begin && isTyped() ? name : scope.begin, scope.end};
      const bool isConstant = code_.find(head, "const constexpr final") != kNone;
      variables_.push_back({code_[name], name, seen, own, isField, isConstant});
    }
  }

  [[nodiscard]] std::string typeByUse(const Variable& variable) const {
    int dimensions = 0;
    for (std::size_t token = variable.scope.begin; token < variable.scope.end; ++token) {
      if (code_[token] != variable.name || code_[token - 1] == ".") continue;
      const bool isGivenItems = code_[token + 1] == "=" &&
                                isAmong(code_[token + 2], "[ { deque list set dict new lambda");
      const bool isContainer =
          isAmong(code_[token + 1], "[ . (") || isGivenItems || isAmong(code_[token - 1], "in of");
      const bool isGrid = code_[token + 1] == "[" && code_[code_.after(token + 1)] == "[";
      dimensions = std::max(dimensions, isGrid ? 2 : isContainer ? 1 : 0);
    }
    return std::string("[][]").substr(0, 2 * static_cast<std::size_t>(dimensions));
  }

  const Syntax& code_;
  std::vector<Variable> variables_;
};

}  // namespace

std::vector<Variable> findVariables(const Syntax& syntax) { return VariableFinder(syntax).run(); }

std::vector<Range> declaratorsIn(const Syntax& code, Range range) {
  if (code.language() == Language::Python || !isName(code, range.begin) ||
      isAmong(code[range.begin], "using typedef import package")) {
    return {};
  }
  if (code.language() == Language::JavaScript) {
    if (!isAmong(code[range.begin], "let const var")) return {};
    return code.split({range.begin + 1, range.end}, ",");
  }
  // The name is the last word of those that a type can be made of, as `q` in `std::queue<P>& q`.
  std::size_t name = kNone;
  for (std::size_t token = range.begin + 1; token < range.end; ++token) {
    const bool isBinding = code[token] == "[" && isAmong(code[token - 1], "auto &");
    if ((isName(code, token) && !isAmong(code[token - 1], ". ::")) || isBinding) name = token;
    if (code[token] == "[" && code[token + 1] == "]") {
      ++token;
    } else if (!isName(code, token) && code.tokens()[token].kind != TokenKind::TypeArguments &&
               !isAmong(code[token], ". :: * &")) {
      break;
    }
  }
  if (name == kNone) return {};
  while (code[name - 1] == "*") --name;
  return code.split({name, range.end}, ",");
}

}  // namespace snakescope::repair
