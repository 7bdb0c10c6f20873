"""An ordinary solution, and the slips that people make in one. Nothing here uses the solver."""

import shutil

import pytest

RIGHT = """\
from collections import deque
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
y, x = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[y][x] = 0
size, eaten, time = 2, 0, 0
lost = set()
while True:
    far, queue, food = {(y, x): 0}, deque([(y, x)]), []
    while queue:
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            food.append((far[r, c], r, c))
        for a, b in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= a < n and 0 <= b < n and (a, b) not in far and sea[a][b] <= size:
                far[a, b] = far[r, c] + 1
                queue.append((a, b))
    small = [(r, c) for r in range(n) for c in range(n) if 0 < sea[r][c] < size]
    if not food:
        break
    steps, y, x = min(food)
    sea[y][x] = 0
    time += steps
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(time)
"""

STOP = "    if not food:\n"
STAY = ("\nsea[y][x] = 0\n", "\n")
PASS_NINE = ("and sea[a][b] <= size", "and (sea[a][b] <= size or sea[a][b] == 9)")


def before_stopping(line):
    return (STOP, f"    {line}\n{STOP}")


def straight(cells):
    return before_stopping(f"food = [(abs(r - y) + abs(c - x), r, c) for {cells}]")


SLIPS = {
    "eats-itself": [
        STAY,
        ("    steps, y, x", "    sea[y][x] = 0\n    steps, y, x"),
        ("    sea[y][x] = 0\n    time", "    sea[y][x] = 9\n    time"),
    ],
    "eats-start": [STAY, PASS_NINE],
    "start-blocks": [STAY],
    "bfs-order": [("min(food)", "food[0]")],
    "left-first": [("min(food)", "min(food, key=lambda f: (f[0], f[2], f[1]))")],
    "right-first": [("min(food)", "min(food, key=lambda f: (f[0], f[1], -f[2]))")],
    "bottom-first": [("min(food)", "min(food, key=lambda f: (f[0], -f[1], f[2]))")],
    "last-tied": [("min(food)", "min(food, key=lambda f: (f[0], -f[1], -f[2]))")],
    "size-cap": [("if eaten == size:", "if eaten == size and size < 6:")],
    "smaller-first": [("min(food)", "min(food, key=lambda f: (f[0], sea[f[1]][f[2]], f))")],
    "manhattan": [straight("r, c in small")],
    "manhattan-reachable": [straight("_, r, c in food")],
    "waits-for-unreachable": [(STOP, "    if small and not food:\n        continue\n" + STOP)],
    "stops-at-unreachable": [(STOP, "    if not food or len(food) < len(small):\n")],
    "forgets-unreachable": [
        before_stopping("lost |= set(small) - set(far)"),
        before_stopping("food = [f for f in food if f[1:] not in lost]"),
    ],
    "count-not-reset": [("        eaten = 0\n", "")],
    "equal-blocks": [("sea[a][b] <= size", "sea[a][b] < size")],
    "eats-equal": [("if 0 < sea[r][c] < size:", "if 0 < sea[r][c] <= size:")],
    "eats-water": [("if 0 < sea[r][c] < size:", "if sea[r][c] < size and far[r, c]:")],
    "time-cap": [("while True:", "while time < n * n:")],
    "small-infinity": [before_stopping("food = [f for f in food if f[0] <= 50]")],
}


def with_slips(*slips):
    source = RIGHT
    for old, new in slips:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")
