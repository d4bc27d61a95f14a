// Statements that run at the wrong time, in the wrong branch, or should not run at all.
#include <algorithm>

#include "editor.hpp"

namespace snakescope::repair {
namespace {

constexpr std::size_t kLongestRun = 3;

// Neighbouring units of one block.
struct Stretch {
  const Block& block;
  std::size_t first;
  std::size_t count;

  [[nodiscard]] Range range() const { return block.rangeOf(first, count); }
  [[nodiscard]] bool clashes(const Unit& other) const {
    const auto begin = block.units.begin() + static_cast<std::ptrdiff_t>(first);
    return std::any_of(begin, begin + static_cast<std::ptrdiff_t>(count),
                       [&](const Unit& unit) { return unit.effects.clashes(other.effects); });
  }
};

bool isMovable(const Syntax& code, const Unit& unit) {
  const StatementKind kind = unit.first->kind;
  return kind != StatementKind::Function && kind != StatementKind::Class &&
         kind != StatementKind::Label && kind != StatementKind::Directive &&
         !unit.first->header.empty() &&
         !isAmong(code[unit.first->all.begin], "import from global nonlocal");
}

// What a message quotes of a statement: `if (hit)`, not its body too.
Range headOf(const Model& model, const Statement& statement) {
  const bool hasColon = model.is(Language::Python) && statement.kind != StatementKind::Simple;
  return {statement.header.begin, statement.header.end - (hasColon ? 1 : 0)};
}

void moveTo(Editor& editor, int cost, std::string_view reason, const Stretch& moved,
            const Block& block, std::size_t gap) {
  const Layout& layout = editor.layout;
  if (!layout.isVisibleAt(moved.range(), block, gap) || layout.followsJump(block, gap)) return;
  const auto removal = layout.removal(moved.block, moved.first, moved.count);
  const auto insertion = layout.insertion(block, gap, layout.lifted(moved.range()));
  if (!removal || !insertion) return;
  if (insertion->begin < removal->end && removal->begin < insertion->end) return;
  // Of two moves that exchange the same statements, a person makes the shorter.
  const auto& statements = editor.code.statements();
  const auto size = std::count_if(statements.begin() + 1, statements.end(), [&](const auto& it) {
    return moved.range().holds(it.all.begin);
  });
  const int weight = std::min(static_cast<int>(size) - 1, 5) + static_cast<int>(moved.count) - 1;
  // What sets the game up is seldom out of order.
  const bool isSetUp =
      !editor.model.mayRepeat(moved.range().begin) &&
      !editor.model.mayRepeat(Layout::tokenBefore(block, gap) + (gap == 0 ? 1 : 0));
  editor.add(cost + weight + (isSetUp ? 10 : 0), reason,
             headOf(editor.model, *moved.block.units[moved.first].first), {*removal, *insertion});
}

// Only a move past something that it depends on can change what the program does.
void moveWithin(Editor& editor, const Stretch& moved, bool declares) {
  const Block& block = moved.block;
  int cost = 19;
  for (std::size_t gap = moved.first; gap-- > 0;) {
    if (moved.clashes(block.units[gap])) moveTo(editor, cost++, "too-late", moved, block, gap);
  }
  cost = 19;
  for (std::size_t next = moved.first + moved.count; !declares && next < block.units.size();
       ++next) {
    if (moved.clashes(block.units[next]))
      moveTo(editor, cost++, "too-early", moved, block, next + 1);
  }
}

void moveByOneLevel(Editor& editor, const Stretch& moved) {
  const Block& block = moved.block;
  const Statement* parent =
      block.owner->parent == kNone ? nullptr : &editor.code.statements()[block.owner->parent];
  const bool isAtEnd = moved.first + moved.count == block.units.size();
  for (const Block& other : editor.blocks) {
    for (std::size_t index = 0; other.owner == parent && index < other.units.size(); ++index) {
      if (block.owner->kind == StatementKind::Function ||
          !other.units[index].range().holds(block.owner->all.begin)) {
        continue;
      }
      moveTo(editor, isAtEnd ? 22 : 32, "wrong-block", moved, other, index + 1);
      moveTo(editor, moved.first == 0 ? 28 : 34, "wrong-block", moved, other, index);
      // The tail that has to leave before the test for a collision.
      if (index > 0) moveTo(editor, 42, "wrong-block", moved, other, index - 1);
    }
    if (other.owner->parent == kNone || other.owner->kind == StatementKind::Function ||
        moved.range().holds(other.owner->all.begin)) {
      continue;
    }
    const Statement* otherParent = &editor.code.statements()[other.owner->parent];
    const bool isNested = otherParent == block.owner;
    const bool isOtherBranch = otherParent == parent && &other != &block &&
                               (other.owner->continuesIf() || block.owner->continuesIf());
    if (!isNested && !isOtherBranch) continue;
    const bool isJustBefore = other.owner->all.end == moved.range().begin;
    const bool isJustAfter = other.owner->all.begin == moved.range().end;
    moveTo(editor, isJustBefore ? 22 : 38, "wrong-block", moved, other, other.units.size());
    moveTo(editor, isJustAfter ? 28 : 44, "wrong-block", moved, other, 0);
  }
}

// What follows an `if` belongs in its `else`.
void moveIntoElse(Editor& editor, const Stretch& moved) {
  if (moved.first == 0) return;
  const Statement& before = *moved.block.units[moved.first - 1].last;
  if (before.kind != StatementKind::If && before.kind != StatementKind::ElseIf) return;
  const Statement& first = *moved.block.units[moved.first].first;
  const bool isChained = first.kind == StatementKind::If && moved.count == 1;
  const Splice splice =
      isChained
          ? editor.model.splice({first.all.begin, first.all.begin + 1},
                                editor.model.word("elif", "else if"))
          : editor.layout.replacement(
                moved.range(), editor.layout.branch("else", editor.layout.lifted(moved.range())));
  editor.add(isChained ? 16 : 13 + 4 * static_cast<int>(moved.count), "no-else",
             headOf(editor.model, first), {splice});
}

void removeStretch(Editor& editor, const Stretch& removed) {
  const Statement& first = *removed.block.units[removed.first].first;
  const auto removal = editor.layout.removal(removed.block, removed.first, removed.count);
  const bool isSimple = first.kind == StatementKind::Simple;
  const bool isIdleLoop = first.kind == StatementKind::While && first.children.empty();
  if (!removal || (!isSimple && !isIdleLoop && first.kind != StatementKind::If)) return;
  editor.add(isIdleLoop ? 9
             : isSimple ? 23
                        : 38,
             "needless", headOf(editor.model, first), {*removal});
}

void dropElse(Editor& editor, const Statement& statement) {
  if (statement.kind != StatementKind::ElseIf) return;
  const std::size_t first = statement.all.begin;
  const Range keyword{first, first + (editor.model.is(Language::Python) ? 1 : 2)};
  editor.replaceIn(30, "only-else", headOf(editor.model, statement), keyword, "if");
}

}  // namespace

void moveStatements(Editor& editor) {
  const Model& model = editor.model;
  for (const Block& block : editor.blocks) {
    for (std::size_t first = 0; first < block.units.size(); ++first) {
      const bool mayRepeat = model.mayRepeat(block.units[first].range().begin);
      bool declares = false;
      for (std::size_t count = 1; count <= kLongestRun && first + count <= block.units.size();
           ++count) {
        const Unit& last = block.units[first + count - 1];
        if (!isMovable(editor.code, last) || (count > 1 && !mayRepeat)) break;
        declares = declares || model.declares(*last.first);
        const Stretch stretch{block, first, count};
        const bool isJump = isAmong(editor.code[last.range().begin], "break continue return");
        if (!isJump && (mayRepeat || last.first->kind == StatementKind::Simple)) {
          moveWithin(editor, stretch, declares);
        }
        if (declares) continue;
        if (count < kLongestRun && (mayRepeat || last.first->kind == StatementKind::Simple)) {
          moveByOneLevel(editor, stretch);
        }
        if (mayRepeat) moveIntoElse(editor, stretch);
        if (count == 1) removeStretch(editor, stretch);
      }
    }
  }
  for (const Statement& statement : editor.code.statements()) dropElse(editor, statement);
}

}  // namespace snakescope::repair
