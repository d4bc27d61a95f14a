#include <stdio.h>
#include <time.h>

int stamp[102][102], apple[102][102];
char turn[20000];
int n, time;

int main(void) {
    int count, r = 1, c = 1, dr = 0, dc = 1, length = 1;
    scanf("%d %d", &n, &count);
    while (count--) {
        int a, b;
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &count);
    while (count--) {
        int when;
        scanf("%d", &when);
        scanf(" %c", &turn[when]);
    }
    stamp[1][1] = 1;
    for (;;) {
        int old = dr;
        time++;
        r += dr;
        c += dc;
        if (r < 1 || c < 1 || r > n || c > n) break;
        if (stamp[r][c] && time - stamp[r][c] < length) break;
        stamp[r][c] = time + 1;
        length += apple[r][c];
        apple[r][c] = 0;
        if (turn[time] == 'D') dr = dc, dc = -old;
        if (turn[time] == 'L') dr = -dc, dc = old;
    }
    printf("%d\n", time);
    return 0;
}
