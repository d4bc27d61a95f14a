// Rule set 3190. The page shows the marked loop.
#include <deque>
#include <iostream>
#include <map>
#include <utility>

using namespace std;

// Right, down, left, up.
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};
bool apple[102][102], body[102][102];

int main() {
  int n, apples, turnCount;
  cin >> n >> apples;
  while (apples--) {
    int r, c;
    cin >> r >> c;
    apple[r][c] = true;
    // [0] apple[r - 1][c - 1] = true;
  }
  map<int, char> turns;
  cin >> turnCount;
  while (turnCount--) {
    int x;
    cin >> x;
    cin >> turns[x];
  }

  deque<pair<int, int>> snake = {{1, 1}};
  // [0] deque<pair<int, int>> snake = {{0, 0}};
  body[1][1] = true;
  // [0] body[0][0] = true;
  int t = 0, d = 0;
  // [loop]
  while (true) {
    // [advance]
    t++;
    int r = snake.front().first + dr[d];
    int c = snake.front().second + dc[d];
    // [collide]
    if (r < 1 || r > n || c < 1 || c > n) break;
    // [0] if (r < 0 || r >= n || c < 0 || c >= n) break;
    if (body[r][c]) break;
    // [eat]
    snake.push_front({r, c});
    body[r][c] = true;
    bool ate = apple[r][c];
    apple[r][c] = false;
    // [tail]
    if (!ate) {
      auto [tr, tc] = snake.back();
      body[tr][tc] = false;
      snake.pop_back();
    }
    // [turn]
    if (turns.count(t)) {
      d = (d + (turns[t] == 'D' ? 1 : 3)) % 4;
    }
    // [end]
  }
  cout << t << '\n';
}
