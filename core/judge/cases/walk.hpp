// Builds an input backwards from the game that it should give.
//
// Random inputs are poor tests: the snake hits a wall before anything happens. So a generator
// steers the snake step by step, and the walk records the orders that such steering takes, and lays
// an apple wherever the snake is to grow. margin() tells the generator how close a step comes to
// the body. This one makes a snake of four cells run into its own tail:
//
//   Walk walk(RuleSet::Classic, 2);
//   for (Heading heading : {Right, Down, Left}) walk.step(heading, true);
//   walk.margin(Up);  // 0: the barest hit
//   walk.step(Up);    // problem() now has three apples, and the turns 1 D, 2 D and 3 D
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
  // How many cells longer the snake would have to be for this step to hit its body. So 1 just
  // misses, 0 hits the last deadly cell, and a negative margin hits nearer to the head.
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
