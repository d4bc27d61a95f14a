#include <stdio.h>

typedef struct {
    int r, c;
} Cell;

int N, M, K;
int apple[100][100];
Cell body[10001];
int len = 1;

int move(char d) {
    Cell head = body[0];
    if (d == 'U') head.r--;
    else if (d == 'D') head.r++;
    else if (d == 'L') head.c--;
    else head.c++;

    if (head.r < 0 || head.r >= N || head.c < 0 || head.c >= N) return 0;
    if (apple[head.r][head.c] == 1) {
        apple[head.r][head.c] = 0;
        len++;
    }
    // 몸통을 한 칸씩 당긴다
    for (int i = len - 1; i > 0; i--) {
        body[i] = body[i - 1];
    }
    body[0] = head;
    for (int i = 1; i < len; i++) {
        if (body[i].r == head.r && body[i].c == head.c) return 0;
    }
    return 1;
}

int main() {
    int result = 0;
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < M; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r - 1][c - 1] = 1;
    }
    for (int i = 0; i < K; i++) {
        char d;
        int p;
        scanf(" %c %d", &d, &p);
        for (int j = 0; j < p; j++) {
            result++;
            if (!move(d)) {
                printf("%d\n", result);
                return 0;
            }
        }
    }
    printf("%d\n", result);
    return 0;
}
