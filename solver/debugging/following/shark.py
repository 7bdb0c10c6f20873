"""Where a program keeps its shark, and reading its meals from there."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from solver.debugging.following.recording import Recording, Stream, Write
from solver.engine.given import GivenMeal
from solver.engine.hunts import Ending
from solver.formats.trace_codes import Observed
from solver.puzzle import START_SIZE, Cell

Side = Literal["before", "after", "until-next"]  # where a meal's write is, beside that of its cell


@dataclass(frozen=True)
class Position:
    """A way to read the eaten cells: from two streams, or from one of flat indexes."""

    rows: Stream
    cols: Stream | None
    base: int  # 1 if it counts from 1, or has a border
    from_start: bool  # its first value is where the shark starts

    def meals(self, run: Recording) -> list[tuple[Write, Cell]]:
        firsts = run[self.rows]
        if self.cols:
            pairs = [
                (max(a, b), (a.value, b.value))
                for a, b in zip(firsts, run[self.cols], strict=False)
            ]
        else:
            pairs = [(w, divmod(w.value, run.right.puzzle.n + 2 * self.base)) for w in firsts]
        found = [(write, (row - self.base, col - self.base)) for write, (row, col) in pairs]
        if self.from_start and found and found[0][1] != run.right.puzzle.shark:
            return []
        return found[self.from_start :]


@dataclass(frozen=True)
class Counting:
    """A way to read the time or the size at each meal."""

    stream: Stream
    side: Side

    def windows(self, run: Recording, meals: Sequence[Write]) -> list[list[Write]]:
        """The writes of each meal, and last those after them all."""
        writes = run[self.stream]
        cuts = [bisect_left(writes, meal) for meal in meals]
        edges = [0, *cuts, len(writes)] if self.side == "before" else [*cuts, *[len(writes)] * 2]
        return [writes[start:end] for start, end in pairwise(edges)]

    def values(self, run: Recording, meals: Sequence[Write], initial: int) -> list[int | None]:
        writes, found = run[self.stream], list[int | None]()
        value = next((w.value for w in reversed(writes) if meals and w < meals[0]), initial)
        value = initial if self.side == "before" else value
        for meal, window in zip(meals, self.windows(run, meals), strict=False):
            value = window[0 if self.side == "after" else -1].value if window else value
            interrupted = run.ending and meal == meals[-1] and self.side != "before"
            silent = run.is_full(self.stream) and writes[-1] < meal
            found.append(None if silent or (interrupted and not window) else value)
        return found


class Lines(NamedTuple):
    eats: int | None
    time: int | None
    size: int | None


@dataclass(frozen=True)
class Shark:
    """Where a program keeps its shark. The first position is the one that the counts go by."""

    positions: list[Position]
    times: list[Counting]
    sizes: list[Counting]
    in_step: bool  # it writes the time exactly once a meal
    lines: Lines

    def observe(self, run: Recording) -> Observed:
        """Its meals in a run. They end as "cut" where the streams stop agreeing."""
        lead = self.positions[0]
        seen = [[cell for _, cell in position.meals(run)] for position in self.positions]
        writes = [write for write, _ in lead.meals(run)]
        times = [time.values(run, writes, 0) for time in self.times]
        sizes = [size.values(run, writes, START_SIZE) for size in self.sizes]
        windows = self.times[0].windows(run, writes) if self.in_step else []
        meals: list[GivenMeal] = []
        for at, (cell, *others) in enumerate(zip(*seen, strict=False)):
            if {*others} - {cell} or (windows and self._missed_a_meal(windows, at)):
                break
            if windows and at == len(writes) - 1 and not windows[at] and not run.ending:
                return self._observed(meals, None if _is_no_meal(cell, run, meals) else "cut")
            time, size = ({each[at] for each in counts} for counts in (times, sizes))
            meals.append(GivenMeal(cell, _agreed(time), _agreed(size)))
            if len(time) > 1 or len(size) > 1:
                break
        whole = all(len(cells) == len(meals) for cells in seen)
        # A cell that is written as a search sets off is one meal behind.
        may_go_on = windows[-1] if windows else lead.from_start
        fell_silent = run.is_full(lead.rows) and not run.ending
        return self._observed(meals, "cut" if not whole or may_go_on or fell_silent else run.ending)

    def _observed(self, meals: list[GivenMeal], ending: Ending | None) -> Observed:
        return Observed(tuple(meals), ending, bool(self.times), bool(self.sizes))

    def _missed_a_meal(self, windows: list[list[Write]], at: int) -> bool:
        """Whether the time went up twice with no cell in between."""
        earlier = windows[at] if self.times[0].side == "before" else windows[at - 1] * bool(at)
        return len([write for write in earlier if write.value]) > 1


def _agreed(values: set[int | None]) -> int | None:
    return next(iter(values)) if len(values) == 1 else None


def _is_no_meal(cell: Cell, run: Recording, meals: list[GivenMeal]) -> bool:
    """Whether a last cell that cost no time is only a search saying that it found nothing."""
    puzzle = run.right.puzzle
    return not (puzzle.holds(cell) and puzzle.fish_at(cell)) or cell in [m.cell for m in meals]
