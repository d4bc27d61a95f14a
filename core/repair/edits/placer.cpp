#include "placer.hpp"

#include <algorithm>
#include <tuple>

namespace snakescope::repair {

void Placer::place(const NewStatement& statement) {
  if (!placed_.insert(statement.text + static_cast<char>(statement.when)).second) return;
  Effects effects;
  for (const Range range : statement.borrowed) {
    for (std::size_t token = range.begin; token < range.end; ++token)
      effects.reads.push_back(code_[token]);
  }
  effects.writes = {statement.changed};
  for (const Block& block : editor_.blocks) placeIn(block, statement, effects);
}

// Gaps that only independent statements separate are all alike, so one of each run is tried: the
// last that follows a statement about the same variable, or else the last.
void Placer::placeIn(const Block& block, const NewStatement& statement, const Effects& effects) {
  const std::size_t owner = code_.statementOf(block.units.front().range().begin);
  const bool isInLoop = code_.loopAround(owner) != kNone;
  const bool isOnce = !isInLoop && (block.owner->kind == StatementKind::File ||
                                    block.owner->kind == StatementKind::Function);
  if (statement.when == When::BeforeGame && !isOnce) return;
  if (statement.when == When::InGame && !model_.mayRepeat(block.units.front().range().begin))
    return;
  const bool isTested = model_.effectsOf(block.owner->header).mentions(statement.changed);
  std::size_t best = kNone;
  bool isBeside = false;
  for (std::size_t gap = 0; gap <= block.units.size(); ++gap) {
    const bool isLast = gap == block.units.size();
    const bool isExit =
        !isLast && isAmong(code_[block.units[gap].range().begin], "break return exit");
    const bool fits =
        !editor_.layout.followsJump(block, gap) &&
        (statement.when != When::AtEnd || isExit || (isLast && isOnce)) &&
        (statement.when != When::BeforeGame || !isLast ||
         model_.mayRepeat(Layout::tokenBefore(block, gap))) &&
        std::all_of(statement.borrowed.begin(), statement.borrowed.end(),
                    [&](Range range) { return editor_.layout.isVisibleAt(range, block, gap); });
    const bool followsKin = gap > 0 && block.units[gap - 1].first->kind == StatementKind::Simple &&
                            isKin(block.units[gap - 1], statement);
    if (fits && (followsKin || !isBeside)) std::tie(best, isBeside) = std::pair(gap, followsKin);
    if (!isLast && !block.units[gap].effects.clashes(effects)) continue;
    if (best != kNone) {
      const int fit = isTested ? 8 : isBeside ? 2 : 0;
      const bool isHalfway =
          statement.when == When::BeforeGame && !isLast && !block.units[gap].effects.jumps;
      editor_.insert(
          statement.cost - fit + (isHalfway ? 1 : 0),
          {std::string("fix.").append(statement.reason), {std::string(statement.changed)}}, block,
          best, editor_.layout.statement(statement.text));
    }
    best = kNone;
    isBeside = false;
  }
}

// A statement about the same variable, or for the start, about the starting cell.
bool Placer::isKin(const Unit& unit, const NewStatement& statement) const {
  const auto isStart = [&](const CellUse& cell) {
    return unit.range().holds(cell.row.begin) && model_.numberOf(cell.row) &&
           model_.text(cell.row) == model_.text(cell.col);
  };
  return statement.when == When::BeforeGame
             ? std::any_of(model_.cells.begin(), model_.cells.end(), isStart)
             : unit.effects.mentions(statement.changed);
}

}  // namespace snakescope::repair
