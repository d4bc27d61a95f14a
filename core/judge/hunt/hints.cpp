#include "hints.hpp"

#include <algorithm>

#include "../mistakes/simulator.hpp"

namespace snakescope {
namespace {

// What happens in a game, as bits: a wall and each kind of turn have one for each heading.
using Events = unsigned;
constexpr Events kAnyWall = 0x00F;
constexpr Events kAnyLeftTurn = 0x0F0;
constexpr Events kAnyRightTurn = 0xF00;
constexpr Events kStepAfterTurns = 0x1000;
constexpr Events kWholeSecondAfterTurns = 0x2000;
constexpr Events kTurnsUsedUp = kStepAfterTurns | kWholeSecondAfterTurns;

constexpr Events oneOf(Events group, Heading heading) {
  return group & (0x111U << static_cast<unsigned>(heading));
}

Events eventsOf(const Problem& problem) {
  Events events = 0;
  Simulator game(problem, std::nullopt);
  while (!game.isOver()) {
    game.tick();
    const std::optional<Heading> before = game.now().turnedFrom;
    if (!before || problem.turns.empty()) continue;
    const bool isLeft = game.now().heading == turned(*before, Side::Left);
    events |= oneOf(isLeft ? kAnyLeftTurn : kAnyRightTurn, *before);
  }
  const Ending ending = game.now().ending.value_or(Ending{});
  if (ending.kind == EndKind::Wall) events |= oneOf(kAnyWall, ending.heading);
  const int afterTurns = problem.turns.empty() ? 0 : ending.second - problem.turns.back().second;
  if (afterTurns > 0) events |= kStepAfterTurns;
  if (afterTurns > 1) events |= kWholeSecondAfterTurns;
  return events;
}

bool isCrash(const Trial& trial) { return trial.outcome.kind == Outcome::Kind::Crash; }

// Every crash has such an event, and the program was never right with those of the smallest.
bool explainsCrashes(Events group, const Problem& smallest, const std::vector<Trial>& trials) {
  const Events suspect = eventsOf(smallest) & group;
  return suspect != 0 && std::all_of(trials.begin(), trials.end(), [&](const Trial& trial) {
           const Events events = eventsOf(trial.problem);
           if (isCrash(trial)) return (events & group) != 0;
           return !trial.isRight() || (events & suspect) != suspect;
         });
}

bool tellsOfDeepRecursion(std::string_view errorOutput) {
  const auto says = [&](std::string_view words) {
    return errorOutput.find(words) != std::string_view::npos;
  };
  return says("RecursionError") || says("StackOverflow") || says("stack-overflow") ||
         says("call stack size") || says("too much recursion");
}

}  // namespace

std::vector<Message> crashHints(const Problem& smallest, std::string_view errorOutput,
                                const std::vector<Trial>& trials) {
  // Shrinking leaves a number this large only where the crash needs it.
  constexpr int kLargeSize = 50;
  constexpr int kLateSecond = 500;
  const int seconds = outcomeOf(smallest, std::nullopt).number;
  const int lastTurn = smallest.turns.empty() ? 0 : smallest.turns.back().second;

  std::vector<Message> hints;
  const auto add = [&](const char* code, std::optional<int> number = std::nullopt) {
    hints.emplace_back().code = code;
    if (number) hints.back().arguments.emplace_back(*number);
  };
  if (tellsOfDeepRecursion(errorOutput)) {
    add("hint.recursion", seconds);
  } else if (std::all_of(trials.begin(), trials.end(), isCrash)) {
    add("hint.always");
  } else if (seconds >= kLateSecond) {
    add("hint.long-game", seconds);
  } else if (lastTurn >= kLateSecond) {
    add("hint.turn-table", lastTurn);
  } else if (smallest.size >= kLargeSize) {
    add("hint.large-board", smallest.size);
  } else {
    const auto fits = [&](Events group) { return explainsCrashes(group, smallest, trials); };
    if (fits(kTurnsUsedUp)) add("hint.turns-used-up");
    if (fits(kAnyWall)) add("hint.wall-check");
    if (fits(kAnyLeftTurn)) add("hint.negative-index");
    if (hints.empty() && fits(kAnyRightTurn)) add("hint.index-past-end");
  }
  return hints;
}

std::vector<Message> wrongAnswerHints(const Problem& smallest, const std::vector<Trial>& trials) {
  const auto always = [&](auto holds) { return std::all_of(trials.begin(), trials.end(), holds); };
  if (always([](const Trial& trial) { return trial.outcome.kind == Outcome::Kind::Nothing; })) {
    return {{"hint.no-output"}};
  }
  if (smallest.turns.empty()) return {};
  if (always([](const Trial& trial) { return trial.outcome == Outcome::of(trial.problem.size); })) {
    return {{"hint.never-turns"}};
  }
  return {};
}

}  // namespace snakescope
