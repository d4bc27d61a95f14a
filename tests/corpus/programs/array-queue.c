#include <stdio.h>

int map[102][102];
int qx[10200], qy[10200];
char cmd[10200];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main(void) {
    int n, k, l, i;
    int front = 0, rear = 0;
    int x = 1, y = 1, d = 0, t = 0;

    scanf("%d", &n);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        cmd[s] = c;
    }

    qx[rear] = x;
    qy[rear] = y;
    rear++;
    map[x][y] = 2;
    while (1) {
        t++;
        x += dx[d];
        y += dy[d];
        if (x < 1 || x > n || y < 1 || y > n || map[x][y] == 2) break;
        if (map[x][y] != 1) { /* 꼬리 당기기 */
            map[qx[front]][qy[front]] = 0;
            front++;
        }
        map[x][y] = 2;
        qx[rear] = x;
        qy[rear] = y;
        rear++;
        if (cmd[t] == 'D') d = (d + 1) % 4;
        else if (cmd[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
