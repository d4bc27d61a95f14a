# A right solution on complex numbers. 뱀이 사과를 먹는다.
import sys


def main():
    size = int(input())
    apples = {complex(*map(int, input().split())) for _ in range(int(input()))}
    turns = dict(input().split() for _ in range(int(input())))
    body, heading, second = [1 + 1j], 1j, 0
    while True:
        second += 1
        head = body[-1] + heading
        if not (1 <= head.real <= size and 1 <= head.imag <= size) or head in body:
            return second
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            del body[0]
        heading *= {"D": -1j, "L": 1j, None: 1}[turns.get(str(second))]


print(main())
sys.exit()
