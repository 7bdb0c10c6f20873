"""Random mazes and caves, in which the shark must grow to pass one door after another.

Their walls are fish of size 6. Thirteen meals leave the shark at size 5, so the walls never open.
"""

from collections.abc import Callable
from itertools import product
from random import Random

from solver.design.random_boards import lively
from solver.engine.cells import Cells, grid
from solver.engine.hunts import outcome
from solver.engine.search import route
from solver.puzzle import BIGGEST_FISH, SHARK, WATER, Cell, Puzzle, every_cell

_DOORS = (3, 4, 5)
_FOOD = ((1, 1), (2, 1, 2), (3, 2, 3), (4, 3, 4))  # before each door, and behind the last
_MEALS = 13  # all that food, and the first two doors
_SMALLEST_N, _TRIES = 5, 12


def maze(rng: Random, n: int) -> Puzzle:
    """Returns corridors one cell wide, with one way between any two places."""
    return _best(rng, n, _corridors)


def cave(rng: Random, n: int) -> Puzzle:
    """Returns chambers with rounded walls."""
    return _best(rng, n, _chambers)


def _best(rng: Random, n: int, dig: Callable[[Random, int], set[Cell]]) -> Puzzle:
    if n < _SMALLEST_N:
        return lively(rng, n, 0.6)

    def worth(puzzle: Puzzle) -> tuple[int, bool]:
        """Its meals, and whether at least a third of it is open water."""
        return outcome(puzzle).meals, 3 * puzzle.fish.count(WATER) >= n * n

    tried = []
    for _ in range(_TRIES):
        tried.append(_stocked(rng, n, dig(rng, n)))
        if worth(tried[-1]) == (_MEALS, True):
            break
    return max(tried, key=worth)


def _corridors(rng: Random, n: int) -> set[Cell]:
    """Digs from room to room, going back when stuck. Rooms are where both numbers are even."""
    water, trail = {(0, 0)}, [(0, 0)]
    while trail:
        row, col = trail[-1]
        around = ((row - 2, col), (row, col - 2), (row, col + 2), (row + 2, col))
        fresh = [room for room in around if 0 <= min(room) <= max(room) < n and room not in water]
        if not fresh:
            trail.pop()
            continue
        room = rng.choice(fresh)
        water |= {room, ((row + room[0]) // 2, (col + room[1]) // 2)}
        trail.append(room)
    # An even side has a line to spare, so one line of walls near the middle is drawn twice.
    lines = sorted([*range(n - 1), n - 1 if n % 2 else (n // 2 - 1) | 1])
    return {(row, col) for row, col in every_cell(n) if (lines[row], lines[col]) in water}


def _chambers(rng: Random, n: int) -> set[Cell]:
    """Scatters water, and then lets each cell follow most of the nine around it, three times."""
    water = {cell for cell in every_cell(n) if rng.random() < 0.53}
    shore = set(product(range(-1, n + 1), repeat=2)) - set(every_cell(n))
    half_of_shore = {(row, col) for row, col in shore if (row + col) % 2}  # so an edge is neutral
    steps = list(product((-1, 0, 1), repeat=2))
    for _ in range(3):
        wet = water | half_of_shore
        water = {
            (row, col)
            for row, col in every_cell(n)
            if sum((row + down, col + right) in wet for down, right in steps) >= 5
        }
    return water or set(every_cell(n))


def _stocked(rng: Random, n: int, water: set[Cell]) -> Puzzle:
    """Puts the shark at one end of the water, doors on the way to the other, and food between."""
    geometry = grid(n)
    walls = geometry.everywhere ^ sum(map(geometry.only, water))

    def farthest(start: Cells) -> Cells:
        *_, ring = geometry.rings(start, walls)
        return ring & -ring

    starts = map(geometry.only, rng.choices(sorted(water), k=4))
    shark = farthest(max(starts, key=lambda start: geometry.reach(start, walls).bit_count()))
    rings, goal = list(geometry.rings(shark, walls)), farthest(shark)
    way = route(geometry, shark, goal, walls)
    values, closed, stocked = {geometry.cell(shark): SHARK}, 0, shark
    for number, door in enumerate(_DOORS if len(way) > 2 * len(_DOORS) else (), 1):
        depth = number * len(way) // (len(_DOORS) + 1)
        beyond = geometry.reach(goal, walls | rings[depth])
        gate = geometry.only(way[depth - 1])
        walls |= rings[depth] & geometry.beside(beyond) & ~gate  # A cave needs a wall around it.
        values[way[depth - 1]] = door
        closed |= gate
    for food, door in zip(_FOOD, (2, *_DOORS), strict=True):
        closed &= ~sum(geometry.only(cell) for cell, value in values.items() if value == door)
        room = geometry.reach(shark, walls | closed)
        free = [cell for cell in geometry.cells(room & ~stocked) if cell not in values]
        values.update(zip(rng.sample(free, min(len(food), len(free))), food, strict=False))
        stocked = room
    open_cells = set(geometry.cells(stocked))
    cells = [
        values.get(cell, WATER if cell in open_cells else BIGGEST_FISH) for cell in every_cell(n)
    ]
    return Puzzle.from_values(n, bytes(cells))
