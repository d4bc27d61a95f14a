#include "syntax_parser.hpp"

#include <algorithm>

namespace snakescope::source {
namespace {

using Kind = StatementKind;

// What lies deeper is left as one simple statement, so that no text can overflow the stack.
constexpr int kDeepestNesting = 60;

class Parser {
 public:
  explicit Parser(const Syntax& syntax) : code_(syntax), tokens_(syntax.tokens()) {}

  std::vector<Statement> run() {
    const Range all{0, tokens_.size()};
    statements_.push_back({.kind = Kind::File, .all = all, .body = all});
    parseBody(0, all);
    return std::move(statements_);
  }

 private:
  [[nodiscard]] bool is(Language language) const { return code_.language() == language; }

  std::size_t add(std::size_t parent, Kind kind, Range header, Range test = {}) {
    statements_[parent].children.push_back(statements_.size());
    statements_.push_back(
        {.kind = kind, .all = header, .header = header, .test = test, .parent = parent});
    return statements_.size() - 1;
  }

  void parseBody(std::size_t owner, Range body) {
    statements_[owner].body = body;
    if (++depth_ > kDeepestNesting && !body.empty()) {
      add(owner, Kind::Simple, body);
    } else {
      while (!body.empty()) {
        body.begin = is(Language::Python) ? parsePython(owner, body) : parseBraced(owner, body);
      }
    }
    --depth_;
  }

  // Each of the functions below reads the start of `rest`, and returns the token after that.

  [[nodiscard]] std::size_t endOfLine(Range rest) const {
    std::size_t token = code_.after(rest.begin);
    while (token < rest.end && !tokens_[token].startsLine) token = code_.after(token);
    return std::min(token, rest.end);
  }

  [[nodiscard]] std::size_t indentationOf(std::size_t token) const {
    const std::size_t offset = tokens_[token].offset;
    const std::size_t lineBreak = code_.text().rfind('\n', offset);
    return lineBreak == std::string::npos ? 0 : offset - lineBreak - 1;
  }

  static Kind kindOf(std::string_view keyword) {
    if (keyword == "if") return Kind::If;
    if (keyword == "elif") return Kind::ElseIf;
    if (keyword == "else") return Kind::Else;
    if (keyword == "while") return Kind::While;
    if (keyword == "for") return Kind::For;
    if (keyword == "def") return Kind::Function;
    if (keyword == "class") return Kind::Class;
    return isAmong(keyword, "switch match") ? Kind::Switch : Kind::Block;
  }

  std::size_t parsePython(std::size_t parent, Range rest) {
    const std::size_t first = rest.begin;
    const Range line{first, endOfLine(rest)};
    const std::size_t colon = code_.find(line, ":");
    if (colon == kNone || !isAmong(code_[first],
                                   "if elif else while for def class try except "
                                   "finally with match case")) {
      const std::size_t end = std::min(code_.find(line, ";"), line.end);
      const std::size_t index = add(parent, Kind::Simple, {first, end});
      return statements_[index].all.end = std::min(end + 1, line.end);
    }
    const Kind kind = kindOf(code_[first]);
    const bool hasTest = isAmong(code_[first], "if elif while");
    const std::size_t index =
        add(parent, kind, {first, colon + 1}, hasTest ? Range{first + 1, colon} : Range{});
    std::size_t end = line.end;
    while (colon + 1 == line.end && end < rest.end && indentationOf(end) > indentationOf(first)) {
      end = endOfLine({end, rest.end});
    }
    parseBody(index, {colon + 1, end});
    return statements_[index].all.end = end;
  }

  // One statement, and any `else` that belongs to it.
  std::size_t parseBraced(std::size_t parent, Range rest) {
    const std::size_t first = rest.begin;
    const std::string_view word = code_[first];
    if (word == "#" && isCOrCpp(code_.language())) {
      return statements_[add(parent, Kind::Directive, {first, endOfLine(rest)})].all.end;
    }
    if (const std::size_t end = endOfLabel(rest); end != kNone) {
      add(parent, Kind::Label, {first, end});
      return end;
    }
    if (word == "{") return parseClause(add(parent, Kind::Block, {first, first}), rest);
    if (word == "do") {
      const std::size_t index = add(parent, Kind::DoWhile, {first, first + 1});
      std::size_t end = parseClause(index, rest);
      if (code_[end] == "while" && code_.after(end + 1) <= rest.end) {
        statements_[index].test = {end + 2, code_.after(end + 1) - 1};
        end = code_.after(end + 1);
      }
      return statements_[index].all.end = end < rest.end && code_[end] == ";" ? end + 1 : end;
    }
    if (!isAmong(word, "if while for switch try catch finally")) return parseSimple(parent, rest);
    std::size_t end = parseControl(parent, kindOf(word), rest, first);
    for (bool isOpen = word == "if"; isOpen && end < rest.end && code_[end] == "else";) {
      isOpen = code_[end + 1] == "if" && end + 1 < rest.end;
      end = parseControl(parent, isOpen ? Kind::ElseIf : Kind::Else, {end, rest.end},
                         isOpen ? end + 1 : end);
    }
    return end;
  }

  [[nodiscard]] std::size_t endOfLabel(Range rest) const {
    const bool isCase = code_[rest.begin] == "case";
    const std::size_t mark = isCase ? code_.find(rest, ": ->") : rest.begin + 1;
    if (mark >= rest.end || tokens_[rest.begin].kind != TokenKind::Word) return kNone;
    const bool isArrow = code_[mark] == "->" && (isCase || code_[rest.begin] == "default");
    return code_[mark] == ":" || isArrow ? mark + 1 : kNone;
  }

  std::size_t parseControl(std::size_t parent, Kind kind, Range rest, std::size_t keyword) {
    std::size_t end = keyword + 1;
    if (kind == Kind::For && code_[end] == "await") ++end;
    Range test;
    if (kind != Kind::Else && code_[end] == "(") {
      test = {end + 1, code_.after(end) - 1};
      end = code_.after(end);
    }
    if (kind == Kind::For) {
      const std::vector<Range> parts = code_.split(test, ";");
      test = parts.size() == 3 ? parts[1] : Range{};
    }
    if (kind == Kind::Block || end > rest.end) test = {};
    return parseClause(add(parent, kind, {rest.begin, std::min(end, rest.end)}, test), rest);
  }

  // The body that follows a header: braces, or one statement.
  std::size_t parseClause(std::size_t index, Range rest) {
    const std::size_t first = statements_[index].header.end;
    std::size_t end = first;
    if (first < rest.end && code_[first] == "{") {
      const std::size_t closer = std::min(tokens_[first].partner, rest.end);
      statements_[index].hasBraces = true;
      parseBody(index, {first + 1, closer});
      end = std::min(closer + 1, rest.end);
    } else if (first < rest.end && depth_ < kDeepestNesting) {
      ++depth_;
      end = parseBraced(index, {first, rest.end});
      --depth_;
      statements_[index].body = {first, end};
    }
    return statements_[index].all.end = end;
  }

  // Whether JavaScript ends a statement before this token, though there is no semicolon.
  [[nodiscard]] bool breaksBefore(std::size_t token) const {
    const auto isSymbol = [&](std::size_t at) { return tokens_[at].kind == TokenKind::Symbol; };
    return is(Language::JavaScript) && tokens_[token].startsLine &&
           (!isSymbol(token - 1) || isAmong(code_[token - 1], ") ] } ++ --")) &&
           (!isSymbol(token) || isAmong(code_[token], "++ -- !"));
  }

  // What the brace after `header` opens. Simple means a value, as in `int dx[] = {`.
  [[nodiscard]] Kind kindOfDefinition(Range header) const {
    const std::size_t equals = code_.find(header, "=");
    const bool isOperator = code_.find(header, "operator") != kNone;
    if ((equals != kNone && !isOperator) || code_.find(header, "return new => -> .") != kNone) {
      return Kind::Simple;
    }
    if (code_.find(header, "(") != kNone && code_.find(header, "record") == kNone) {
      return Kind::Function;
    }
    if (code_.find(header, "class struct union enum interface record namespace") != kNone) {
      return Kind::Class;
    }
    return code_.textOf(header) == "static" ? Kind::Function : Kind::Simple;
  }

  // Also a function or a class, which shows only at its brace.
  std::size_t parseSimple(std::size_t parent, Range rest) {
    const std::size_t first = rest.begin;
    std::size_t end = first;
    for (bool mayDefine = true; end < rest.end && code_[end] != ";"; end = code_.after(end)) {
      if (code_[end] == "{" && mayDefine) {
        const Kind kind = kindOfDefinition({first, end});
        if (kind != Kind::Simple) return parseClause(add(parent, kind, {first, end}), rest);
        mayDefine = false;
      }
      if (end > first && breaksBefore(end)) break;
    }
    end = std::min(end, rest.end);
    const std::size_t index = add(parent, Kind::Simple, {first, end});
    for (std::size_t token = first + 1; token < end;) {
      token = opensFunction(token)
                  ? parseClause(add(index, Kind::Function, {token, token}), {token, end})
                  : token + 1;
    }
    return statements_[index].all.end = end < rest.end && code_[end] == ";" ? end + 1 : end;
  }

  // Inside an expression: `() => {`, `function () {`, `[&](int x) {`.
  [[nodiscard]] bool opensFunction(std::size_t token) const {
    if (code_[token] != "{") return false;
    if (code_[token - 1] != ")") return isAmong(code_[token - 1], "=> ->");
    return !isCOrCpp(code_.language()) || code_[tokens_[token - 1].partner - 1] == "]";
  }

  const Syntax& code_;
  const std::vector<Token>& tokens_;
  std::vector<Statement> statements_;
  int depth_ = 0;
};

}  // namespace

std::vector<Statement> parseStatements(const Syntax& syntax) { return Parser(syntax).run(); }

}  // namespace snakescope::source
