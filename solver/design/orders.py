"""An order for a board, and how far a board is from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from solver.debugging.mistakes import Mistake
from solver.design.traits import Trait, traits
from solver.engine.hunts import hunt
from solver.engine.rules import start, step
from solver.errors import PuzzleError
from solver.puzzle import JUDGE_MAX_N, MIN_N, Puzzle

_WISH = 8  # a missing trait, mistake or tied fish counts as this many seconds off the answer
_RECORDING = 12  # times the work of just playing a hunt


class Facts(NamedTuple):
    answer: int
    meals: int
    size: int
    tie: int  # the widest


def facts(puzzle: Puzzle) -> Facts:
    sea, meals, widest = start(puzzle), 0, 0
    while tied := step(sea):
        meals, widest = meals + 1, max(widest, tied.bit_count())
    return Facts(sea.time, meals, sea.size, widest)


def meals_to(size: int) -> int:
    """Those that it takes to grow to this size."""
    return size * (size - 1) // 2 - 1


@dataclass(frozen=True)
class Order:
    """Raises PuzzleError for a size that the judge does not allow, or for two answers."""

    n: int
    answer: int | None = None
    longest: bool = False
    tie: int | None = None  # how many fish the widest tie has
    size: int | None = None  # at the end
    has: Sequence[Trait] = ()
    catches: Sequence[Mistake] = ()

    def __post_init__(self) -> None:
        if not MIN_N <= self.n <= JUDGE_MAX_N:
            raise PuzzleError("bad-n", n=self.n, low=MIN_N, high=JUDGE_MAX_N)
        if self.longest and self.answer is not None:
            raise PuzzleError("two-answers")

    @property
    def has_wishes(self) -> bool:
        """Whether it asks for more than a size and a long hunt."""
        return any([self.answer is not None, self.tie, self.size, self.has, self.catches])

    def shortfall(self, puzzle: Puzzle, enough: float = inf) -> tuple[float, int]:
        """How far the board is from the order, but for being the longest; and the work it took.

        The costly parts are left out once the shortfall is past `enough`.
        """
        seen = facts(puzzle)
        short, each = (
            float(abs(seen.answer - self.answer) if self.answer is not None else 0),
            seen.meals + 12,
        )
        work = each
        if self.tie is not None:
            short += _WISH * abs(seen.tie - self.tie)
        if self.size is not None:
            short += 2 * max(
                meals_to(self.size) - seen.meals, seen.meals + 1 - meals_to(self.size + 1), 0
            )
        for mistake in self.catches:
            if short <= enough:
                short, work = (
                    short + _WISH * (mistake.result(puzzle) == seen.answer),
                    work + 3 * each,
                )
        if self.has and short <= enough:
            short, work = short + _WISH * len(self.missing_traits(puzzle)), work + _RECORDING * each
        return short, work

    def is_met_by(self, puzzle: Puzzle) -> bool:
        return puzzle.n == self.n and not self.shortfall(puzzle, enough=0)[0]

    def missing_traits(self, puzzle: Puzzle) -> list[Trait]:
        found = traits(hunt(puzzle))
        return [trait for trait in self.has if trait not in found]

    def missed_mistakes(self, puzzle: Puzzle) -> list[Mistake]:
        right = facts(puzzle).answer
        return [mistake for mistake in self.catches if mistake.result(puzzle) == right]
