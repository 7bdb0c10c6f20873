"""Signs that a log which goes wrong is not one whole run on this board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Literal

from solver.debugging.logs.evidence import MARGIN, weighed
from solver.debugging.logs.readings import Reading, Spine
from solver.debugging.logs.shapes import Shape
from solver.engine.given import GivenMeal
from solver.engine.hunts import Hunt, Meal, hunt
from solver.samples import SAMPLES

Doubt = Literal[
    "several-runs", "start-is-missing", "lines-differ", "another-sample", "repeated", "backwards"
]

_FEWEST = 3  # meals that must agree


def doubt_of(reading: Reading, weight: float, shapes: Sequence[Shape], right: Hunt) -> Doubt | None:
    """For the likeliest reading, which has this weight and finds a fault."""
    repeated = {line for shape in filter(_repeats_every_line, shapes) for line in shape.lines}
    if all(repeated.issuperset(shapes[at.shape].lines) for at in reading.roles.values()):
        return "repeated"
    backwards = [replace(each, columns=[row[::-1] for row in each.columns]) for each in shapes]
    if any(other > weight + MARGIN for other, _ in weighed(backwards, right)):
        return "backwards"
    return _is_a_known_hunt(Spine(reading, shapes, right.puzzle).meals(reading), right)


def _repeats_every_line(shape: Shape) -> bool:
    lines = zip(*shape.columns, strict=True)
    return all(len([*alike]) > 1 for _, alike in groupby(lines))


def _is_a_known_hunt(logged: Sequence[GivenMeal], right: Hunt) -> Doubt | None:
    due = right.meals
    if len(logged) < _FEWEST or _are(logged, due):
        return None
    if due[1:] and _are(logged[: 2 * len(due)], [*due, *due]):
        return "several-runs"
    if _are(logged, due[-len(logged) :]):
        return "start-is-missing"
    if _is_rearranged(logged, due):
        return "lines-differ"
    others = (each.meals for each in _sample_hunts() if each.puzzle != right.puzzle)
    return "another-sample" if any(_are(logged, meals) for meals in others) else None


def _is_rearranged(logged: Sequence[GivenMeal], due: Sequence[Meal]) -> bool:
    """Only right meals at their right times, the last one too, but not each once and in order."""
    seen, right = ({(meal.cell, meal.time) for meal in meals} for meals in (logged, due))
    if len(seen) < _FEWEST or not seen <= right or _are(logged[: len(due)], due):
        return False
    return (due[-1].cell, due[-1].time) in seen


@cache
def _sample_hunts() -> list[Hunt]:
    return [hunt(sample) for sample in SAMPLES]


def _are(logged: Sequence[GivenMeal], meals: Sequence[Meal]) -> bool:
    return len(logged) == len(meals) and all(
        seen.cell == meal.cell and seen.time in (None, meal.time)
        for seen, meal in zip(logged, meals, strict=True)
    )
