from collections import deque

n, m, k = map(int, input().split())
apple = [[False] * (n + 1) for _ in range(n + 1)]
for _ in range(m):
    x, y = map(int, input().split())
    apple[x][y] = True

mapper = {'D': 0, 'U': 1, 'R': 2, 'L': 3}
dxs, dys = [1, -1, 0, 0], [0, 0, 1, -1]
snake = deque([(1, 1)])
occupied = {(1, 1)}
ans = 0


def can_go(x, y):
    return 1 <= x and x <= n and 1 <= y and y <= n


def move(d):
    x, y = snake[-1]
    nx, ny = x + dxs[d], y + dys[d]
    if not can_go(nx, ny):
        return False
    # 사과가 없으면 꼬리가 먼저 빠진다
    if apple[nx][ny]:
        apple[nx][ny] = False
    else:
        occupied.remove(snake.popleft())
    if (nx, ny) in occupied:
        return False
    snake.append((nx, ny))
    occupied.add((nx, ny))
    return True


orders = [input().split() for _ in range(k)]
finished = False
for d, p in orders:
    for _ in range(int(p)):
        ans += 1
        if not move(mapper[d]):
            finished = True
            break
    if finished:
        break

print(ans)
