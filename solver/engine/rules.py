"""The rules of the hunt, and the one engine that plays them.

Sets of cells are integers (see `cells`): `a & b` is the cells in both, `a | b` those in either,
and `a ^ b` takes `b` out of an `a` that holds it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.engine.cells import Cells
from solver.engine.search import Sea, nearest
from solver.puzzle import WATER, Puzzle


def look(sea: Sea) -> tuple[Cells, Cells]:
    """Bigger fish block the way, and only smaller ones are edible."""
    blocked = sea.bigger_than(sea.size)
    edible = sea.bigger_than(WATER) ^ sea.bigger_than(sea.size - 1)
    return blocked, edible


def topmost_leftmost(sea: Sea, tied: Cells) -> Cells:
    """Of the nearest fish the shark takes the topmost, then the leftmost: the lowest bit."""
    return tied & -tied


def grow(size: int, eaten: int) -> tuple[int, int]:
    """After as many fish as its size it grows by one, and the count restarts."""
    return (size + 1, 0) if eaten == size else (size, eaten)


class Rules(NamedTuple):
    look: Callable[[Sea], tuple[Cells, Cells]] = look
    search: Callable[[Sea, Cells, Cells], tuple[int, Cells]] = nearest
    choose: Callable[[Sea, Cells], Cells] = topmost_leftmost
    grow: Callable[[int, int], tuple[int, int]] = grow


RULES = Rules()

Trip = tuple[Cells, Cells, Cells]  # what was blocked, edible and tied when the shark set off


def swim(sea: Sea, rules: Rules = RULES) -> Iterator[Trip]:
    """Plays the hunt in `sea`, yielding after each meal, until no edible fish is in reach."""
    look, search, choose, grow = rules
    gone = 0
    while True:
        size = sea.size
        blocked, small_enough = look(sea)
        edible = small_enough & ~gone
        while sea.size == size:
            distance, tied = search(sea, blocked, edible)
            if not tied:
                return
            sea.shark = choose(sea, tied)
            sea.time += distance
            sea.size, sea.eaten = grow(size, sea.eaten + 1)
            yield blocked, edible, tied
            edible ^= sea.shark
        gone = small_enough ^ edible


def answer(puzzle: Puzzle) -> int:
    """The seconds that the shark hunts."""
    sea = Sea(puzzle)
    for _ in swim(sea):
        pass
    return sea.time
