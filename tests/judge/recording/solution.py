"""A right program for the tests of recording to change. Python needs no compiler."""

RIGHT = """\
from collections import deque
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0  # start
def search(row, col):
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True
    queue, food = deque([(0, row, col)]), []
    while queue:
        far, r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and sea[nr][nc] <= size:
                seen[nr][nc] = True
                queue.append((far + 1, nr, nc))
                if 0 < sea[nr][nc] < size:
                    food.append((far + 1, nr, nc))
    return food
size, eaten, total = 2, 0, 0
while food := search(row, col):
    far, row, col = min(food)
    total += far
    sea[row][col] = 0  # eat
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(total)
"""
BOARD = "0110/0900/0102/0001"
EAT = "    sea[row][col] = 0  # eat\n"


def changed(*pairs):
    text = RIGHT
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text
