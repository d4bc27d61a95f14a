# 뱀: goes on for ever at a wall.
import sys
from collections import deque

input = sys.stdin.readline
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EMPTY, APPLE, SNAKE = 0, 1, 2

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = APPLE
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = 1 if side == "D" else 3

snake = deque([(0, 0)])
board[0][0] = SNAKE
r = c = d = t = 0
while True:
    t += 1
    r, c = r + STEPS[d][0], c + STEPS[d][1]
    if not (0 <= r < n and 0 <= c < n):
        continue
    if board[r][c] == SNAKE:
        break
    if board[r][c] != APPLE:
        tr, tc = snake.popleft()
        board[tr][tc] = EMPTY
    board[r][c] = SNAKE
    snake.append((r, c))
    d = (d + turns.get(t, 0)) % 4
print(t)
