// The record of a finished game, and seeking in it.
//
// The body at any second is the last cells of the head's path. So a run keeps only the path's
// straight legs, the seconds of the meals and the ending, and a seek is a binary search.
#pragma once

#include <optional>
#include <vector>

#include "frame.hpp"
#include "problem.hpp"

namespace snakescope {

class Run {
 public:
  static constexpr int kNever = -1;

  // Empty if the problem is not playable, or the game outlasts `limits::kSeconds`.
  static std::optional<Run> play(Problem problem);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Ending& ending() const { return ending_; }
  [[nodiscard]] int answer() const { return ending_.second; }

  // Seconds are clamped to 0..answer(). A moment costs O(log); a frame also lists what is on view.
  [[nodiscard]] Moment momentAt(int second) const;
  [[nodiscard]] Frame frameAt(int second) const;

  // The cell that the head aims at in this second, and the heading that takes it there.
  [[nodiscard]] Cell pathAt(int second) const;
  [[nodiscard]] Heading headingDuring(int second) const;
  // The head's path from second `from` to second `to`, latest cell first, cut after `maxCorners`.
  [[nodiscard]] Stroke pathBetween(int from, int to, int maxCorners = limits::kOrders) const;

  // For each apple the second it is eaten, and for each order the second it fires; or kNever.
  [[nodiscard]] const std::vector<int>& appleSeconds() const { return appleSeconds_; }
  [[nodiscard]] const std::vector<int>& orderSeconds() const { return orderSeconds_; }

 private:
  // The head leaves `from` when `after` seconds have been played.
  struct Leg {
    int after;
    Cell from;
    Heading heading;
  };

  Run() = default;

  [[nodiscard]] std::size_t legDuring(int second) const;
  [[nodiscard]] int mealsUpTo(int second) const;
  [[nodiscard]] int lastCompleteSecond() const;
  void dateApples();

  Problem problem_;
  std::vector<Leg> legs_;
  std::vector<int> mealSeconds_;
  std::vector<int> appleSeconds_;
  std::vector<int> orderSeconds_;
  Ending ending_;
};

}  // namespace snakescope
