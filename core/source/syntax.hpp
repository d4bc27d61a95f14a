// A solution's statements and how they nest, the same way for all five languages.
//
// It knows no grammar beyond brackets, keywords and Python's indentation, so it reads any text and
// never fails. `else` and `else if` are statements of their own, which follow their `if`:
//
//   while (true) {            While, test `true`
//     if (hit(x, y)) break;     If, test `hit(x, y)`
//                                 Simple `break;`
//     else t++;                 Else
//   }                             Simple `t++;`
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tokens.hpp"

namespace snakescope::source {

// The tokens from `begin` up to, but without, `end`.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return begin >= end; }
  [[nodiscard]] std::size_t size() const { return empty() ? 0 : end - begin; }
  [[nodiscard]] bool holds(std::size_t token) const { return begin <= token && token < end; }
  bool operator==(const Range&) const = default;
};

enum class StatementKind : std::uint8_t {
  File,
  Simple,     // its children, if any, are the functions written inside it
  Directive,  // a line of the preprocessor
  Label,      // `case 1:`, `default:` or `outer:`
  If,
  ElseIf,
  Else,
  While,
  DoWhile,
  For,
  Switch,
  Block,  // bare braces, `try`, `catch`, `with` and the like
  Function,
  Class,  // also a struct, an enum or a namespace
};

struct Statement {
  StatementKind kind = StatementKind::Simple;
  Range all;
  Range header;  // what stands before the body; of a simple statement, all but its semicolon
  Range test;    // the condition, without brackets; empty for `for (;;)` and a loop over items
  Range body;    // without its braces
  bool hasBraces = false;
  std::size_t parent = kNone;
  std::vector<std::size_t> children;

  [[nodiscard]] bool isLoop() const {
    return kind == StatementKind::While || kind == StatementKind::DoWhile ||
           kind == StatementKind::For;
  }
  [[nodiscard]] bool continuesIf() const {
    return kind == StatementKind::ElseIf || kind == StatementKind::Else;
  }
};

// Copies share the text.
class Syntax {
 public:
  Syntax(std::string text, Language language);

  [[nodiscard]] const std::string& text() const { return *text_; }
  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_.code; }
  [[nodiscard]] const std::vector<Token>& comments() const { return tokens_.comments; }
  // In the order in which they begin. The first is the file.
  [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }

  // A token's text, or "" if there is no such token, so that looking ahead or back is safe.
  [[nodiscard]] std::string_view operator[](std::size_t token) const;
  // With the spaces and comments between the tokens.
  [[nodiscard]] std::string_view textOf(Range range) const;
  // The token after this one or, if it opens a bracket, after its partner.
  [[nodiscard]] std::size_t after(std::size_t token) const;
  // The first token of `range` that is among `words` and outside all brackets, or kNone.
  [[nodiscard]] std::size_t find(Range range, std::string_view words) const;
  // The parts between such tokens.
  [[nodiscard]] std::vector<Range> split(Range range, std::string_view separators) const;

  [[nodiscard]] int lineOf(const Statement& statement) const;
  // The innermost statement that holds a token.
  [[nodiscard]] std::size_t statementOf(std::size_t token) const { return owners_[token]; }
  // The nearest statement of this kind around another, or kNone.
  [[nodiscard]] std::size_t functionAround(std::size_t statement) const;
  [[nodiscard]] std::size_t loopAround(std::size_t statement) const;  // in the same function

 private:
  std::shared_ptr<const std::string> text_;
  Language language_;
  Tokens tokens_;
  std::vector<Statement> statements_;
  std::vector<std::size_t> owners_;
};

}  // namespace snakescope::source
