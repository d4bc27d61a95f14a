from collections import deque

n = int(input())
board = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = 1
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
r, c, d, t = 1, 1, 0, 0
snake = deque([(r, c)])
board[r][c] = 2
while True:
    t += 1
    r, c = r + dr[d], c + dc[d]
    if not (1 <= r <= n and 1 <= c <= n) or board[r][c] == 2:
        break
    if board[r][c] != 1:
        tr, tc = snake.pop()
        board[tr][tc] = 0
    board[r][c] = 2
    snake.append((r, c))
    if t in turns:
        d = (d + 1) % 4 if turns[t] == "D" else (d + 3) % 4
print(t)
