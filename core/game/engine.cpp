#include "engine.hpp"

#include <limits>
#include <span>
#include <utility>

#include "grid.hpp"
#include "rules.hpp"

namespace snakescope {
namespace {

// The body is the cells that the head entered no earlier than it entered the tail's cell. So each
// cell keeps the time of the head's last visit, and the tail moves without touching the board.
// The lowest bit is the apple's. A wall is a visit that never grows old.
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

// Borrows all its storage and calls nothing, which lets the compiler keep it in registers.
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
Outcome playOutBy(const Problem& problem, const Course& course) {
  Grid<Stamp> board = boardOf(problem);
  Outcome outcome{.mealSeconds = std::vector<int>(problem.apples.size())};
  Engine engine(board, course.bearings, outcome.mealSeconds);
  outcome.crashed = !engine.playUntil<kRuleSet>(course.lastSecond.value_or(limits::kSeconds));
  outcome.seconds = engine.second();
  outcome.segmentHit = outcome.crashed ? engine.segmentAhead() : 0;
  outcome.mealSeconds.resize(engine.meals());
  return outcome;
}

}  // namespace

Outcome playOut(const Problem& problem, const Course& course) {
  switch (problem.rules) {
    case RuleSet::Classic: return playOutBy<RuleSet::Classic>(problem, course);
    case RuleSet::CodeTree: return playOutBy<RuleSet::CodeTree>(problem, course);
  }
  return {};
}

}  // namespace snakescope
