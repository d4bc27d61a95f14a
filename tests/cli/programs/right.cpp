// A right solution. The tests edit copies of it to make wrong ones.
#include <cstdio>
#include <deque>
#include <utility>

int board[102][102];
char turnAt[10001];

int main() {
  const int rowStep[] = {0, 1, 0, -1};
  const int colStep[] = {1, 0, -1, 0};
  int size = 0, apples = 0, turns = 0;
  if (scanf("%d %d", &size, &apples) != 2) return 3;
  for (int row = 0, col = 0; apples > 0; --apples) {
    if (scanf("%d %d", &row, &col) == 2) board[row][col] = 1;
  }
  if (scanf("%d", &turns) != 1) return 3;
  for (int second = 0; turns > 0; --turns) {
    char side = 0;
    if (scanf("%d %c", &second, &side) == 2) turnAt[second] = side;
  }

  std::deque<std::pair<int, int>> body{{1, 1}};
  board[1][1] = 2;
  int second = 0;
  for (int heading = 0;;) {
    ++second;
    const int row = body.front().first + rowStep[heading];
    const int col = body.front().second + colStep[heading];
    if (row < 1 || col < 1 || row > size || col > size || board[row][col] == 2) break;
    if (board[row][col] == 0) {
      board[body.back().first][body.back().second] = 0;
      body.pop_back();
    }
    board[row][col] = 2;
    body.emplace_front(row, col);
    if (turnAt[second] != 0) heading = (heading + (turnAt[second] == 'D' ? 1 : 3)) % 4;
  }
  printf("%d\n", second);
}
