"""What the boards that a program fails on have in common."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solver.design.traits import traits
from solver.engine.hunts import hunt
from solver.puzzle import Puzzle

Measure = Literal["n", "size", "trip", "answer", "walled-off", "detour", "passes-equal", "tie"]

_FEWEST_FAILURES, _FEWEST_PASSES = 3, 15
# Any hunt that can go wrong has a trip or two, so a lower bar would say nothing.
_LOWEST: dict[Measure, int] = {"n": 7, "size": 4, "trip": 9, "answer": 99}


class Pattern(NamedTuple):
    """Every failure has more of `measure` than `above`, and `passed` boards with no more passed."""

    measure: Measure
    above: int
    passed: int


def in_common(failed: Sequence[Puzzle], passed: Sequence[Puzzle]) -> list[Pattern]:
    """The pattern that rules out most of the boards that passed, and that of N if it has one."""
    if len(failed) < _FEWEST_FAILURES:
        return []
    bad, good = ([_measures(puzzle) for puzzle in boards] for boards in (failed, passed))
    found = []
    for measure in bad[0]:
        above = min(board[measure] for board in bad) - 1
        count = sum(board[measure] <= above for board in good)
        if above >= _LOWEST.get(measure, 0) and count >= _FEWEST_PASSES:
            found.append(Pattern(measure, above, count))
    best = max(found, key=lambda pattern: pattern.passed, default=None)
    return [pattern for pattern in found if pattern == best or pattern.measure == "n"]


def _measures(puzzle: Puzzle) -> dict[Measure, int]:
    record = hunt(puzzle)
    has = traits(record)
    return {
        "n": puzzle.n,
        "size": record.shark_after(len(record.meals))[1],
        "trip": max((meal.distance for meal in record.meals), default=0),
        "answer": record.answer,
        "walled-off": "opens-wall" in has or "ends-walled-off" in has,
        "detour": "detour" in has,
        "passes-equal": "passes-equal" in has,
        "tie": "tie" in has,
    }
