import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
k = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1  # 사과

l = int(input())
turns = {}
for _ in range(l):
    t, c = input().split()
    turns[int(t)] = c

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

x, y, d = 0, 0, 0
sec = 0
snake = deque([(0, 0)])
board[0][0] = 2

while True:
    sec += 1
    nx = x + dx[d]
    ny = y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= n:
        break
    if board[nx][ny] == 2:
        break
    if board[nx][ny] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[nx][ny] = 2
    snake.append((nx, ny))
    x, y = nx, ny
    if sec in turns:
        if turns[sec] == 'D':
            d = (d + 1) % 4
        else:
            d = (d - 1) % 4

print(sec)
