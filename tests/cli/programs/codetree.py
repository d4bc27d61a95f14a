# A right solution for the codetree rules.
def play():
    size, apple_count, move_count = map(int, input().split())
    apples = {tuple(map(int, input().split())) for _ in range(apple_count)}
    body, second = [(1, 1)], 0
    for _ in range(move_count):
        letter, steps = input().split()
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[letter]
        for _ in range(int(steps)):
            second += 1
            head = (body[-1][0] + down, body[-1][1] + right)
            rest = body if head in apples else body[1:]
            if min(head) < 1 or max(head) > size or head in rest:
                return second
            apples.discard(head)
            body = rest + [head]
    return second


print(play())
