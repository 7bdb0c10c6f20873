"""Checking a program's debug log against the right hunt.

Logs follow no convention, so every likely reading is tried and the one that fits best is kept.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice, pairwise, product
from typing import Literal, NamedTuple

from solver.errors import PuzzleError
from solver.meals import Hunt, Meal
from solver.puzzle import Cell, Puzzle
from solver.text import check_length

_NUMBER = re.compile(r"(?:(?<!\w)-)?[0-9]+")
_PAIR = re.compile(r"[(\[{<]\s*-?[0-9]+[\s,]+-?[0-9]+\s*[)\]}>]")
_KINDS_OF_LINE = 4  # the most common ones are tried
_MOST_LINES = 50_000  # with numbers; twelve for each meal of the longest hunt. The rest are skipped
_PLACES = 4  # how far along a line the cell may start


class Line(NamedTuple):
    number: int
    lead: str  # the words before the first number
    values: list[int]
    pair: int | None  # the place in `values` of a pair in brackets


class Entry(NamedTuple):
    """One meal as the log tells it."""

    line: int
    cell: Cell | None
    time: int | None

    def agrees(self, meal: Meal) -> bool:
        return self.cell in (None, meal.cell) and self.time in (None, meal.time)


@dataclass(frozen=True)
class Reading:
    form: Literal["cells", "times", "grid"]
    entries: Sequence[Entry]
    lines: int  # how many lines it uses
    column_first: bool = False
    base: int = 0
    has_start: bool = False

    def agreement(self, hunt: Hunt) -> int:
        """How many meals are right before the first wrong one."""
        pairs = enumerate(zip(self.entries, hunt.meals, strict=False))
        wrong = (count for count, (entry, meal) in pairs if not entry.agrees(meal))
        return next(wrong, min(len(self.entries), len(hunt.meals)))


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


def check_log(hunt: Hunt, log: str) -> LogCheck:
    """Raises PuzzleError if no line of the log could be a meal."""
    check_length(log)
    texts = log.splitlines()
    written = sum(1 for text in texts if text.strip())
    numbered = filter(None, (_line(number, text) for number, text in enumerate(texts, 1)))
    lines, grid = _take_grids(list(islice(numbered, _MOST_LINES)), hunt.puzzle)
    readings = chain(_cell_readings(lines, hunt.puzzle), grid, _time_readings(lines, hunt.puzzle))
    best = max(readings, key=lambda reading: _fit(reading, hunt), default=None)
    if best is None:
        raise PuzzleError("no-log")
    right, logged, due = best.agreement(hunt), len(best.entries), len(hunt.meals)
    if right < min(logged, due):
        return LogCheck(best, written - best.lines, right, "wrong")
    if logged == due:
        return LogCheck(best, written - best.lines, right, "right")
    return LogCheck(best, written - best.lines, right, "goes-on" if logged > due else "stops-early")


def _line(number: int, text: str) -> Line | None:
    text = unicodedata.normalize("NFKC", text[:1000])
    first = _NUMBER.search(text)
    if not first:
        return None
    pair = _PAIR.search(text)
    place = len(_NUMBER.findall(text, 0, pair.start())) if pair else None
    values = [int(digits[:10]) for digits in _NUMBER.findall(text)]
    return Line(number, text[: first.start()].strip(), values, place)


def _fit(reading: Reading, hunt: Hunt) -> tuple[int, bool]:
    """Right meals count most. A wrong program still eats each fish once, as time goes on."""
    entries, puzzle = reading.entries[: hunt.puzzle.n**2], hunt.puzzle
    if reading.form == "times":
        times = [0, *(entry.time or 0 for entry in entries)]
        plausible = sum(1 if before < after else -1 for before, after in pairwise(times))
    else:
        cells = {entry.cell for entry in entries if entry.cell and puzzle.holds(entry.cell)}
        fish = sum(1 for cell in cells if puzzle.fish_at(cell))
        plausible = fish - (len(entries) > fish) - (len(cells) - fish)
    return 2 * reading.agreement(hunt) + plausible, reading.form != "times"


def _kinds(lines: list[Line], limit: int) -> Iterator[list[Line]]:
    """The lines that look alike, commonest first, and then all of them together."""
    alike = defaultdict(list)
    for line in lines:
        alike[line.lead, line.pair].append(line)
    for kind in sorted(alike.values(), key=len, reverse=True)[:_KINDS_OF_LINE]:
        yield kind[:limit]
    if len(alike) > 1:
        yield lines[:limit]


def _cell_readings(lines: list[Line], puzzle: Puzzle) -> Iterator[Reading]:
    for kind in _kinds([line for line in lines if len(line.values) > 1], puzzle.n**2 + 2):
        bracketed = all(line.pair is not None for line in kind)
        places = 1 if bracketed else min(_PLACES, *(len(line.values) - 1 for line in kind))
        for place, base, column_first in product(range(places), (0, 1), (False, True)):
            entries = []
            for line in kind:
                at = place if line.pair is None else line.pair
                a, b = line.values[at] - base, line.values[at + 1] - base
                entries.append(Entry(line.number, (b, a) if column_first else (a, b), None))
            start = entries[0].cell == puzzle.shark
            yield Reading("cells", entries[start:], len(kind), column_first, base, start)


def _time_readings(lines: list[Line], puzzle: Puzzle) -> Iterator[Reading]:
    for kind in _kinds([line for line in lines if len(line.values) == 1], puzzle.n**2 + 2):
        if len(kind) > 1 and kind[-1].values == kind[-2].values:
            kind = kind[:-1]  # the answer, printed after the last meal's time
        start = kind[0].values == [0]
        entries = [Entry(line.number, None, line.values[0]) for line in kind[start:]]
        yield Reading("times", entries, len(kind), has_start=start)


def _take_grids(lines: list[Line], puzzle: Puzzle) -> tuple[list[Line], list[Reading]]:
    """The last grid as a reading, and the lines that may be something else."""
    n = puzzle.n
    rest: list[Line] = []
    grid: list[Line] = []
    for is_row, members in groupby(lines, key=lambda line: len(line.values) == n):
        run = list(members)
        if is_row and len(run) >= n and not _is_the_board(run[-n:], puzzle):
            grid = run[-n:]
        if not is_row or len(run) < n or n <= _PLACES + 1:
            rest += run
    entries = [
        Entry(line.number, (row, col), time)
        for row, line in enumerate(grid)
        for col, time in enumerate(line.values)
        if time > 0
    ]
    entries.sort(key=lambda entry: entry.time or 0)
    # Each fish is reached at its own second, so a grid full of repeats is something else.
    timed = grid and 2 * len({entry.time for entry in entries}) >= len(entries)
    return rest, [Reading("grid", entries, n)] if timed else []


def _is_the_board(lines: list[Line], puzzle: Puzzle) -> bool:
    values = [value for line in lines for value in line.values]
    return values in (list(puzzle.values), list(puzzle.fish))
