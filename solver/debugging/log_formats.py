"""The ways to read a debug log as a list of meals."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise, product
from typing import Literal, NamedTuple

from solver.puzzle import SHARK, WATER, Cell, Puzzle

_NUMBER = re.compile(r"(?:(?<!\w)-)?[0-9]+")
_PAIR = re.compile(r"[(\[{<]\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})\s*[)\]}>]")
_KINDS_OF_LINE = 4  # the most common ones are tried
_PLACES = 4  # how far along a line the cell or the time may start
_MOST_LINES = 50_000  # with numbers: twelve for each meal of the longest hunt. The rest are skipped
_LONGEST_LINE = 50_000  # a list of all those meals


class Line(NamedTuple):
    number: int
    lead: str  # the words before the first number
    values: list[int]
    pairs: tuple[Cell, ...]  # those in brackets


class Entry(NamedTuple):
    """One meal as the log tells it."""

    line: int
    cell: Cell | None
    time: int | None


@dataclass(frozen=True)
class Reading:
    form: Literal["cells", "times", "grid", "order"]
    entries: Sequence[Entry]
    lines: int  # how many lines it uses
    column_first: bool = False
    base: int = 0
    has_start: bool = False


class Log:
    def __init__(self, texts: list[str], puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.limit = puzzle.n**2 + 2  # more entries than any hunt has meals
        numbered = filter(None, (_line(number, text) for number, text in enumerate(texts, 1)))
        self.lines: list[Line] = []  # those that may be a meal
        self.grid: list[Line] = []  # the last square of numbers that is not the sea
        n, lines = puzzle.n, islice(numbered, _MOST_LINES)
        for is_row, members in groupby(lines, key=lambda line: len(line.values) == n):
            run = list(members)
            run = self._without_seas(run) if is_row else run
            square = is_row and len(run) >= n
            self.grid = run[-n:] if square else self.grid
            if not square or n <= _PLACES + 1:
                self.lines += run

    def usual_readings(self) -> Iterator[Reading]:
        """One cell a line, a grid, or one time a line."""
        for kind in self._kinds([line for line in self.lines if len(line.values) > 1]):
            times = _time_column(kind)
            for cells in _cell_columns(kind):
                yield from self._as_cells(kind, cells, times)
        yield from self._as_grid()
        for kind in self._kinds([line for line in self.lines if len(line.values) == 1]):
            yield _as_times([(line.number, line.values[0]) for line in kind])

    def other_readings(self) -> Iterator[Reading]:
        """Times among other numbers, or the whole hunt on one line."""
        lines = [line for line in self.lines if len(line.values) > 1]
        for kind in self._kinds(lines):
            for column in _columns(kind):
                if len(kind[0].values) == 2 or not _counts(column):  # or it numbers the cells
                    yield _as_times([*zip((line.number for line in kind), column, strict=True)])
        for line in [*self.grid, *lines][-1:]:
            if cells := line.pairs[: self.limit]:
                yield from self._as_cells([line] * len(cells), cells, None)
            else:
                yield _as_times([(line.number, time) for time in line.values[: self.limit]])

    def _kinds(self, lines: list[Line]) -> Iterator[list[Line]]:
        """The lines that look alike, commonest first, and then all of them together."""
        alike = defaultdict(list)
        for line in lines:
            alike[line.lead, bool(line.pairs) or len(line.values)].append(line)
        for kind in sorted(alike.values(), key=len, reverse=True)[:_KINDS_OF_LINE]:
            yield kind[: self.limit]
        if len(alike) > 1:
            yield lines[: self.limit]

    def _as_cells(
        self, lines: list[Line], cells: Sequence[Cell], times: Sequence[int] | None
    ) -> Iterator[Reading]:
        last, n = cells[-1], self.puzzle.n
        if len(cells) > 1 and last[0] == last[1] and not 0 <= last[0] <= n:
            cells = cells[:-1]  # "-1 -1": the search that found nothing
        for base, column_first in product((0, 1), (False, True)):
            entries = []
            for at, (a, b) in enumerate(cells):
                cell = (b - base, a - base) if column_first else (a - base, b - base)
                entries.append(Entry(lines[at].number, cell, times[at] if times else None))
            start, used = entries[0].cell == self.puzzle.shark, {entry.line for entry in entries}
            yield Reading("cells", entries[start:], len(used), column_first, base, start)

    def _as_grid(self) -> Iterator[Reading]:
        marks = sorted(
            (mark, line.number, (row, col))
            for row, line in enumerate(self.grid)
            for col, mark in enumerate(line.values)
            if mark > 0
        )
        numbers = [mark for mark, _, _ in marks]
        # Each fish is reached at its own second, so a grid full of repeats is something else.
        if self.grid and 2 * len(set(numbers)) >= len(numbers):
            yield Reading("grid", [Entry(line, cell, t) for t, line, cell in marks], len(self.grid))
        if len(numbers) > 1 and _counts(numbers):
            yield Reading("order", [Entry(line, c, None) for _, line, c in marks], len(self.grid))

    def _without_seas(self, rows: list[Line]) -> list[Line]:
        """The rows that are not a print of the sea, before or during the hunt."""
        n, kept, at = self.puzzle.n, [], 0
        while at < len(rows):
            if self._is_the_sea(rows[at : at + n]):
                at += n
            else:
                kept.append(rows[at])
                at += 1
        return kept

    def _is_the_sea(self, rows: list[Line]) -> bool:
        values = (value for row in rows for value in row.values)
        pairs = zip(values, self.puzzle.fish, strict=False)
        if len(rows) < self.puzzle.n or any(v not in (WATER, SHARK, fish) for v, fish in pairs):
            return False
        # Two lines of two small numbers are more likely two cells.
        return len(rows) > 2 or any(SHARK in row.values for row in rows)


def _line(number: int, text: str) -> Line | None:
    text = unicodedata.normalize("NFKC", text[:_LONGEST_LINE])
    first = _NUMBER.search(text)
    if not first:
        return None
    values = [int(digits[:10]) for digits in _NUMBER.findall(text)]
    pairs = tuple((int(a), int(b)) for a, b in _PAIR.findall(text))
    return Line(number, text[: first.start()].strip(), values, pairs)


def _columns(lines: list[Line]) -> list[tuple[int, ...]]:
    return list(zip(*(line.values[: _PLACES + 2] for line in lines), strict=False))


def _cell_columns(lines: list[Line]) -> Iterator[list[Cell]]:
    """Where the cell may stand: in the last or the first brackets, or in any two columns."""
    if all(line.pairs for line in lines):
        for at in (0, -1) if any(len(line.pairs) > 1 for line in lines) else (0,):
            yield [line.pairs[at] for line in lines]
        return
    for firsts, seconds in islice(pairwise(_columns(lines)), _PLACES):
        bare = zip(firsts, seconds, strict=True)
        yield [
            line.pairs[0] if line.pairs else cell for line, cell in zip(lines, bare, strict=True)
        ]


def _time_column(lines: list[Line]) -> tuple[int, ...] | None:
    """The one column that can only be the total time: it keeps rising, and is no count."""
    rising = [
        column
        for column in _columns(lines)
        if len(column) > 3 and column[0] > 0 and not _counts(column)
        if all(before < after for before, after in pairwise(column))
    ]
    return rising[0] if len(rising) == 1 and len(lines[0].values) > 2 else None


def _counts(numbers: Sequence[int]) -> bool:
    return numbers[0] in (0, 1) and all(after - before == 1 for before, after in pairwise(numbers))


def _as_times(times: list[tuple[int, int]]) -> Reading:
    """From each line's number and time."""
    if len(times) > 1 and times[-1][1] == times[-2][1]:
        times = times[:-1]  # the answer, printed after the last meal's time
    start = times[0][1] == 0
    entries = [Entry(line, None, time) for line, time in times[start:]]
    return Reading("times", entries, len({line for line, _ in times}), has_start=start)
