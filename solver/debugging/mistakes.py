"""The catalogue: each mistake seen in public solutions, as the one rule that it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Literal

from solver.engine.cells import Cells
from solver.engine.hunts import Hang, Hunt, record
from solver.engine.rules import RULES, Rules, look, swim
from solver.engine.search import Sea, nearest
from solver.puzzle import SHARK, WATER, Puzzle

Result = int | Literal["hang"]
Found = tuple[int, Cells]

NOTHING: Found = (0, 0)


def _start(sea: Sea) -> Cells:
    return sea.grid.only(sea.puzzle.shark)


def _sealed_off(sea: Sea, blocked: Cells, edible: Cells) -> Cells:
    return edible & ~sea.grid.reach(sea.shark, blocked) if blocked else 0


def eats_itself(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    if sea.size > SHARK:
        raise Hang
    return nearest(sea, blocked, edible)


def eats_start(sea: Sea) -> tuple[Cells, Cells]:
    blocked, edible = look(sea)
    return blocked, edible | _start(sea) if sea.size > SHARK else edible


def start_blocks(sea: Sea) -> tuple[Cells, Cells]:
    blocked, edible = eats_start(sea)
    return blocked | _start(sea) if sea.size < SHARK else blocked, edible


def bfs_order(order: str, sea: Sea, blocked: Cells, edible: Cells) -> Found:
    """A queue meets first the fish whose shortest path comes first in the order of directions."""
    distance, tied = nearest(sea, blocked, edible)
    if tied.bit_count() < 2:
        return distance, tied
    width, here = sea.grid.width, sea.shark
    closer = sea.grid.rings(tied, blocked)
    for ring in reversed([next(closer) for _ in range(distance)]):
        steps = {"U": here >> width, "L": here >> 1, "R": here << 1, "D": here << width}
        here = next(steps[way] for way in order if steps[way] & ring)
    return distance, here


def left_first(sea: Sea, tied: Cells) -> Cells:
    return sea.grid.only(min(sea.grid.cells(tied), key=lambda cell: cell[1]))


def smaller_first(sea: Sea, tied: Cells) -> Cells:
    return sea.grid.only(min(sea.grid.cells(tied), key=sea.puzzle.fish_at))


def manhattan(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    return nearest(sea, 0, edible)


def manhattan_reachable(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    return nearest(sea, 0, edible ^ _sealed_off(sea, blocked, edible))


def waits_for_unreachable(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    found = nearest(sea, blocked, edible)
    if edible and found == NOTHING:
        raise Hang
    return found


def stops_at_unreachable(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    return NOTHING if _sealed_off(sea, blocked, edible) else nearest(sea, blocked, edible)


def forgets_unreachable() -> Rules:
    forgotten = 0

    def search(sea: Sea, blocked: Cells, edible: Cells) -> Found:
        nonlocal forgotten
        forgotten |= _sealed_off(sea, blocked, edible)
        return nearest(sea, blocked, edible & ~forgotten)

    return Rules(search=search)


def count_not_reset(size: int, eaten: int) -> tuple[int, int]:
    return size + (eaten == size), eaten


def equal_blocks(sea: Sea) -> tuple[Cells, Cells]:
    return sea.bigger_than(sea.size - 1), look(sea)[1]


def eats_equal(sea: Sea) -> tuple[Cells, Cells]:
    blocked = look(sea)[0]
    return blocked, sea.bigger_than(WATER) ^ blocked


def eats_water(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    # Once it has moved, the cell it left is always food. A few seconds are enough to show that.
    if sea.time >= sea.puzzle.n**2:
        raise Hang
    too_big = sea.bigger_than(sea.size - 1)
    return nearest(sea, blocked, sea.grid.everywhere & ~(too_big | sea.shark))


def time_cap(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    return NOTHING if sea.time >= sea.puzzle.n**2 else nearest(sea, blocked, edible)


def small_infinity(sea: Sea, blocked: Cells, edible: Cells) -> Found:
    distance, tied = nearest(sea, blocked, edible)
    return NOTHING if distance > 50 else (distance, tied)


@dataclass(frozen=True)
class Mistake:
    id: str
    rules: Callable[[], Rules]  # made afresh for each hunt, since a rule may remember
    order: str = ""  # for bfs-order: the directions by their initials

    @property
    def key(self) -> str:
        return f"{self.id}-{self.order}" if self.order else self.id

    def hunt(self, puzzle: Puzzle) -> Hunt:
        return record(puzzle, self.rules())

    def result(self, puzzle: Puzzle) -> Result:
        sea = Sea(puzzle)
        try:
            for _ in swim(sea, self.rules()):
                pass
        except Hang:
            return "hang"
        return sea.time


ORDERS = ["".join(order) for order in permutations("ULRD")]

MISTAKES = (
    Mistake("eats-itself", partial(Rules, search=eats_itself)),
    Mistake("eats-start", partial(Rules, look=eats_start)),
    Mistake("start-blocks", partial(Rules, look=start_blocks)),
    *(Mistake("bfs-order", partial(Rules, search=partial(bfs_order, o)), o) for o in ORDERS),
    Mistake("left-first", partial(Rules, choose=left_first)),
    Mistake("smaller-first", partial(Rules, choose=smaller_first)),
    Mistake("manhattan", partial(Rules, search=manhattan)),
    Mistake("manhattan-reachable", partial(Rules, search=manhattan_reachable)),
    Mistake("waits-for-unreachable", partial(Rules, search=waits_for_unreachable)),
    Mistake("stops-at-unreachable", partial(Rules, search=stops_at_unreachable)),
    Mistake("forgets-unreachable", forgets_unreachable),
    Mistake("count-not-reset", partial(Rules, grow=count_not_reset)),
    Mistake("equal-blocks", partial(Rules, look=equal_blocks)),
    Mistake("eats-equal", partial(Rules, look=eats_equal)),
    Mistake("eats-water", partial(Rules, search=eats_water)),
    Mistake("time-cap", partial(Rules, search=time_cap)),
    Mistake("small-infinity", partial(Rules, search=small_infinity)),
)
BY_KEY = {mistake.key: mistake for mistake in MISTAKES}
IDS = tuple(dict.fromkeys(mistake.id for mistake in MISTAKES))

NO_MISTAKE = Mistake("", lambda: RULES)  # the right solver, as one more program to tell apart
