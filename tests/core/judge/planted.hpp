// An ordinary solution, written apart from the simulator, in which one named bug can be planted.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>

#include "harness.hpp"

namespace snakescope {

// These lists hold the bugs that are not among the known mistakes.
inline const std::vector<std::string> kClassicBugs{
    "queue of 100 cells",
    "clock stops at 9999",
    "no turn while eating",
    "cell key is row * 10 + col",
    "cell key is row and col as text",
    "apples only in input order",
    "turns sorted as text",
    "99 turns read",
    "99 apples read",
    "left turn is abs(d - 1)",
    "top wall wraps",
    "left wall wraps",
    "no turn right after a turn",
    "start stays snake",
    "apple cell stays snake",
    "meal flag never reset",
    "no body check under 5 cells",
    "scan skips 4 newest cells",
    "scan stops after 50 cells",
    "one apple per row",
    "turn at 1 ignored",
    "N - 1 steps after last turn",
    "board is at most 99",
    "turn time in a byte",
    "no apples in last column",
    "tail obeys stale turn marks",
};

inline const std::vector<std::string> kCodeTreeBugs{
    "reversing always kills",
    "reversing is ignored",
    "crash only ends the move",
    "steps read as one digit",
    "no moves gives 1",
    "100 moves read",
    "queue of 1000 cells",
    "queue of 5000 cells",
    "repeated heading skipped",
    "tail move wipes head",
    "cell key is row and col as text",
};

// No generated snake is that long: see extremes.cpp.
inline constexpr std::string_view kOutOfReach = "queue of 5000 cells";

class Solution {
 public:
  Solution(Problem problem, std::string bug) : problem_(std::move(problem)), bug_(std::move(bug)) {
    if (has("one turn read")) problem_.turns.resize(1);
    if (has("99 turns read") && problem_.turns.size() > 99) problem_.turns.resize(99);
    if (has("100 moves read") && problem_.moves.size() > 100) problem_.moves.resize(100);
    if (has("99 apples read") && problem_.apples.size() > 99) problem_.apples.resize(99);
    if (has("board is at most 99")) problem_.size = std::min(problem_.size, 99);
    if (has("turns sorted as text")) {
      std::sort(problem_.turns.begin(), problem_.turns.end(),
                [](Turn a, Turn b) { return std::to_string(a.second) < std::to_string(b.second); });
    }
    for (const Cell apple : problem_.apples) {
      if (has("one apple per row"))
        std::erase_if(apples_, [&](Cell c) { return c.row == apple.row; });
      if (!has("no apples in last column") || apple.col < problem_.size) apples_.insert(apple);
    }
    if (bug_.starts_with("queue of ")) capacity_ = std::stoul(bug_.substr(bug_.find("of ") + 3));
    marks_.insert(keyOf(kStartCell));
  }

  int solve() { return problem_.rules == RuleSet::Classic ? solveByTurns() : solveByMoves(); }

 private:
  [[nodiscard]] bool has(std::string_view bug) const { return bug_ == bug; }

  [[nodiscard]] int keyOf(Cell cell) const {
    if (has("cell key is row and col as text")) {
      return std::stoi(std::to_string(cell.row) + std::to_string(cell.col));
    }
    return cell.row * (has("cell key is row * 10 + col") ? 10 : 1000) + cell.col;
  }

  [[nodiscard]] bool isBody(Cell cell) const {
    if (has("no body check under 5 cells") && body_.size() < 5) return false;
    if (!marks_.contains(keyOf(cell))) return false;
    const auto depth = std::find(body_.begin(), body_.end(), cell) - body_.begin();
    return !(has("scan skips 4 newest cells") && depth < 4) &&
           !(has("scan stops after 50 cells") && depth >= 50);
  }

  bool eats(Cell cell) {
    if (has("apples only in input order") && !apples_.empty() &&
        cell != problem_.apples[problem_.apples.size() - apples_.size()]) {
      return false;
    }
    return apples_.erase(cell) > 0;
  }

  [[nodiscard]] bool keepsTail(bool ate, bool ateBefore, bool hasEaten) const {
    if (has("grows a second late")) return ateBefore;
    if (has("meal flag never reset")) return hasEaten;
    return ate && !has("never grows");
  }

  void dropTail() {
    if (has("pops the wrong end")) std::rotate(body_.begin() + 1, body_.begin() + 2, body_.end());
    Cell tail = body_.back();
    body_.pop_back();
    if (has("tail obeys stale turn marks")) {
      tail = strayTail_;
      if (turnMarks_.contains(tail)) tailHeading_ = turnMarks_[tail];
      strayTail_ = moved(tail, tailHeading_);
    }
    if (has("start stays snake") && tail == kStartCell) return;
    if (has("apple cell stays snake") &&
        std::count(problem_.apples.begin(), problem_.apples.end(), tail) > 0)
      return;
    marks_.erase(keyOf(tail));
  }

  void pushHead(Cell cell) {
    body_.push_front(cell);
    marks_.insert(keyOf(cell));
    if (body_.size() > capacity_) dropTail();
  }

  int solveByTurns() {
    const std::vector<Turn>& turns = problem_.turns;
    std::size_t next = 0;
    int heading = 0;
    int lastTurn = -1;
    bool ateBefore = false;
    bool hasEaten = false;
    for (int second = 1;; ++second) {
      Cell head = moved(body_.front(), static_cast<Heading>(heading));
      if (has("top wall wraps") && head.row == 0 && second < 20'000) head.row = problem_.size;
      if (has("left wall wraps") && head.col == 0 && second < 20'000) head.col = problem_.size;
      if (!isOnBoard(head, problem_.size) || isBody(head)) return second;
      const bool ate = eats(head);
      pushHead(head);
      hasEaten = hasEaten || ate;
      if (!keepsTail(ate, ateBefore, hasEaten)) dropTail();
      ateBefore = ate;
      if (has("clock stops at 9999") && second == 9'999) return second;
      if (next == turns.size()) {
        if (has("N - 1 steps after last turn") && second - lastTurn == problem_.size - 1)
          return second;
        continue;
      }
      if (turns[next].second % (has("turn time in a byte") ? 256 : 100'000) != second) continue;
      const bool isLeft = turns[next++].side == Side::Left;
      if (has("no turn while eating") && ate) continue;
      if (has("no turn right after a turn") && lastTurn == second - 1) continue;
      if (has("turn at 1 ignored") && second == 1) continue;
      const int left = has("left turn is abs(d - 1)") ? std::abs(heading - 1) : (heading + 3) % 4;
      heading = isLeft ? left : (heading + 1) % 4;
      turnMarks_[head] = static_cast<Heading>(heading);
      lastTurn = second;
    }
  }

  bool survivesStep(Heading heading) {
    const Cell head = moved(body_.front(), heading);
    const Cell tail = body_.back();
    if (!isOnBoard(head, problem_.size) || (isBody(head) && head != tail)) return false;
    if (!eats(head)) dropTail();
    pushHead(head);
    if (has("tail move wipes head") && head == tail) marks_.erase(keyOf(head));
    return true;
  }

  int solveByMoves() {
    int second = 0;
    std::optional<Heading> before;
    for (Move move : problem_.moves) {
      const bool reverses = before == reversed(move.heading);
      if (reverses && has("reversing always kills") && body_.size() > 1) return second + 1;
      if (reverses && has("reversing is ignored")) move.heading = reversed(move.heading);
      if (before == move.heading && has("repeated heading skipped")) continue;
      while (move.steps > 9 && has("steps read as one digit")) move.steps /= 10;
      before = move.heading;
      while (move.steps-- > 0) {
        ++second;
        if (survivesStep(move.heading)) continue;
        if (!has("crash only ends the move")) return second;
        break;
      }
    }
    if (has("no moves gives 1") && second == 0) return 1;
    return second;
  }

  Problem problem_;
  std::string bug_;
  std::deque<Cell> body_{kStartCell};
  std::size_t capacity_ = SIZE_MAX;
  std::set<int> marks_;
  std::set<Cell> apples_;
  std::map<Cell, Heading> turnMarks_;
  Cell strayTail_ = kStartCell;
  Heading tailHeading_ = kStartHeading;
};

inline Program planted(const std::string& bug) {
  return [bug](const Problem& problem) { return printing(Solution(problem, bug).solve()); };
}

inline const std::vector<std::string>& bugsOf(RuleSet rules) {
  return rules == RuleSet::Classic ? kClassicBugs : kCodeTreeBugs;
}

}  // namespace snakescope
