// What GCC and Visual Studio accept. The first number of the input chooses what it does.
#include "pch.h"
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <vector>
using namespace std;

#define FIRST array[0]  // 배열
int array[3] = {7}, time = 2;
int huge[100000000];

struct Turn {
  int second;
  bool operator<(Turn& other) { return second < other.second; }
};

void habits(int n) {
  register long big = 1L << 40;
  int grid[n][n] = {0,}, after = 1;
  double half = 0.5;
  Turn turns[] = {{3}, {half}, {time}};
  sort(turns, turns + 3);
  huge[99999999]++;
  char letter, *word = "gcd";
  scanf_s(" %c %d", &letter, 1, &after);
  printf("%ld %d %d %s=%d %d\n", big, grid[n - 1][n - 1], FIRST, word, __gcd(12, 18), turns[1].second);
  printf("%lld %d %lu %c %d %d\n", n, big + 5, sizeof(long), letter, after, huge[99999999]);
  system("pause");
}

int noReturn(int n) {
  if (n > 100) return 1;
}

struct Walker {
  vector<int> walk(vector<int> path, int n) {
    if (n == 0) return path;
    path[0]++;
    return walk(path, n - 1);
  }
};

main() {
  int choice;
  scanf("%d", &choice);
  deque<int> body = {1};
  vector<int> row(2);
  body.pop_back();
  if (choice == 1) habits(3);
  if (choice == 2) choice = body.front() * 0;
  if (choice == 3) choice = row[2] * 0;
  if (choice == 4) row.at(2);
  if (choice == 5) noReturn(choice);
  while (choice == 6) new char[1 << 20];
  if (choice == 7) printf("%d ", Walker().walk(row, 50000)[0]);
  puts("end");
}
