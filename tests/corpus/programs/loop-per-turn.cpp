#include <cstdio>
#include <vector>
using namespace std;

struct Pos {
    int r, c;
};

int N, K, L;
bool apple[100][100];
int when[100];
char how[100];
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};
vector<Pos> snake;
int sec = 0;

int turn(int d, char c) {
    if (c == 'D') return (d + 1) % 4;
    return d == 0 ? 3 : d - 1;
}

bool go(int d) {
    sec++;
    Pos next = {snake.back().r + dr[d], snake.back().c + dc[d]};
    if (next.r < 0 || next.r >= N || next.c < 0 || next.c >= N) return false;
    for (int i = 0; i < (int)snake.size(); i++) {
        if (snake[i].r == next.r && snake[i].c == next.c) return false;
    }
    snake.push_back(next);
    if (apple[next.r][next.c]) apple[next.r][next.c] = false;
    else snake.erase(snake.begin());
    return true;
}

int solve() {
    int d = 1;
    snake.push_back({0, 0});
    for (int i = 0; i < L; i++) {
        while (sec < when[i]) {
            if (!go(d)) return sec;
        }
        d = turn(d, how[i]);
    }
    // 명령이 끝나면 부딪힐 때까지 직진
    while (true) {
        if (!go(d)) break;
    }
    return sec;
}

int main() {
    scanf("%d %d", &N, &K);
    for (int i = 0; i < K; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r - 1][c - 1] = true;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++) scanf("%d %c", &when[i], &how[i]);
    printf("%d\n", solve());
    return 0;
}
