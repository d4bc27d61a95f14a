// A student's program, played in C++: one listing, many ways to keep the snake, many slips.
#pragma once

#include <cstdint>
#include <string>

#include "trace/tracer.hpp"

namespace snakescope::test {

inline constexpr const char* kListing = R"(n, apples, turns = read()
board = [[0] * n for _ in range(n)]
for r, c in apples:
    board[r - 1][c - 1] = 1
y, x, d, t = 0, 0, 0, 0
worm = deque([(0, 0)])
board[0][0] = 2
while True:
    t += 1
    ny = y + dy[d]
    nx = x + dx[d]
    if not inside(ny, nx):
        break
    if board[ny][nx] == 2:
        break
    if board[ny][nx] != 1:
        ty, tx = worm.popleft()
        board[ty][tx] = 0
    worm.append((ny, nx))
    board[ny][nx] = 2
    y, x = ny, nx
    if t in turns:
        d = (d + (1 if turns[t] == 'D' else 3)) % 4
print(t)
)";

enum class Storage : std::uint8_t {
  TailFirst,
  HeadFirst,
  Set,
  Strings,
  Codes,
  Structs,
  Field,
  MapByIndex,
  Linked,
  Interleaved,
  ParallelQueues,
  ParallelArrays,  // never overwritten, with two indexes
  Ring,
  Shifted,  // head at index 0, with a length
  WithoutHead,
  History,  // every cell visited, which is no body
  None,
};

enum class Marking : std::uint8_t { Value, Headings, Times, Flat, None };

enum class Slip : std::uint8_t {
  None,
  StartUnmarked,
  MarkNeverCleared,
  MealUnmarked,
  PopsNeck,
  PopsAtMeals,
  AppleStays,
  ApplesUnshifted,
  ApplesSwapped,
  TurnsSwapped,
  TurnsEarly,
  TurnsLate,
  NeverTurns,
  StartsDownwards,
  StartsUpwards,
  Diagonal,
  HeadNotUpdated,
  TailFirst,
  TailLast,
  NoBodyCheck,
  BoardTooBig,
  BoardTooSmall,
  EndsAtLastTurn,
  PrintsOneLess,
  PrintsNothing,
  FailsAfterLastTurn,
  SpinsAfterLastTurn,
};

struct Student {
  Slip slip = Slip::None;
  Storage storage = Storage::TailFirst;
  Marking marking = Marking::Value;
  trace::Axes axes{0, false};
  bool collidesByBody = false;  // though it has marks
  int budget = 3000;            // steps

  [[nodiscard]] RunResult run(const Problem& problem) const;
  // One that has been calibrated.
  [[nodiscard]] trace::Tracer tracer(RuleSet rules = RuleSet::Classic) const;
  // `game` is a link without its version, such as "n=6&a=3.4&m=3D15L".
  [[nodiscard]] trace::Inspection inspect(const std::string& game) const;
};

// `program` gives the traced run on a game.
template <typename Program>
trace::Tracer calibrated(RuleSet rules, const char* text, Program program) {
  trace::Tracer tracer(rules, text, source::Language::Python);
  std::vector<RunResult> runs;
  for (const Problem& game : tracer.calibrationGames()) runs.push_back(program(game));
  tracer.calibrate(runs);
  return tracer;
}

Problem problemOf(const std::string& game);

}  // namespace snakescope::test
