"""A log as groups of lines that look alike, with their numbers in columns."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from solver.puzzle import SHARK, WATER, Cell, Puzzle

MOST_LINES = 50_000  # with numbers: twelve for each meal of the longest hunt
_LONGEST_LINE = 50_000  # a list of all those meals
_MOST_SHAPES, _MOST_COLUMNS = 12, 8

_NUMBER = re.compile(r"((?:(?<!\w)-)?[0-9]+)(?:\.0\b)?")
_TUPLE = re.compile(r"[(\[{][^()\[\]{}]{1,80}[)\]}]")
_UNIT = re.compile(r"초|번째|행|열|칸|마리|s\b| ?sec")
_LAST_WORD = re.compile(r"([^\W_]+)\W*$")

Kind = Literal["lines", "alternate", "list", "seas", "grid"]


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[str, ...]  # what stands around its numbers
    values: list[int]


@dataclass(frozen=True)
class Shape:
    """Lines that look alike. A shape of seas or of a grid has a row and a column made for it."""

    kind: Kind
    sample: str
    lines: Sequence[int]
    columns: Sequence[Sequence[int]]
    labels: Sequence[str]


def shapes_of(text: str, puzzle: Puzzle) -> tuple[list[Shape], bool]:
    """The shapes with the most lines, and whether the log went on past what was read."""
    numbered = filter(None, (_line(at, each) for at, each in enumerate(text.splitlines(), 1)))
    lines = list(islice(numbered, MOST_LINES))
    seas, others = _without_seas(lines, puzzle)
    alike = defaultdict(list)
    for line in others:
        alike[line.words].append(line)
    found = [*seas, *_grid(others, puzzle.n)]
    for group in sorted(alike.values(), key=len, reverse=True)[: 4 * _MOST_SHAPES]:
        found += [
            _shape("lines", group),
            *(_alternating(group) if group[1:] else _listed(group[0])),
        ]
    found.sort(key=lambda shape: (shape.kind == "alternate", -len(shape.lines)))
    return found[:_MOST_SHAPES], next(numbered, None) is not None


def _line(number: int, text: str) -> Line | None:
    text = unicodedata.normalize("NFKC", text[:_LONGEST_LINE]).strip()
    parts = _NUMBER.split(text)
    if not parts[1:]:
        return None
    words = tuple(" ".join(part.lower().split()) for part in parts[::2])
    return Line(number, text, words, [int(digits[:12]) for digits in parts[1::2]])


def _shape(kind: Kind, lines: Sequence[Line]) -> Shape:
    columns = [*zip(*(line.values[:_MOST_COLUMNS] for line in lines), strict=True)]
    labels = [*islice(_labels(lines[0].words), len(columns))]
    return Shape(kind, lines[0].text[:120], [line.number for line in lines], columns, labels)


def _labels(words: Sequence[str]) -> Iterator[str]:
    """For each number, the unit after it or else the word before it."""
    before = words[0]
    for after in words[1:]:
        unit, word = _UNIT.match(after), _LAST_WORD.search(before[-40:])
        yield unit[0] if unit and not after.startswith(("s=", "s:")) else word[1] if word else ""
        before = after[unit.end() :] if unit else after


def _alternating(lines: list[Line]) -> Iterator[Shape]:
    """Two prints of one shape may take turns, such as a cell and then a size and a count."""
    if len(lines) >= 4 and not any(word.isalpha() for each in lines[0].words for word in each):
        yield from (_shape("alternate", lines[phase::2]) for phase in (0, 1))


def _listed(line: Line) -> Iterator[Shape]:
    """A whole hunt on one line: as tuples, or as bare numbers."""
    items = [item for text in _TUPLE.findall(line.text) if (item := _line(line.number, text))]
    if items[1:] and len({item.words for item in items}) == 1:
        yield _shape("list", items)
    elif len(line.values) > 2 and len({*line.words[1:-1]}) == 1:
        label = next(_labels(line.words))
        yield Shape(
            "list", line.text[:120], [line.number] * len(line.values), [line.values], [label]
        )


def _without_seas(lines: list[Line], puzzle: Puzzle) -> tuple[list[Shape], list[Line]]:
    """The cells that empty from one print of the sea to the next, and the other lines."""
    n, left, at = puzzle.n, puzzle.fish, 0
    eaten, others = list[tuple[Line, Cell]](), list[Line]()
    while at < len(lines):
        rows = lines[at : at + n] if _cells(lines[at], n) else []
        gone = _gone(left, rows, n)
        if gone is None:
            others.append(lines[at])
        elif gone:
            eaten.append((rows[0], divmod(gone[0], n)))
            left = left[: gone[0]] + bytes([WATER]) + left[gone[0] + 1 :]
        at += 1 if gone is None else n
    if not eaten:
        return [], others
    columns = [*zip(*(cell for _, cell in eaten), strict=True)]
    numbers = [line.number for line, _ in eaten]
    return [Shape("seas", eaten[0][0].text[:120], numbers, columns, ["row", "col"])], others


def _cells(line: Line, n: int) -> list[int]:
    if len(line.text) == n and line.text.isascii() and line.text.isdigit():
        return [*map(int, line.text)]
    return line.values if len(line.values) == n and len({*line.words[1:-1]}) == 1 else []


def _gone(left: bytes, rows: list[Line], n: int) -> list[int] | None:
    """The place of the fish that these rows lack, if any; None unless they are the sea."""
    if len(rows) < n or rows[-1].number - rows[0].number != n - 1:
        return None
    gone, sharks = list[int](), 0
    for row, line in enumerate(rows):
        if not (cells := _cells(line, n)):
            return None
        sharks += cells.count(SHARK)
        for at, value in enumerate(cells, row * n):
            if value != left[at] and (value not in (WATER, SHARK) or (left[at] and gone)):
                return None
            gone += [at] if left[at] not in (WATER, value) else []
    return gone if n > 2 or sharks else None  # two lines of two numbers are more likely cells


def _grid(lines: list[Line], n: int) -> Iterator[Shape]:
    """The last square of numbers, if it marks cells with times or with meal numbers."""
    rows = [line for line in lines if len(line.values) == n][-n:]
    if len(rows) == n and rows[-1].number - rows[0].number == n - 1:
        marks = sorted(
            (mark, row, col)
            for row, line in enumerate(rows)
            for col, mark in enumerate(line.values)
            if mark > 0
        )
        if marks and len({mark for mark, _, _ in marks}) == len(marks):
            values, *cells = zip(*marks, strict=True)
            numbers = [rows[row].number for row in cells[0]]
            yield Shape("grid", rows[0].text[:120], numbers, [*cells, values], ["row", "col", ""])
