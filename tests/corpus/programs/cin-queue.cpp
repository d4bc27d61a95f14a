#include <deque>
#include <iostream>
#include <queue>
using namespace std;

int n, k, l;
int board[101][101];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        board[r][c] = 1;
    }
    queue<pair<int, char>> q;
    cin >> l;
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        cin >> x >> c;
        q.push({x, c});
    }

    deque<pair<int, int>> dq;
    dq.push_front({1, 1});
    board[1][1] = 2;
    int dir = 0, cnt = 0;
    while (1) {
        cnt++;
        int ny = dq.front().first + dy[dir];
        int nx = dq.front().second + dx[dir];
        if (ny < 1 || nx < 1 || ny > n || nx > n) break;
        if (board[ny][nx] == 2) break;
        if (board[ny][nx] == 0) {  // 사과 없음
            board[dq.back().first][dq.back().second] = 0;
            dq.pop_back();
        }
        board[ny][nx] = 2;
        dq.push_front({ny, nx});
        if (!q.empty() && q.front().first == cnt) {
            if (q.front().second == 'L') dir = (dir + 3) % 4;
            else dir = (dir + 1) % 4;
            q.pop();
        }
    }
    cout << cnt << '\n';
    return 0;
}
