/* A right solution with no body at all: each cell remembers when the head was last there. */
#include <stdio.h>

int apple[101][101], visited[101][101];
char turnAt[10001];

int main(void) {
  int size, count, row, col, second, length = 1, down = 0, right = 1;
  scanf("%d %d", &size, &count);
  while (count--) scanf("%d %d", &row, &col), apple[row][col] = 1;
  scanf("%d", &count);
  while (count--) scanf("%d", &second), scanf(" %c", turnAt + second);
  row = col = visited[1][1] = 1;
  for (second = 1;; second++) {
    row += down, col += right;
    if (row < 1 || col < 1 || row > size || col > size) break;
    if (visited[row][col] && visited[row][col] > second - length) break;
    length += apple[row][col];
    apple[row][col] = 0;
    visited[row][col] = second + 1;
    if (turnAt[second]) {
      int sign = turnAt[second] == 'D' ? 1 : -1, was = down;
      down = right * sign, right = -was * sign;
    }
  }
  printf("%d", second);
  return 0;
}
