"""A hunt as a record: each meal with its route and its reason, and why the hunt ended."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from solver.engine.cells import Cells, grid
from solver.engine.rules import RULES, Rules, look, swim
from solver.engine.search import Sea, route
from solver.puzzle import WATER, Cell, Puzzle

Rule = Literal["only", "nearest", "topmost", "leftmost"]
Ending = Literal["empty", "too-big", "walled-off", "gave-up", "hang"]  # the last two: mistakes only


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
    sea = Sea(puzzle)
    uneaten = sea.bigger_than(WATER)
    for _ in swim(sea):
        uneaten ^= sea.shark
    return Outcome(sea.time, puzzle.fish_count - uneaten.bit_count(), sea.size, uneaten)


def hunt(puzzle: Puzzle) -> Hunt:
    """All the meals of a puzzle, and why the hunt ended."""
    return record(puzzle, RULES)


def record(puzzle: Puzzle, rules: Rules) -> Hunt:
    """The hunt under any rules, right or wrong."""
    sea = Sea(puzzle)
    meals: list[Meal] = []
    try:
        for meal in _meals(sea, rules):
            meals.append(meal)
    except Hang:
        return Hunt(puzzle, tuple(meals), "hang")
    return Hunt(puzzle, tuple(meals), _ending(sea, meals))


def _meals(sea: Sea, rules: Rules) -> Iterator[Meal]:
    geometry = grid(sea.puzzle.n)
    start, departure = sea.shark, 0
    walls, in_reach = -1, 0
    for blocked, edible, tied in swim(sea, rules):
        if blocked != walls:
            walls, in_reach = blocked, geometry.reach(start, blocked)
        cell = geometry.cell(sea.shark)
        distance = sea.time - departure
        path = (cell,) if distance == 1 else route(geometry, start, sea.shark, blocked)
        rivals = tuple(geometry.cells(tied))
        yield Meal(
            *cell,
            time=sea.time,
            size=sea.size,
            eaten=sea.eaten,
            fish=sea.puzzle.fish_at(cell),
            distance=distance,
            path=path if len(path) == distance else (cell,),
            tied=rivals,
            rule=_rule(rivals, alone=edible & in_reach == tied),
            blocked=blocked,
        )
        start, departure = sea.shark, sea.time


def _rule(tied: tuple[Cell, ...], alone: bool) -> Rule:
    if len(tied) == 1:
        return "only" if alone else "nearest"
    return "leftmost" if tied[0][0] == tied[1][0] else "topmost"


def _ending(sea: Sea, meals: list[Meal]) -> Ending:
    left = sea.bigger_than(WATER)
    for meal in meals:
        left &= ~sea.grid.only(meal.cell)
    blocked, edible = look(sea)
    if not left:
        return "empty"
    if not left & edible:
        return "too-big"
    return "gave-up" if left & edible & sea.grid.reach(sea.shark, blocked) else "walled-off"
