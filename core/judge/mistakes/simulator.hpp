// The game played the plain way, as a student's program plays it: a queue of cells and a grid.
//
// It shares no code with the engine, so without a mistake each of the two checks the other.
#pragma once

#include <optional>
#include <vector>

#include "../../game/frame.hpp"
#include "../../game/grid.hpp"
#include "mistakes.hpp"
#include "outcome.hpp"
#include "settings.hpp"

namespace snakescope {

class Simulator {
 public:
  // Needs `isPlayable(problem)`.
  Simulator(const Problem& problem, std::optional<Variant> variant);

  [[nodiscard]] bool isOver() const { return now_.ending.has_value(); }
  [[nodiscard]] const Moment& now() const { return now_; }
  [[nodiscard]] Frame frame() const;
  // What the program prints. Needs `isOver()`.
  [[nodiscard]] Outcome outcome() const;

  // Until a scan for the tail has found two cells, every scan order plays the same game.
  [[nodiscard]] bool hadChoiceOfTail() const { return hadChoiceOfTail_; }

  // Plays one second. Needs `!isOver()`.
  void tick();

 private:
  struct Square {
    bool snake : 1 = false;
    bool apple : 1 = false;
    bool listed : 1 = false;  // scratch for body()
  };

  [[nodiscard]] bool isBlocked(Cell target) const;
  [[nodiscard]] std::vector<Cell> body() const;
  void fireTurn();
  void takeMove();
  void face(Heading heading);
  void enter(Cell target);
  void followQueue(Cell target);
  void dropNeck(Cell target);
  void followNeighbour(Cell target, const std::array<Heading, 4>& scan);
  void end(EndKind kind, Cell cell);

  SimulatorSettings settings_;
  mutable Grid<Square> board_;
  std::vector<Cell> trail_;  // the head's latest cells, oldest first; the body is among them
  Cell tail_ = kStartCell;
  Moment now_;
  std::size_t nextOrder_ = 0;
  int stepsLeft_ = 0;
  bool hadChoiceOfTail_ = false;
  bool owesGrowth_ = false;  // a snake that grows late ate in the second before
};

// A mistaken game from start to end, held against the true one.
struct Playthrough {
  Outcome outcome;
  int lastSecond = 0;
  std::optional<int> departure;  // as MistakenRun::departure() defines it
};

// Adds copies of the simulator to `checkpoints`, if given: at most 16, evenly spaced from second 0.
Playthrough playThrough(const Problem& problem, Variant variant,
                        std::vector<Simulator>* checkpoints = nullptr);

// The outcome alone, which takes half the time. Without a variant, the right one.
Outcome outcomeOf(const Problem& problem, std::optional<Variant> variant);

}  // namespace snakescope
