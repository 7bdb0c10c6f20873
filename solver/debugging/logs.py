"""Checking a program's debug log against the right hunt.

Logs follow no convention, so every likely reading is tried and the one that fits best is kept.
"""

from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Literal

from solver.debugging.log_formats import Entry, Log, Reading
from solver.engine.hunts import Hunt
from solver.errors import PuzzleError
from solver.formats.paste.reader import check_length
from solver.puzzle import Puzzle


@dataclass(frozen=True)
class LogCheck:
    reading: Reading
    skipped: int
    right: int  # meals that agree, from the first
    verdict: Literal["right", "wrong", "stops-early", "goes-on"]

    @property
    def entry(self) -> Entry:
        """The first entry that is wrong or one too many."""
        return self.reading.entries[self.right]


def check_log(hunt: Hunt, text: str) -> LogCheck:
    """Raises PuzzleError if no line of the log could be a meal."""
    check_length(text)
    lines = text.splitlines()
    best = _best_reading(hunt, Log(lines, hunt.puzzle))
    skipped = sum(1 for line in lines if line.strip()) - best.lines
    right, logged, due = _agreement(hunt, best), len(best.entries), len(hunt.meals)
    if right < min(logged, due):
        return LogCheck(best, skipped, right, "wrong")
    if logged == due:
        return LogCheck(best, skipped, right, "right")
    return LogCheck(best, skipped, right, "goes-on" if logged > due else "stops-early")


def _best_reading(hunt: Hunt, log: Log) -> Reading:
    fit = partial(_fit, hunt)
    best = max(log.usual_readings(), key=fit, default=None)
    if best is None:
        raise PuzzleError("no-log")
    for reading in chain([best], log.other_readings()):
        if _agreement(hunt, reading) == len(reading.entries) == len(hunt.meals) > 0:
            return reading
    # A wrong fish is often eaten at the right time, so believable cells go before any times.
    believable = 4 * _plausible(hunt.puzzle, best) >= 3 * len(best.entries) > 3
    if _agreement(hunt, best) > 1 or (believable and best.form != "times"):
        return best
    return max(chain([best], log.other_readings()), key=fit)


def _agreement(hunt: Hunt, reading: Reading) -> int:
    """How many meals are right before the first wrong one."""
    for count, (entry, meal) in enumerate(zip(reading.entries, hunt.meals, strict=False)):
        if entry.cell not in (None, meal.cell) or entry.time not in (None, meal.time):
            return count
    return min(len(reading.entries), len(hunt.meals))


def _plausible(puzzle: Puzzle, reading: Reading) -> int:
    """Even a wrong program eats each fish once, as time goes on. This scores the signs of that."""
    entries = reading.entries[: puzzle.n**2]
    if reading.form == "times":
        times = [0, *(entry.time or 0 for entry in entries)]
        return sum(1 if before < after else -1 for before, after in pairwise(times))
    cells = {entry.cell for entry in entries if entry.cell and puzzle.holds(entry.cell)}
    fish = sum(1 for cell in cells if puzzle.fish_at(cell))
    return fish - (len(entries) > fish) - (len(cells) - fish)


def _fit(hunt: Hunt, reading: Reading) -> tuple[int, bool]:
    return 2 * _agreement(hunt, reading) + _plausible(hunt.puzzle, reading), reading.form != "times"
