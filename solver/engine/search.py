"""Breadth-first search from the shark: for the nearest fish, and for the route to it."""

from solver.engine.cells import Cells, Grid, grid
from solver.puzzle import BIGGEST_FISH, Cell, Puzzle


class Sea:
    """What changes during one hunt."""

    __slots__ = ("_bigger", "eaten", "grid", "puzzle", "shark", "size", "time")

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid = grid(puzzle.n)
        self.shark = self.grid.only(puzzle.shark)
        self.size = puzzle.size
        self.eaten = puzzle.eaten
        self.time = 0
        self._bigger = self.grid.bigger_fish(puzzle.fish)

    def bigger_than(self, size: int) -> Cells:
        """Where the puzzle has fish bigger than `size`, eaten since or not."""
        return self._bigger[size] if size < BIGGEST_FISH else 0


def nearest(sea: Sea, blocked: Cells, wanted: Cells) -> tuple[int, Cells]:
    """The distance to the first ring with wanted cells, and those cells (none if out of reach).

    This is `Grid.rings` unrolled, because a hunt spends nearly all of its time here.
    """
    if not wanted:
        return 0, 0
    grid, distance, ring = sea.grid, 0, sea.shark
    # Until something is in the way, the rings are the same on every board: look them up.
    for distance, ring in grid.diamonds[sea.shark.bit_length()]:
        if found := ring & wanted:
            return distance, found
        if blocked and ring & blocked:
            break
    unseen = grid.everywhere ^ blocked
    if distance:
        ring &= unseen
    width = grid.width
    down_left, down_right = width - 1, width + 1
    while ring:
        unseen ^= ring
        # Two diagonal copies are the four neighbours, one row too low: three shifts, not four.
        ring |= ring << down_left
        ring = (ring | ring << down_right) >> width & unseen
        distance += 1
        if found := ring & wanted:
            return distance, found
    return 0, 0


def route(grid: Grid, start: Cells, goal: Cells, blocked: Cells) -> tuple[Cell, ...]:
    """The cells entered on the shortest path whose moves come first in up, left, right, down.

    Empty when there is no path. Links point at a second, so this choice must never change.
    """
    closer: list[Cells] = []
    for ring in grid.rings(goal, blocked & ~start):
        if ring & start:
            break
        closer.append(ring)
    else:
        return ()
    path, here = [], start
    for ring in reversed(closer):
        steps = grid.beside(here) & ring
        here = steps & -steps  # up, left, right, down is also the order of the bits
        path.append(grid.cell(here))
    return tuple(path)
