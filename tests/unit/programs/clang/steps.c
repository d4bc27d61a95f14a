#include <stdio.h>
int total = 5;
int down(int n) {
  if (n > 0) down(n - 1);
  return total += n;
}
int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < 1; i++)
    down(1);
  while (1) {
    if (n > 0 &&
        total > 0) break;
  }
  printf("%d\n", total);
}
