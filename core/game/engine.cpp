#include "engine.hpp"

#include <limits>
#include <span>
#include <utility>

#include "grid.hpp"
#include "rules.hpp"

namespace snakescope {
namespace {

// The engine keeps no queue of body cells. Each cell holds a stamp, the second at which the head
// last entered it, and `tail_` is the stamp of the tail's cell. A cell is part of the body if its
// stamp is at least `tail_`. For example, a snake of length 3 at second 10 lies on the cells
// stamped 8, 9 and
// 10. Moving the tail is adding a second to `tail_`, which frees the cell stamped 8.
//
// Wall cells hold the largest stamp, so the same comparison finds both kinds of crash. The lowest
// bit of a stamp says whether the cell has an apple.
using Stamp = std::uint32_t;
constexpr Stamp kApple = 1;
constexpr Stamp kOneSecond = 2;
constexpr Stamp kWall = std::numeric_limits<Stamp>::max() - kApple;
constexpr Stamp kNever = 0;

constexpr Stamp stampOf(int second) { return static_cast<Stamp>(second + 1) * kOneSecond; }
constexpr int secondOf(Stamp stamp) { return static_cast<int>(stamp / kOneSecond) - 1; }

Grid<Stamp> boardOf(const Problem& problem) {
  Grid<Stamp> board(problem.size);
  const int far = problem.size + 1;
  for (int along = 1; along < far; ++along) {
    board[{0, along}] = board[{far, along}] = board[{along, 0}] = board[{along, far}] = kWall;
  }
  board[kStartCell] = stampOf(0);
  for (const Cell apple : problem.apples) board[apple] |= kApple;
  return board;
}

// It owns no memory and calls no other function, so the compiler can keep its members in registers.
class Engine {
 public:
  // `mealSeconds` must have room for every apple.
  Engine(Grid<Stamp>& board, std::span<const Bearing> bearings, std::span<int> mealSeconds)
      : board_(board),
        bearings_(bearings),
        mealSeconds_(mealSeconds),
        head_(&board[kStartCell]),
        stride_(board.stride(kStartHeading)) {
    awaitNextBearing();
  }

  // Returns whether the snake is still alive after `lastSecond`.
  template <RuleSet kRuleSet>
  bool playUntil(int lastSecond) {
    constexpr auto kPhaseIndexes = std::make_index_sequence<rulesOf(kRuleSet).phases.size()>();
    while (now_ != stampOf(lastSecond)) {
      if (!tick<kRuleSet>(kPhaseIndexes)) return false;
    }
    return true;
  }

  [[nodiscard]] int second() const { return secondOf(now_); }
  [[nodiscard]] std::size_t meals() const { return meals_; }
  [[nodiscard]] int segmentAhead() const {
    return ahead_ == kWall ? 0 : second() - secondOf(ahead_);
  }

 private:
  template <RuleSet kRuleSet, std::size_t... kIndex>
  bool tick(std::index_sequence<kIndex...> /*phases*/) {
    return (survives<rulesOf(kRuleSet).phases[kIndex]>() && ...);
  }

  template <Phase kPhase>
  bool survives() {
    if constexpr (kPhase == Phase::Advance) advance();
    if constexpr (kPhase == Phase::Eat) eat();
    if constexpr (kPhase == Phase::Tail) tail();
    if constexpr (kPhase == Phase::Turn) turn();
    if (kPhase == Phase::Collide && collides()) [[unlikely]] {
      return false;
    }
    return true;
  }

  void advance() {
    now_ += kOneSecond;
    head_ += stride_;
    ahead_ = *head_;
  }

  [[nodiscard]] bool collides() const { return ahead_ >= tail_; }

  void eat() {
    *head_ = now_;
    if (isAppleAhead()) [[unlikely]] {
      mealSeconds_[meals_++] = second();
    }
  }

  void tail() {
    if (!isAppleAhead()) tail_ += kOneSecond;
  }

  void turn() {
    if (now_ == nextTurn_) [[unlikely]] {
      stride_ = board_.stride(bearings_.front().heading);
      bearings_ = bearings_.subspan(1);
      awaitNextBearing();
    }
  }

  [[nodiscard]] bool isAppleAhead() const { return (ahead_ & kApple) != 0; }

  void awaitNextBearing() {
    nextTurn_ = bearings_.empty() ? kNever : stampOf(bearings_.front().after);
  }

  const Grid<Stamp>& board_;
  std::span<const Bearing> bearings_;
  std::span<int> mealSeconds_;
  std::size_t meals_ = 0;
  Stamp* head_;
  std::ptrdiff_t stride_;
  Stamp now_ = stampOf(0);
  Stamp tail_ = stampOf(0);
  Stamp ahead_ = kNever;  // what the head found in the cell it aims at
  Stamp nextTurn_ = kNever;
};

template <RuleSet kRuleSet>
Playout playOutBy(const Problem& problem, const Course& course) {
  Grid<Stamp> board = boardOf(problem);
  Playout playout{.mealSeconds = std::vector<int>(problem.apples.size())};
  Engine engine(board, course.bearings, playout.mealSeconds);
  playout.crashed = !engine.playUntil<kRuleSet>(course.lastSecond.value_or(limits::kSeconds));
  playout.seconds = engine.second();
  playout.segmentHit = playout.crashed ? engine.segmentAhead() : 0;
  playout.mealSeconds.resize(engine.meals());
  return playout;
}

}  // namespace

Playout playOut(const Problem& problem, const Course& course) {
  switch (problem.rules) {
    case RuleSet::Classic: return playOutBy<RuleSet::Classic>(problem, course);
    case RuleSet::CodeTree: return playOutBy<RuleSet::CodeTree>(problem, course);
  }
  return {};
}

}  // namespace snakescope
