n, m, k = map(int, input().split())
apples = {tuple(map(int, input().split())) for _ in range(m)}
ways = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
body = [(1, 1)]
clock = 0
done = False
for _ in range(k):
    way, steps = input().split()
    for _ in range(int(steps)):
        if done:
            break
        clock += 1
        r, c = body[0][0] + ways[way][0], body[0][1] + ways[way][1]
        if not (1 <= r <= n and 1 <= c <= n):
            done = True
            break
        if (r, c) in body:
            done = True
        body.insert(0, (r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            body.pop()
print(clock)
