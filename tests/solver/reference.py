"""A slow, obvious solver that shares nothing with the real one."""

from collections import deque

MOVES = [(-1, 0), (0, -1), (0, 1), (1, 0)]  # up, left, right, down


def paths_from(rows, start, size):
    """The first shortest path to each cell: a queue keeps paths in the order of their moves."""
    paths, queue = {start: []}, deque([start])
    while queue:
        here = queue.popleft()
        for down, right in MOVES:
            row, col = cell = here[0] + down, here[1] + right
            inside = 0 <= row < len(rows) and 0 <= col < len(rows)
            if inside and cell not in paths and rows[row][col] <= size:
                paths[cell] = [*paths[here], cell]
                queue.append(cell)
    return paths


def meals(puzzle):
    """Each meal as a dict, with what was visited and tied on the way."""
    rows = [list(puzzle.fish[at : at + puzzle.n]) for at in range(0, puzzle.n**2, puzzle.n)]
    shark, size, eaten, time = puzzle.shark, puzzle.size, puzzle.eaten, 0
    result = []
    while True:
        paths = paths_from(rows, shark, size)
        food = sorted((len(path), r, c) for (r, c), path in paths.items() if 0 < rows[r][c] < size)
        if not food:
            return result
        distance, row, col = food[0]
        shark, rows[row][col] = (row, col), 0
        time += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
        result.append(
            {
                "meal": (row, col, time, size, paths[shark]),
                "food": food,
                "distances": {cell: len(path) for cell, path in paths.items()},
            }
        )


def answer(puzzle):
    eaten = meals(puzzle)
    return eaten[-1]["meal"][2] if eaten else 0
