// Writes an input by steering its snake, and lays the apples where the snake goes.
#pragma once

#include "../../game/grid.hpp"
#include "../../game/problem.hpp"
#include "random.hpp"

namespace snakescope {

class Walk {
 public:
  // Margins of a cell that the snake has never been on, and of the wall.
  static constexpr int kFresh = 1'000'000;
  static constexpr int kWall = -kFresh;

  Walk(RuleSet rules, int size);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] int size() const { return problem_.size; }
  [[nodiscard]] int second() const { return second_; }
  [[nodiscard]] int length() const { return problem_.appleCount() + 1; }
  [[nodiscard]] Cell head() const { return head_; }
  [[nodiscard]] Heading heading() const { return heading_; }
  [[nodiscard]] bool isAlive() const { return isAlive_; }
  [[nodiscard]] bool hasJustEaten() const { return hasJustEaten_; }

  // How many of the body's cells are deadly: all, or all but the tail.
  [[nodiscard]] int reach() const;
  // How much longer the snake would have to be to crash by this step. So 1 is the nearest miss,
  // 0 the barest hit, and less a hit nearer to the head.
  [[nodiscard]] int margin(Heading heading) const;
  // Whether an official input can order this step.
  [[nodiscard]] bool canGo(Heading heading) const;

  // Returns false, and does nothing, unless `canGo`. With `feeds`, a fresh cell gets an apple.
  // After the crash a step only adds its order.
  bool step(Heading heading, bool feeds = false);
  // Goes straight while it lives, and feeds until the snake is `wanted` long.
  void go(Heading heading, int steps, int wanted = 0);
  // Lays apples on cells that the snake never enters, and so ends the walk.
  void scatter(int apples, Random& random);

 private:
  Problem problem_;
  Grid<int> visits_;  // 1 + the second of the head's last visit; 0 for none
  Cell head_ = kStartCell;
  Heading heading_ = kStartHeading;
  int second_ = 0;
  bool isAlive_ = true;
  bool hasJustEaten_ = false;
};

}  // namespace snakescope
