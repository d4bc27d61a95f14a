# Rule set 3190. The page shows the marked loop.
from collections import deque

# Right, down, left, up.
DR = (0, 1, 0, -1)
DC = (1, 0, -1, 0)

n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add((r, c))
    # [0] apples.add((r - 1, c - 1))
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

snake = deque([(1, 1)])
# [0] snake = deque([(0, 0)])
body = {(1, 1)}
# [0] body = {(0, 0)}
t = d = 0
# [loop]
while True:
    # [advance]
    t += 1
    r = snake[0][0] + DR[d]
    c = snake[0][1] + DC[d]
    # [collide]
    if not (1 <= r <= n and 1 <= c <= n):
    # [0] if not (0 <= r < n and 0 <= c < n):
        break
    if (r, c) in body:
        break
    # [eat]
    snake.appendleft((r, c))
    body.add((r, c))
    ate = (r, c) in apples
    apples.discard((r, c))
    # [tail]
    if not ate:
        body.remove(snake.pop())
    # [turn]
    if t in turns:
        d += 1 if turns[t] == "D" else 3
        d %= 4
    # [end]
print(t)
