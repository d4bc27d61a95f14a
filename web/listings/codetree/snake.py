# CodeTree's rules. The page shows the marked loop.
from collections import deque

NAMES = "RDLU"
DR = (0, 1, 0, -1)
DC = (1, 0, -1, 0)

n, m, k = map(int, input().split())
apples = set()
for _ in range(m):
    r, c = map(int, input().split())
    apples.add((r, c))
    # [0] apples.add((r - 1, c - 1))
steps = []  # one letter for each second
for _ in range(k):
    letter, count = input().split()
    steps += [letter] * int(count)

snake = deque([(1, 1)])
# [0] snake = deque([(0, 0)])
body = {(1, 1)}
# [0] body = {(0, 0)}
t = 0
# [loop]
for step in steps:
    # [turn]
    d = NAMES.index(step)
    # [advance]
    t += 1
    r = snake[0][0] + DR[d]
    c = snake[0][1] + DC[d]
    # [tail]
    if (r, c) not in apples:
        body.remove(snake.pop())
    # [collide]
    if not (1 <= r <= n and 1 <= c <= n):
    # [0] if not (0 <= r < n and 0 <= c < n):
        break
    if (r, c) in body:
        break
    # [eat]
    snake.appendleft((r, c))
    body.add((r, c))
    apples.discard((r, c))
    # [end]
print(t)
