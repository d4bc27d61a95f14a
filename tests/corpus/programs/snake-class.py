from collections import deque


class Snake:
    def __init__(self):
        self.body = deque([(1, 1)])
        self.dy = 0
        self.dx = 1

    def next_head(self):
        y, x = self.body[0]
        return y + self.dy, x + self.dx

    def rotate(self, command):
        if command == 'D':
            self.dy, self.dx = self.dx, -self.dy
        else:
            self.dy, self.dx = -self.dx, self.dy


size = int(input())
apples = set()
for _ in range(int(input())):
    row, col = map(int, input().split())
    apples.add((row, col))

commands = deque()
for _ in range(int(input())):
    when, command = input().split()
    commands.append((int(when), command))

snake = Snake()
count = 0
while True:
    ny, nx = snake.next_head()
    count += 1
    if not (0 < ny <= size and 0 < nx <= size):
        break
    if (ny, nx) in snake.body:
        break
    snake.body.appendleft((ny, nx))
    if (ny, nx) in apples:
        apples.discard((ny, nx))
    else:
        snake.body.pop()  # 꼬리 줄이기
    if commands and commands[0][0] == count:
        snake.rotate(commands.popleft()[1])

print(count)
