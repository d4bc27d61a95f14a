#include <iostream>
using namespace std;

#define MAX_N 100

int n, m, k;
int apple[MAX_N + 1][MAX_N + 1];
int stamp[MAX_N + 1][MAX_N + 1];  // 머리가 마지막으로 지나간 시각
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

bool InRange(int x, int y) {
    return 1 <= x && x <= n && 1 <= y && y <= n;
}

int GetDir(char c) {
    if (c == 'U') return 0;
    if (c == 'D') return 1;
    if (c == 'L') return 2;
    return 3;
}

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < m; i++) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = 1;
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            stamp[i][j] = -100000;

    int x = 1, y = 1, len = 1, t = 0;
    stamp[x][y] = 0;
    bool over = false;
    for (int i = 0; i < k; i++) {
        char c;
        int p;
        cin >> c >> p;
        int d = GetDir(c);
        while (p--) {
            t++;
            x += dx[d];
            y += dy[d];
            if (!InRange(x, y) || t - stamp[x][y] < len) {
                over = true;
                break;
            }
            if (apple[x][y] == 1) {
                apple[x][y] = 0;
                len++;
            }
            stamp[x][y] = t;
        }
        if (over) break;
    }
    cout << t << endl;
    return 0;
}
