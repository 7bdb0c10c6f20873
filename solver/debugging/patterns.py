"""What the boards that a program fails on have in common."""

from collections.abc import Sequence
from statistics import median_low
from typing import Literal, NamedTuple

from solver.design.traits import traits
from solver.engine.hunts import hunt, outcome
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

    @property
    def is_trait(self) -> bool:
        return self.measure not in _LOWEST


def in_common(failed: Sequence[Puzzle], passed: Sequence[Puzzle]) -> list[Pattern]:
    """The pattern that rules out most of the boards that passed, and that of N if it has one."""
    if len(failed) < _FEWEST_FAILURES:
        return []
    bad, good = ([_measures(puzzle) for puzzle in boards] for boards in (failed, passed))
    # Long hunts have every trait, and most ways to go wrong, so only a long pass says anything.
    usual = median_low(_meals(puzzle) for puzzle in failed)
    long = [board for board, puzzle in zip(good, passed, strict=True) if _meals(puzzle) >= usual]
    found = []
    for measure in bad[0]:
        above = min(board[measure] for board in bad) - 1
        count = sum(board[measure] <= above for board in good)
        tells = above >= _LOWEST.get(measure, 0) and count >= _FEWEST_PASSES
        if tells and (measure in _LOWEST or any(board[measure] <= above for board in long)):
            found.append(Pattern(measure, above, count))
    best = max(found, key=lambda pattern: pattern.passed, default=None)
    return [pattern for pattern in found if pattern == best or pattern.measure == "n"]


def _meals(puzzle: Puzzle) -> int:
    return outcome(puzzle).meals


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
