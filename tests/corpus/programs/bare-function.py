def solution(n, apples, turns):
    apples = {tuple(cell) for cell in apples}
    turns = dict(turns)
    body = [(1, 1)]
    dr, dc = 0, 1
    for second in range(1, 20000):
        head = (body[-1][0] + dr, body[-1][1] + dc)
        if head in body or not (1 <= head[0] <= n and 1 <= head[1] <= n):
            return second
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop(0)
        if second in turns:
            dr, dc = (dc, -dr) if turns[second] == "D" else (-dc, dr)
