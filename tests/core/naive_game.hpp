// The rules once more, as plainly as possible and sharing no code with the engine.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "game/frame.hpp"
#include "game/problem.hpp"

namespace snakescope::test {

struct NaiveGame {
  explicit NaiveGame(Problem input) : problem(std::move(input)), apples(problem.apples) {
    stopIfOutOfMoves();
  }

  void tick() {
    ++second;
    ate = false;
    entered = vacated = std::nullopt;
    const Heading before = heading();
    if (problem.rules == RuleSet::Classic) {
      tickClassic();
    } else {
      tickCodeTree();
    }
    turnedFrom = before == heading() ? std::nullopt : std::optional(before);
  }

  [[nodiscard]] Cell neighbour(int towards) const {
    constexpr std::array kRowSteps{0, 1, 0, -1};
    constexpr std::array kColSteps{1, 0, -1, 0};
    const auto index = static_cast<std::size_t>(towards);
    return {body.front().row + kRowSteps[index], body.front().col + kColSteps[index]};
  }

  [[nodiscard]] bool isWall(Cell cell) const {
    return std::min(cell.row, cell.col) < 1 || std::max(cell.row, cell.col) > problem.size;
  }

  [[nodiscard]] Heading heading() const { return static_cast<Heading>(direction); }

  Problem problem;
  std::vector<Cell> apples;
  std::deque<Cell> body{{1, 1}};
  int second = 0;
  int direction = 0;  // right, down, left, up
  bool ate = false;
  std::optional<Cell> entered;
  std::optional<Cell> vacated;
  std::optional<Heading> turnedFrom;
  std::optional<Ending> ending;

 private:
  void tickClassic() {
    if (!step(/*isTailDeadly=*/true)) return;
    for (const Turn& turn : problem.turns) {
      if (turn.second == second) direction = (direction + (turn.side == Side::Left ? 3 : 1)) % 4;
    }
  }

  void tickCodeTree() {
    int elapsed = 0;
    for (const Move& move : problem.moves) {
      if (elapsed < second) direction = static_cast<int>(move.heading);
      elapsed += move.steps;
    }
    const bool staysForApple = std::count(apples.begin(), apples.end(), neighbour(direction)) > 0;
    if (step(staysForApple)) stopIfOutOfMoves();
  }

  bool step(bool isTailDeadly) {
    const Cell next = neighbour(direction);
    const auto deadlyEnd = body.end() - (isTailDeadly ? 0 : 1);
    if (isWall(next)) {
      ending = Ending{second, EndKind::Wall, next, heading()};
    } else if (const auto hit = std::find(body.begin(), deadlyEnd, next); hit != deadlyEnd) {
      const int segment = static_cast<int>(hit - body.begin()) + 1;
      ending = Ending{second, EndKind::Body, next, heading(), segment, hit + 1 == body.end()};
    }
    if (ending) return false;
    body.push_front(next);
    entered = next;
    ate = std::erase(apples, next) > 0;
    if (!ate) {
      vacated = body.back();
      body.pop_back();
    }
    return true;
  }

  void stopIfOutOfMoves() {
    int total = 0;
    for (const Move& move : problem.moves) total += move.steps;
    if (problem.rules == RuleSet::CodeTree && second == total) {
      ending = Ending{second, EndKind::Done, body.front(), heading()};
    }
  }
};

// Every cell of the body, head first.
inline std::deque<Cell> cellsOf(const Frame& frame) {
  std::deque<Cell> cells;
  for (const Stroke& stroke : frame.body) {
    cells.push_back(stroke.front());
    for (const Cell corner : stroke) {
      while (cells.back() != corner) {
        Cell cell = cells.back();
        cell.row += std::clamp(corner.row - cell.row, -1, 1);
        cell.col += std::clamp(corner.col - cell.col, -1, 1);
        cells.push_back(cell);
      }
    }
  }
  return cells;
}

}  // namespace snakescope::test
