/* The first number of the input chooses how it goes wrong. */
#include <assert.h>
#include <stdio.h>

int board[4][4], neighbour;

struct Tally { int calls, odd; };
struct Tally count(struct Tally tally, int n, int* above);

int isOdd(int n) { return n > 0 && !isOdd(n - 1); }

struct Tally countOn(struct Tally tally, int n) {
  int own[1] = {0};
  tally = count(tally, n - 1, own);
  tally.calls += own[0];
  return tally;
}

struct Tally count(struct Tally tally, int n, int* above) {
  *above = 1;
  tally.odd += isOdd(n % 4);
  return n == 0 ? tally : countOn(tally, n);
}

int sink(int n) {
  int wide[100];
  return n + sink(n + 1);
}

void (*indirect)(void);
void again(void) { indirect(); }

void main() {
  int choice, zero = 0, before = 0, local[2], after = 0, *nowhere = 0;
  char line[20];
  scanf("%d ", &choice);
  switch (choice) {
    case 1:
      board[4][zero] = local[zero + 2] = local[zero - 1] = 9;
      printf("%d", neighbour + before + after);
      break;
    case 2: printf("%d", 1 / zero); break;
    case 3: *nowhere = 1; break;
    case 4: board[-100000000 - zero][0] = 1; break;
    case 5: assert(zero); break;
    case 6:
      while (1) {
        for (int i = 0; i < 50; i++) neighbour = i;
      }
    case 7: for (;;) printf("%9999d", 1);
    case 8: {
      struct Tally none = {0}, tally = count(none, 200000, &after);
      printf("%d %d %d", tally.calls, tally.odd, none.odd);
      break;
    }
    case 9: sink(0); break;
    case 10: exit(259);
    case 12: (indirect = again)(); break;
    case 13: {
      int index, *row = calloc(2, sizeof(int));
      scanf("%d", &index);
      row = realloc(row, 3 * sizeof(int));
      row[index] = 1;
      free(row);
      break;
    }
    case 11:
      freopen("입력.txt", "r", stdin);
      freopen("out/answer.txt", "w", stdout);
      printf("%s", gets(line));
      break;
  }
}
