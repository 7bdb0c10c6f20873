"""Making a board to order: change a cell, and keep the change if it comes nearer, or now and then.

The search goes in rounds, each bounded by its work and not by a clock, so that a seed always gives
the same board. A round needs only the best board so far, so a page can ask for one at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import log
from random import Random

from solver.debugging.boards import EXPOSED_BY
from solver.design.long_hunts import LONG_HUNTS
from solver.design.orders import Order, facts
from solver.design.random_boards import lively
from solver.design.traits import Trait
from solver.edits import paint, resize
from solver.puzzle import SHARK, START_SIZE, WATER, Puzzle

_ROUND = 110_000  # of work: about one for each meal played
_VALUES = (0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 6)
_SHOWS: dict[Trait, Puzzle] = {
    "tie": Puzzle.from_picture("91/10"),
    "passes-equal": EXPOSED_BY["equal-blocks"],
    "detour": EXPOSED_BY["manhattan-reachable"],
    "opens-wall": EXPOSED_BY["forgets-unreachable"],
    "ends-walled-off": EXPOSED_BY["stops-at-unreachable"],
}


@dataclass(frozen=True)
class Making:
    """A search between two rounds."""

    order: Order
    seed: str
    drawing: Puzzle | None = None  # the board to start from, if not one of our own
    best: Puzzle | None = None
    done: int = 0  # rounds

    @property
    def rounds(self) -> int:
        """The most that it takes."""
        return (2 if self.order.n <= 10 else 16) if self.order.longest else 6 + self.order.n

    @property
    def is_met(self) -> bool:
        return self.best is not None and self.order.is_met_by(self.best)

    @property
    def is_over(self) -> bool:
        if self.order.longest and self.done < self.rounds:
            return False
        return self.is_met or self.done >= max(self.rounds, 6 + self.order.n)

    def next_round(self) -> "Making":
        rng = Random(f"{self.seed} {self.done}")
        afresh = self.done % 3 == 0 and not self.drawing and not self.order.longest
        start = self.best if self.best and not afresh else self._start(rng)
        found = [_anneal(self.order, start, rng), *([self.best] if self.best else [])]
        return replace(
            self, best=min(found, key=lambda p: _cost(self.order, p)[0]), done=self.done + 1
        )

    def finished(self) -> "Making":
        making = self
        while not making.is_over:
            making = making.next_round()
        return making

    def result(self) -> Puzzle:
        """The best board. One that meets the order has no fish that it could do without."""
        assert self.best
        return _tidied(self.order, self.best, self._own_drawing()) if self.is_met else self.best

    def _own_drawing(self) -> Puzzle | None:
        return self.drawing and replace(
            resize(self.drawing, self.order.n), size=START_SIZE, eaten=0
        )

    def _start(self, rng: Random) -> Puzzle:
        return self._own_drawing() or min(
            _starts(self.order, rng), key=lambda p: _cost(self.order, p)[0]
        )


def _cost(order: Order, puzzle: Puzzle, enough: float = float("inf")) -> tuple[float, int]:
    if not order.longest:
        return order.shortfall(puzzle, enough)
    seen, weight = facts(puzzle), order.n**2 / 2  # so that no length makes up for a missing wish
    short, work = (
        order.shortfall(puzzle, (enough + seen.answer) / weight) if order.has_wishes else (0, 0)
    )
    return weight * short - seen.answer, work + seen.meals + 12


def _starts(order: Order, rng: Random) -> Iterator[Puzzle]:
    """Boards of every length, and small ones that already have what is hard to come upon."""
    n = order.n
    yield from (lively(rng, n, rng.uniform(0.03, 1)) for _ in range(12))
    if n in LONG_HUNTS and (order.longest or (order.answer or 0) > n * n):
        long = LONG_HUNTS[n]
        yield long
        fish = [at for at, size in enumerate(long.fish) if size]
        for lost in (set(rng.sample(fish, min(2**power, len(fish)))) for power in [*range(7)] * 4):
            yield replace(
                long, fish=bytes(WATER if at in lost else size for at, size in enumerate(long.fish))
            )
    known = [*(_SHOWS[trait] for trait in order.has), *(EXPOSED_BY[m.id] for m in order.catches)]
    yield from (resize(board, n) for board in known if board.n <= n)


def _anneal(order: Order, puzzle: Puzzle, rng: Random) -> Puzzle:
    cost, spent = _cost(order, puzzle)
    best, least = puzzle, cost
    while spent < _ROUND and (least > 0 or order.longest):
        warmth = 2.0 * (1 - spent / _ROUND) + 0.3
        enough = cost - warmth * log(1 - rng.random())
        changed = _changed(puzzle, rng)
        new, work = _cost(order, changed, enough) if changed != puzzle else (cost, 1)
        spent += work
        if new <= enough:
            puzzle, cost = changed, new
            if cost <= least:
                best, least = puzzle, cost
    return best


def _changed(puzzle: Puzzle, rng: Random) -> Puzzle:
    value = SHARK if rng.random() < 0.03 else rng.choice(_VALUES)
    return paint(puzzle, rng.randrange(puzzle.n), rng.randrange(puzzle.n), value)


def _tidied(order: Order, puzzle: Puzzle, drawing: Puzzle | None) -> Puzzle:
    """Fish of the person's own drawing stay. Where the answer is all there is to see, it does."""
    keeps_answer = order.longest or not order.has_wishes
    before = None
    while puzzle != before:
        before = puzzle
        for at, fish in enumerate(before.fish):
            if fish and not (drawing and drawing.fish[at] == fish):
                without = paint(puzzle, *divmod(at, puzzle.n), WATER)
                if order.is_met_by(without) and not (
                    keeps_answer and facts(without).answer < facts(puzzle).answer
                ):
                    puzzle = without
    return puzzle
