// The game as a program with one mistake plays it, with seeking.
#pragma once

#include <optional>
#include <vector>

#include "../../game/frame.hpp"
#include "../../game/problem.hpp"
#include "../../game/run.hpp"
#include "mistakes.hpp"
#include "simulator.hpp"

namespace snakescope {

class MistakenRun {
 public:
  MistakenRun(const Problem& problem, Variant variant);

  // What the program prints, if anything.
  [[nodiscard]] std::optional<int> answer() const;
  [[nodiscard]] int lastSecond() const;
  // The first second at which the snake or the ending differs from the true game's. Where only
  // the printed answer differs, the last second.
  [[nodiscard]] std::optional<int> departure() const;
  // The first second at which the boards look different, apples included. Empty where they never
  // do, even if the printed answer differs.
  std::optional<int> firstVisibleDifference(const Run& truth);
  // Clamped to 0..lastSecond(). A program that stops by itself ends with EndKind::Done.
  Frame frameAt(int second);

 private:
  Simulator cursor_;                    // at the second last asked for
  std::vector<Simulator> checkpoints_;  // a few, from second 0 on
  Playthrough playthrough_;
};

}  // namespace snakescope
