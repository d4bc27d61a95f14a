// One traced run, read as a game.
#pragma once

#include "../snake/model.hpp"
#include "../snake/state.hpp"

namespace snakescope::trace {

// The steps from `from` to `to`, both included.
struct Steps {
  int from = 0;
  int to = 0;
};

// What one step did to a body or to marks.
struct Edit {
  int step = 0;
  Cells added;
  Cells removed;
};

// It refers to its arguments, which must outlive it. Without a head, all its steps are second 0.
struct Replay {
  Replay(const TracedRun& traced, const Model& parts, const Outline& source);

  [[nodiscard]] bool hasSnake() const { return run.isFaithful && model.decoders[Role::Head]; }
  [[nodiscard]] const Decoder& head() const { return *model.decoders[Role::Head]; }
  [[nodiscard]] bool mentions(int step, std::string_view words) const {
    return outline.mentions(steps[step].site, words);
  }
  [[nodiscard]] State stateAt(Role role, int second) const;
  [[nodiscard]] std::vector<Edit> editsIn(Role role, Steps range) const;
  // Those that make a body's or marks' state at this second out of the one before.
  [[nodiscard]] Steps stepsTowards(Role role, int second) const;
  // Those between the head's last move and the one in this second, where its heading is settled.
  [[nodiscard]] Steps stepsBeforeMove(int second) const;
  // Where the program takes its head in this second, if that can be told. Some programs test a
  // cell without storing it, and then the heading variable tells.
  [[nodiscard]] std::optional<Cell> intendedCell(int second) const;
  // The axes on which the snake looks for apples. Needs the apples.
  [[nodiscard]] Axes axesOfAppleLookup() const;

  const TracedRun& run;
  const Run& truth;
  const Recording& steps;
  const Model& model;
  const Outline& outline;
  Timeline timeline;
};

// What a program does on the calibration games. A statement that failed to act leaves nothing in a
// trace, so it is known only from the seconds in which it did act.
struct Baseline {
  // Learns from the first seconds of one run.
  void observe(const Replay& replay);

  ByRole<Sites> adders;                // statements that add a cell to the body or marks
  ByRole<Sites> removers;              // and those that take one away, in a second with no meal
  Sites turners;                       // statements that change the heading
  std::map<Heading, Sites> wallTests;  // tests that ended a game at its true crash
  Sites bodyTests;
  int meals = 0;                     // that the true snake had
  int missedMeals = 0;               // at which the program's snake did not grow
  std::optional<Message> heavyWork;  // what makes a second slow; its first argument is the line
  bool playsNoGame = false;
  bool answersWrong = false;   // on some game
  bool hasWrongStart = false;  // which was the cause of a wrong answer
};

}  // namespace snakescope::trace
