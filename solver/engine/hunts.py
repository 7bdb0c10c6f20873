"""A hunt as a record: each meal with its route and its reason, and why the hunt ended."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solver.engine.cells import Cells, Grid
from solver.engine.rules import RULES, Rules, size_up, start, step, swim
from solver.engine.sea import Sea
from solver.engine.search import route
from solver.puzzle import WATER, Cell, Puzzle

Rule = Literal["only", "nearest", "topmost", "leftmost"]
Ending = Literal[
    "empty",
    "too-big",
    "walled-off",
    # The others end wrong hunts only.
    "gave-up",
    "hang",
    "stopped",  # a real program passed a limit, which does not show that it would never end
    "crash",
    "cut",  # it went on, and the rest is not known or cannot be shown
]


class Hang(Exception):
    """Raised by a mistaken rule at the point where a real program would loop for ever."""


@dataclass(frozen=True, slots=True)
class Meal:
    """One trip. `time`, `size` and `eaten` are as they stand after it."""

    row: int
    col: int
    time: int
    size: int
    eaten: int
    fish: int
    distance: int
    path: tuple[Cell, ...]  # the cells entered; just the last one where a mistake jumps
    tied: tuple[Cell, ...]  # the edible fish at this distance, the chosen one among them
    rule: Rule
    blocked: Cells = field(repr=False)

    @property
    def cell(self) -> Cell:
        return self.row, self.col

    @property
    def departure(self) -> int:
        return self.time - self.distance

    @property
    def grew(self) -> bool:
        return self.eaten == 0

    @property
    def jumps(self) -> bool:
        return len(self.path) != self.distance


@dataclass(frozen=True, slots=True)
class Hunt:
    puzzle: Puzzle
    meals: tuple[Meal, ...]
    ending: Ending

    @property
    def answer(self) -> int:
        return self.meals[-1].time if self.meals else 0

    def meals_by(self, time: int) -> int:
        """How many meals are over at this second."""
        return bisect_right(self.meals, time, key=lambda meal: meal.time)

    def time_after(self, meals: int) -> int:
        """The second at which this many meals are over."""
        return self.meals[meals - 1].time if meals else 0

    def shark_after(self, meals: int) -> tuple[Cell, int, int]:
        """The shark's cell, size and eaten count after this many meals."""
        if not meals:
            return self.puzzle.shark, self.puzzle.size, self.puzzle.eaten
        meal = self.meals[meals - 1]
        return meal.cell, meal.size, meal.eaten

    def as_json(self) -> dict[str, Any]:
        names = ("row", "col", "time", "size", "eaten", "fish", "distance", "rule", "tied", "path")
        meals = [{name: getattr(meal, name) for name in names} for meal in self.meals]
        return {"answer": self.answer, "ending": self.ending, "meals": meals}


@dataclass(frozen=True, slots=True)
class Outcome:
    """The end of a hunt without its story, which is much cheaper."""

    answer: int
    meals: int
    size: int
    uneaten: Cells


def outcome(puzzle: Puzzle) -> Outcome:
    sea = swim(puzzle)
    uneaten = sea.board.bigger_than(WATER) & sea.uneaten
    return Outcome(sea.time, puzzle.fish_count - uneaten.bit_count(), sea.size, uneaten)


def hunt(puzzle: Puzzle) -> Hunt:
    """All the meals of a puzzle, and why the hunt ended."""
    return record(puzzle, RULES)


def record(puzzle: Puzzle, rules: Rules) -> Hunt:
    """The hunt under any rules, right or wrong."""
    sea = start(puzzle, rules)
    geometry, meals = sea.board.grid, list[Meal]()
    walls, in_reach = -1, 0
    while True:
        before = replace(sea)
        try:
            tied = step(sea, rules)
        except Hang:
            return Hunt(puzzle, tuple(meals), "hang")
        if not tied:
            return Hunt(puzzle, tuple(meals), ending_of(sea))
        if before.blocked != walls:
            walls, in_reach = before.blocked, geometry.reach(before.shark, before.blocked)
        alone = before.small_enough & before.uneaten & in_reach == tied
        meals.append(meal_between(before, sea, tied, alone))


def meal_between(before: Sea, after: Sea, tied: Cells, alone: bool = False) -> Meal:
    """The meal that leads from one sea to the other."""
    geometry = after.board.grid
    cell, distance = geometry.cell(after.shark), after.time - before.time
    rivals = tuple(geometry.cells(tied))
    return Meal(
        *cell,
        time=after.time,
        size=after.size,
        eaten=after.eaten,
        fish=after.board.puzzle.fish_at(cell) if before.uneaten & after.shark else WATER,
        distance=distance,
        path=_path(geometry, before, after.shark, distance),
        tied=rivals,
        rule=_rule(rivals, alone),
        blocked=before.blocked,
    )


def _path(geometry: Grid, sea: Sea, goal: Cells, distance: int) -> tuple[Cell, ...]:
    path = route(geometry, sea.shark, goal, sea.blocked & ~goal) if distance > 1 else ()
    return path if path and len(path) == distance else (geometry.cell(goal),)


def _rule(tied: tuple[Cell, ...], alone: bool) -> Rule:
    if len(tied) < 2:
        return "only" if alone else "nearest"
    return "leftmost" if tied[0][0] == tied[1][0] else "topmost"


def ending_of(sea: Sea) -> Ending:
    """Why a shark that stops here does so, by the right rules."""
    left = sea.board.bigger_than(WATER) & sea.uneaten
    blocked, small_enough = size_up(sea.board, sea.size)
    if not left:
        return "empty"
    if not left & small_enough:
        return "too-big"
    in_reach = sea.board.grid.reach(sea.shark, blocked & left)
    return "gave-up" if left & small_enough & in_reach else "walled-off"
