// Baseline: the solution without a board, which scans its body, apples and turns every second.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <utility>
#include <vector>

namespace {

using Cell = std::pair<int, int>;

constexpr int kRowStep[] = {0, 1, 0, -1};
constexpr int kColStep[] = {1, 0, -1, 0};

}  // namespace

int main() {
  int size = 0;
  std::size_t count = 0;
  if (std::scanf("%d %zu", &size, &count) != 2) return 1;
  std::vector<Cell> apples(count);
  for (auto& [row, col] : apples) {
    if (std::scanf("%d %d", &row, &col) != 2) return 1;
  }
  if (std::scanf("%zu", &count) != 1) return 1;
  std::vector<std::pair<int, char>> turns(count);
  for (auto& [second, letter] : turns) {
    if (std::scanf("%d %c", &second, &letter) != 2) return 1;
  }

  std::deque<Cell> body{{1, 1}};
  int second = 0;
  for (int heading = 0;;) {
    ++second;
    const Cell head{body.front().first + kRowStep[heading],
                    body.front().second + kColStep[heading]};
    if (std::min(head.first, head.second) < 1 || std::max(head.first, head.second) > size) break;
    if (std::find(body.begin(), body.end(), head) != body.end()) break;
    body.push_front(head);
    if (std::erase(apples, head) == 0) body.pop_back();
    for (const auto& [at, letter] : turns) {
      if (at == second) heading = (heading + (letter == 'D' ? 1 : 3)) % 4;
    }
  }
  std::printf("%d\n", second);
}
