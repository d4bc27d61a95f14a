#include "course.hpp"

#include "rules.hpp"

namespace snakescope {
namespace {

Course courseOfTurns(const std::vector<Turn>& turns) {
  Course course;
  course.bearings.reserve(turns.size());
  Heading heading = kStartHeading;
  for (std::size_t index = 0; index < turns.size(); ++index) {
    if (turns[index].second == 0) continue;  // no second 0 is played, so it has no turn phase
    heading = turned(heading, turns[index].side);
    course.bearings.push_back({turns[index].second, heading, static_cast<int>(index)});
  }
  return course;
}

Course courseOfMoves(const std::vector<Move>& moves) {
  Course course;
  course.bearings.reserve(moves.size());
  int elapsed = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (moves[index].steps == 0) continue;
    course.bearings.push_back({elapsed, moves[index].heading, static_cast<int>(index)});
    elapsed += moves[index].steps;
    if (elapsed > limits::kSeconds) return course;
  }
  course.lastSecond = elapsed;
  return course;
}

}  // namespace

Course courseOf(const Problem& problem) {
  return rulesOf(problem.rules).steersByTurns ? courseOfTurns(problem.turns)
                                              : courseOfMoves(problem.moves);
}

}  // namespace snakescope
