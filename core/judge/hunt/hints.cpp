#include "hints.hpp"

#include <algorithm>

#include "../cases/generate.hpp"
#include "../mistakes/simulator.hpp"

namespace snakescope {
namespace {

// What happens in a game, as a set of bits. Walls, left turns and right turns have four bits each,
// one for each heading that the snake had.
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

bool isCrash(const Clue& clue) { return clue.outcome.kind == Outcome::Kind::Crash; }

// Whether the events of `group` can be the cause: every crashing game has one of them, and no game
// that went right has all those of the smallest crashing one.
bool explainsCrashes(Events group, const Problem& smallest, const std::vector<Clue>& clues) {
  const Events suspect = eventsOf(smallest) & group;
  return suspect != 0 && std::all_of(clues.begin(), clues.end(), [&](const Clue& clue) {
           const Events events = eventsOf(clue.problem);
           if (isCrash(clue)) return (events & group) != 0;
           return !clue.isRight() || (events & suspect) != suspect;
         });
}

bool saysAny(const RunResult& run, std::initializer_list<std::string_view> phrases) {
  const std::string& text = run.cause ? run.cause->code : run.errorOutput;
  return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view phrase) {
    return text.find(phrase) != std::string::npos;
  });
}

}  // namespace

ErrorKind errorKindOf(const RunResult& run) {
  if (run.status != RunStatus::Crashed) return ErrorKind::Other;
  if (saysAny(run, {"RecursionError", "StackOverflow", "stack-overflow", "call stack size",
                    "too much recursion"}))
    return ErrorKind::DeepRecursion;
  const bool isAccess = saysAny(
      run, {"IndexError", "KeyError", "NoneType", "OutOfBounds", "NoSuchElement", "NullPointer",
            "EmptyStack", "undefined", "of null", "bad-access", "null-pointer", "out_of_range"});
  return isAccess || !saysAny(run, {"Error", "Exception", "clang.", "runner."})
             ? ErrorKind::BadAccess
             : ErrorKind::Other;
}

std::vector<Message> hintsFromRun(const RunResult& run, int size, int seconds) {
  switch (run.status) {
    case RunStatus::TimeLimit:
      return {
          {isShortGame(size, seconds) ? "hint.endless-loop" : "hint.endless-or-slow", {seconds}}};
    case RunStatus::OutputLimit: return {{"hint.endless-output"}};
    case RunStatus::MemoryLimit: return {{"hint.memory"}};
    case RunStatus::Crashed:
      if (errorKindOf(run) != ErrorKind::DeepRecursion) return {};
      return {{seconds < kFewSeconds ? "hint.endless-recursion" : "hint.recursion", {seconds}}};
    default: return {};
  }
}

std::vector<Message> crashHints(const Problem& smallest, const RunResult& run,
                                const std::vector<Clue>& clues) {
  // Shrinking leaves a number this large only where the crash needs it.
  constexpr int kLargeSize = 50;
  constexpr int kLateSecond = 500;
  const int seconds = answerOf(smallest);
  const int lastTurn = smallest.turns.empty() ? 0 : smallest.turns.back().second;

  std::vector<Message> hints;
  const auto add = [&](const char* code, std::optional<int> number = std::nullopt) {
    hints.emplace_back().code = code;
    if (number) hints.back().arguments.emplace_back(*number);
  };
  if (std::all_of(clues.begin(), clues.end(), isCrash)) {
    add("hint.always", static_cast<int>(clues.size()));
  } else if (errorKindOf(run) != ErrorKind::BadAccess) {
    return {};
  } else if (seconds >= kLateSecond) {
    add("hint.long-game", seconds);
  } else if (lastTurn >= kLateSecond) {
    add("hint.turn-table", lastTurn);
  } else if (smallest.size >= kLargeSize) {
    add("hint.large-board", smallest.size);
  } else {
    const auto fits = [&](Events group) { return explainsCrashes(group, smallest, clues); };
    if (fits(kTurnsUsedUp)) add("hint.turns-used-up");
    if (fits(kAnyWall)) add("hint.wall-check");
    // In Python, -1 % 4 is 3.
    if (fits(kAnyLeftTurn) && !saysAny(run, {"Traceback"})) add("hint.negative-index");
    if (hints.empty() && fits(kAnyRightTurn)) add("hint.index-past-end");
  }
  return hints;
}

std::vector<Message> wrongAnswerHints(const Problem& smallest, const std::vector<Clue>& clues) {
  const auto always = [&](auto holds) { return std::all_of(clues.begin(), clues.end(), holds); };
  if (always([](const Clue& clue) { return clue.outcome.kind == Outcome::Kind::Nothing; })) {
    return {{"hint.no-output"}};
  }
  if (smallest.turns.empty()) return {};
  if (always([](const Clue& clue) { return clue.outcome == Outcome::of(clue.problem.size); })) {
    return {{"hint.never-turns"}};
  }
  return {};
}

}  // namespace snakescope
