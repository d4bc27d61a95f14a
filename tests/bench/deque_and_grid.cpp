// Baseline: the usual solution, done well. A byte for each cell, and the body in a deque.
#include <cstdio>
#include <deque>
#include <utility>
#include <vector>

namespace {

enum Content : char { kEmpty, kApple, kSnake };

constexpr int kRowStep[] = {0, 1, 0, -1};
constexpr int kColStep[] = {1, 0, -1, 0};
Content board[1002][1002];

}  // namespace

int main() {
  int size = 0;
  int count = 0;
  if (std::scanf("%d %d", &size, &count) != 2) return 1;
  for (int row = 0, col = 0; count > 0 && std::scanf("%d %d", &row, &col) == 2; --count) {
    board[row][col] = kApple;
  }
  if (std::scanf("%d", &count) != 1) return 1;
  std::vector<std::pair<int, char>> turns(static_cast<std::size_t>(count));
  for (auto& [second, letter] : turns) {
    if (std::scanf("%d %c", &second, &letter) != 2) return 1;
  }

  std::deque<std::pair<int, int>> body{{1, 1}};
  board[1][1] = kSnake;
  auto turn = turns.begin();
  int second = 0;
  for (int row = 1, col = 1, heading = 0;;) {
    ++second;
    row += kRowStep[heading];
    col += kColStep[heading];
    if (row < 1 || row > size || col < 1 || col > size || board[row][col] == kSnake) break;
    if (board[row][col] != kApple) {
      board[body.back().first][body.back().second] = kEmpty;
      body.pop_back();
    }
    board[row][col] = kSnake;
    body.emplace_front(row, col);
    if (turn != turns.end() && turn->first == second) {
      heading = (heading + (turn++->second == 'D' ? 1 : 3)) % 4;
    }
  }
  std::printf("%d\n", second);
}
