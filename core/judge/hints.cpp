#include "hints.hpp"

#include <algorithm>

#include "simulator.hpp"

namespace snakescope {
namespace {

// What happens in a game, as bits: a wall and a left turn have one for each heading.
using Events = unsigned;
constexpr Events kAnyWall = 0x00F;
constexpr Events kAnyLeftTurn = 0x0F0;
constexpr Events kStepAfterTurns = 0x100;
constexpr Events kWholeSecondAfterTurns = 0x200;
constexpr Events kTurnsUsedUp = kStepAfterTurns | kWholeSecondAfterTurns;

constexpr Events oneOf(Events group, Heading heading) {
  return group & (0x11U << static_cast<unsigned>(heading));
}

Events eventsOf(const Problem& problem) {
  Events events = 0;
  Simulator game(problem, std::nullopt);
  while (!game.isOver()) {
    const Heading before = game.now().heading;
    game.tick();
    const bool turnsLeft = game.now().heading == turned(before, Side::Left);
    if (turnsLeft && !problem.turns.empty()) events |= oneOf(kAnyLeftTurn, before);
  }
  const Ending ending = game.now().ending.value_or(Ending{});
  if (ending.kind == EndKind::Wall) events |= oneOf(kAnyWall, ending.heading);
  const int afterTurns = problem.turns.empty() ? 0 : ending.second - problem.turns.back().second;
  if (afterTurns > 0) events |= kStepAfterTurns;
  if (afterTurns > 1) events |= kWholeSecondAfterTurns;
  return events;
}

bool isCrash(const Trial& trial) { return trial.reply.kind == Reply::Kind::Crash; }

// Every crash has such an event, and the program never survived those of the smallest input.
bool explainsCrashes(Events group, const Problem& smallest, const std::vector<Trial>& trials) {
  const Events suspect = eventsOf(smallest) & group;
  return suspect != 0 && std::all_of(trials.begin(), trials.end(), [&](const Trial& trial) {
           const Events events = eventsOf(trial.problem);
           return isCrash(trial) ? (events & group) != 0 : (events & suspect) != suspect;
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
  const int seconds = replyOf(smallest, std::nullopt).number;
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
    if (explainsCrashes(kTurnsUsedUp, smallest, trials)) add("hint.turns-used-up");
    if (explainsCrashes(kAnyWall, smallest, trials)) add("hint.wall-check");
    if (explainsCrashes(kAnyLeftTurn, smallest, trials)) add("hint.negative-index");
  }
  return hints;
}

}  // namespace snakescope
