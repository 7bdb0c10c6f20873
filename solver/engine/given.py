"""A hunt built from given meals, legal or not: those of a log, or of a followed program."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from solver.engine.hunts import Ending, Hunt, Meal, ending_of, meal_between
from solver.engine.rules import grow, size_up, start, topmost_leftmost
from solver.engine.search import nearest
from solver.puzzle import MAX_SIZE, WATER, Cell, Puzzle


class GivenMeal(NamedTuple):
    """What is known of one meal. None is a part that was not observed."""

    cell: Cell | None
    time: int | None = None  # the total so far
    size: int | None = None  # after any growth


def hunt_from(puzzle: Puzzle, given: Iterable[GivenMeal], ending: Ending | None = None) -> Hunt:
    """The hunt with these meals. A part that is not given is what the rules make of the others.

    Without an `ending`, the shark simply stops. A cell off the board is the last meal.
    """
    sea = start(puzzle)
    geometry, meals = sea.board.grid, list[Meal]()
    for cell, time, size in given:
        if cell and not puzzle.holds(cell):
            lost = Meal(*cell, sea.time, sea.size, sea.eaten, WATER, 0, (), (), "nearest", 0)
            return Hunt(puzzle, (*meals, lost), "cut")
        before = replace(sea)
        tied = nearest(sea, sea.blocked, sea.small_enough & sea.uneaten)[1]
        goal = geometry.only(cell) if cell else topmost_leftmost(sea, tied) or sea.shark
        if time is None:
            around = nearest(sea, sea.blocked, goal)[0] or nearest(sea, 0, goal)[0]
            time = sea.time + (around if goal != sea.shark else 0)
        sea.shark, sea.time, sea.uneaten = goal, time, sea.uneaten & ~goal
        sea.size = grow(sea.size, sea.eaten + 1)[0] if size is None else size
        sea.eaten = sea.eaten + 1 if sea.size == before.size else 0
        blocked, sea.small_enough = size_up(sea.board, sea.size)
        sea.blocked = blocked & sea.uneaten
        meals.append(meal_between(before, sea, tied))
    return Hunt(puzzle, tuple(meals), ending or ending_of(sea))


def playable(hunt: Hunt) -> Hunt:
    """As much of a hunt as can be shown second by second, in a bounded number of seconds."""
    cells = hunt.puzzle.n**2

    def plays(meal: Meal) -> bool:
        in_time = meal.distance > 0 and meal.time <= 50 + 8 * cells
        return in_time and 0 < meal.size <= MAX_SIZE

    meals = tuple(takewhile(plays, hunt.meals))
    return hunt if len(meals) == len(hunt.meals) else Hunt(hunt.puzzle, meals, "cut")
