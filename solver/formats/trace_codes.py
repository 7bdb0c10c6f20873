"""A followed program's meals as they stand in a link. docs/link-format.md is the specification."""

import re
from dataclasses import dataclass
from itertools import takewhile

from solver.engine.given import GivenMeal, hunt_from
from solver.engine.hunts import Ending, Hunt
from solver.errors import PuzzleError

MOST_MEALS = 250  # after those that are right; this keeps a link under 4,000 characters

_NUMBER = "-?[0-9]{1,19}"
_MEAL = rf"_({_NUMBER})\.({_NUMBER})\.({_NUMBER})?\.({_NUMBER})?"
_CODE = re.compile(rf"1(t?)(s?)_([0-9]{{1,4}})((?:{_MEAL}){{0,{MOST_MEALS}}})_(?P<end>[a-z]+)")
_ENDINGS: dict[str, Ending | None] = {
    "end": None,
    "hang": "stopped",
    "crash": "crash",
    "cut": "cut",
}
_NAMES = {ending: name for name, ending in _ENDINGS.items()}


@dataclass(frozen=True)
class Observed:
    """The meals that a program was seen to take."""

    meals: tuple[GivenMeal, ...]
    ending: Ending | None  # None where it simply stopped
    has_time: bool
    has_size: bool

    def hunt(self, right: Hunt) -> Hunt:
        return hunt_from(right.puzzle, self.meals, self.ending)


def encode_trace(observed: Observed, right: Hunt) -> str:
    pairs = zip(observed.meals, _as_seen(right, observed.has_time, observed.has_size), strict=False)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    rest = observed.meals[shared:]
    meals = (
        ".".join("" if part is None else str(part) for part in (*(cell or ()), time, size))
        for cell, time, size in rest[:MOST_MEALS]
    )
    ending = "cut" if rest[MOST_MEALS:] else _NAMES[observed.ending]
    head = "1" + "t" * observed.has_time + "s" * observed.has_size
    return "_".join([head, str(shared), *meals, ending])


def decode_trace(code: str, right: Hunt) -> Observed:
    """Raises PuzzleError for a code that is cut, or is not of this hunt."""
    found = _CODE.fullmatch(code)
    if not found or found["end"] not in _ENDINGS or int(found[3]) > len(right.meals):
        raise PuzzleError("bad-trace")
    has_time, has_size = bool(found[1]), bool(found[2])
    rest = (
        GivenMeal((int(row), int(col)), int(time) if time else None, int(size) if size else None)
        for row, col, time, size in re.findall(_MEAL, found[4])
    )
    shared = _as_seen(right, has_time, has_size)[: int(found[3])]
    return Observed((*shared, *rest), _ENDINGS[found["end"]], has_time, has_size)


def _as_seen(right: Hunt, has_time: bool, has_size: bool) -> list[GivenMeal]:
    return [
        GivenMeal(meal.cell, meal.time if has_time else None, meal.size if has_size else None)
        for meal in right.meals
    ]
