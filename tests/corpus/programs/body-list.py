def in_range(r, c):
    return 1 <= r <= N and 1 <= c <= N


def turn(direction, c):
    if c == "L":
        return (direction - 1) % 4
    return (direction + 1) % 4


def solution():
    body = [[1, 1]]
    direction = 1
    time = 0
    idx = 0
    while True:
        time += 1
        r, c = body[-1]
        nr, nc = r + move[direction][0], c + move[direction][1]
        # 벽이나 몸에 부딪히면 끝
        if not in_range(nr, nc) or [nr, nc] in body:
            return time
        body.append([nr, nc])
        if [nr, nc] in apples:
            apples.remove([nr, nc])
        else:
            body.pop(0)
        if idx < L and info[idx][0] == time:
            direction = turn(direction, info[idx][1])
            idx += 1


N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
info = []
for _ in range(L):
    X, C = input().split()
    info.append((int(X), C))

move = [(-1, 0), (0, 1), (1, 0), (0, -1)]
print(solution())
