// Collects the edits of one text. Each function at the end proposes one kind.
//
// A cost orders the edits and chooses among those that pass: about 10 for an everyday slip, 30 for
// a plausible one, and 50 for a long shot or for what only makes up for a fault elsewhere.
#pragma once

#include <string>
#include <vector>

#include "../model/blocks.hpp"

namespace snakescope::repair {

class Editor {
 public:
  explicit Editor(const Model& subject)
      : model(subject), code(subject.code), layout(subject), blocks(findBlocks(subject)) {}

  const Model& model;
  const Syntax& code;
  const Layout layout;
  const std::vector<Block> blocks;
  std::vector<Edit> edits;

  // `reason` is a message's code after "fix.". Its arguments quote `subject` and, where that is a
  // single word, the expression around it.
  void add(int cost, std::string_view reason, Range subject, std::vector<Splice> splices);
  void replace(int cost, std::string_view reason, Range range, std::string text);
  // The same, but the message quotes `subject`, which holds `range`.
  void replaceIn(int cost, std::string_view reason, Range subject, Range range, std::string text);
  void insert(int cost, Message reason, const Block& block, std::size_t gap,
              const std::string& text);

  // One line, cut to fit a sentence.
  [[nodiscard]] std::string quote(Range range) const;
  // With brackets if it binds less tightly than `context`.
  [[nodiscard]] std::string operand(const Expr& expr, ExprKind context) const;
  // `a + b`, with or without the spaces as the student writes them.
  [[nodiscard]] std::string joined(const std::string& a, std::string_view symbol,
                                   const std::string& b) const;
};

void replaceTokens(Editor& editor);
void shiftValues(Editor& editor);
void changeConditions(Editor& editor);
void insertStatements(Editor& editor);
void moveStatements(Editor& editor);
void changeExits(Editor& editor);
void avoidTraps(Editor& editor);

}  // namespace snakescope::repair
