// CodeTree's rules. The page shows the marked loop.
#include <deque>
#include <iostream>
#include <string>
#include <utility>

using namespace std;

const string names = "RDLU";
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};
bool apple[102][102], body[102][102];

int main() {
  int n, apples, moves;
  cin >> n >> apples >> moves;
  while (apples--) {
    int r, c;
    cin >> r >> c;
    apple[r][c] = true;
    // [0] apple[r - 1][c - 1] = true;
  }
  string steps;  // one letter for each second
  while (moves--) {
    char letter;
    size_t count;
    cin >> letter >> count;
    steps.append(count, letter);
  }

  deque<pair<int, int>> snake = {{1, 1}};
  // [0] deque<pair<int, int>> snake = {{0, 0}};
  body[1][1] = true;
  // [0] body[0][0] = true;
  int t = 0;
  // [loop]
  for (char step : steps) {
    // [turn]
    size_t d = names.find(step);
    // [advance]
    t++;
    int r = snake.front().first + dr[d];
    int c = snake.front().second + dc[d];
    // [tail]
    if (!apple[r][c]) {
      // [0] if (r < 0 || c < 0 || !apple[r][c]) {
      auto [tr, tc] = snake.back();
      body[tr][tc] = false;
      snake.pop_back();
    }
    // [collide]
    if (r < 1 || r > n || c < 1 || c > n) break;
    // [0] if (r < 0 || r >= n || c < 0 || c >= n) break;
    if (body[r][c]) break;
    // [eat]
    snake.push_front({r, c});
    body[r][c] = true;
    apple[r][c] = false;
    // [end]
  }
  cout << t << '\n';
}
