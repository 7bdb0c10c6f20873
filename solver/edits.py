"""Edits: each makes a new puzzle from the one before, and is written like `paint:1,2,5`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from solver.errors import PuzzleError, excerpt
from solver.formats.codes import decode
from solver.puzzle import (
    CELL_VALUES,
    MAX_TYPED_SIZE,
    SHARK,
    START_SIZE,
    WATER,
    Puzzle,
    check_n,
)

MAX_EDITS = 5000


def paint(puzzle: Puzzle, row: int, col: int, value: int) -> Puzzle:
    """Sets one cell. A 9 moves the shark there; nothing paints over the shark."""
    cell = (row, col)
    if not puzzle.holds(cell):
        raise PuzzleError("off-board", row=row, col=col, n=puzzle.n)
    if value not in CELL_VALUES:
        raise PuzzleError("bad-paint", value=value)
    if cell == puzzle.shark:
        return puzzle
    fish = bytearray(puzzle.fish)
    fish[puzzle.index(cell)] = WATER if value == SHARK else value
    return replace(puzzle, fish=bytes(fish), shark=cell if value == SHARK else puzzle.shark)


def resize(puzzle: Puzzle, n: int) -> Puzzle:
    """Keeps the top left corner. A shark that would be cut off moves to the new edge."""
    check_n(n)
    row, col = puzzle.shark
    puzzle = paint(puzzle, min(row, n - 1), min(col, n - 1), SHARK)
    values = b"".join(row[:n].ljust(n, b"\0") for row in puzzle.rows[:n])
    return _redrawn(puzzle, n, values.ljust(n * n, b"\0"))


def rotate(puzzle: Puzzle) -> Puzzle:
    """A quarter turn clockwise."""
    n, values = puzzle.n, puzzle.values
    return _redrawn(puzzle, n, b"".join(values[col::n][::-1] for col in range(n)))


def flip(puzzle: Puzzle) -> Puzzle:
    """Left for right."""
    return _redrawn(puzzle, puzzle.n, b"".join(row[::-1] for row in puzzle.rows))


def clear(puzzle: Puzzle) -> Puzzle:
    """Removes the fish."""
    return replace(puzzle, fish=bytes(puzzle.n**2))


def set_shark(puzzle: Puzzle, size: int, eaten: int) -> Puzzle:
    """Sets how the shark starts. One that has outgrown what can be typed may keep its size."""
    if not (START_SIZE <= size <= MAX_TYPED_SIZE or size == puzzle.size) or eaten >= size:
        raise PuzzleError("bad-shark", low=START_SIZE, high=MAX_TYPED_SIZE)
    return replace(puzzle, size=size, eaten=eaten)


def with_start_of(puzzle: Puzzle, other: Puzzle) -> Puzzle:
    """With the other's starting shark, which text cannot hold, unless it has one of its own."""
    return puzzle if puzzle.mid_hunt else replace(puzzle, size=other.size, eaten=other.eaten)


def _redrawn(puzzle: Puzzle, n: int, values: bytes) -> Puzzle:
    return Puzzle.from_values(n, values, puzzle.size, puzzle.eaten)


_NUMBER = "([0-9]{1,9})"
_EDITS: list[tuple[re.Pattern[str], Callable[..., Puzzle]]] = [
    (re.compile(f"paint:{_NUMBER},{_NUMBER},{_NUMBER}"), paint),
    (re.compile(f"resize:{_NUMBER}"), resize),
    (re.compile("rotate"), rotate),
    (re.compile("flip"), flip),
    (re.compile("clear"), clear),
    (re.compile(f"shark:{_NUMBER},{_NUMBER}"), set_shark),
]


def apply(puzzle: Puzzle, edit: str) -> Puzzle:
    """The puzzle after one edit. Raises PuzzleError if it is malformed or does not fit."""
    if edit.startswith("load:"):
        return decode(edit.removeprefix("load:"))
    for pattern, change in _EDITS:
        if match := pattern.fullmatch(edit):
            return change(puzzle, *map(int, match.groups()))
    raise PuzzleError("unknown-edit")


def apply_all(puzzle: Puzzle, edits: Sequence[str]) -> Puzzle:
    """The puzzle after the edits in order. A "bad-edit" error gives the first bad one's index."""
    if len(edits) > MAX_EDITS:
        raise PuzzleError("too-many-edits", limit=MAX_EDITS)
    for index, edit in enumerate(edits):
        try:
            puzzle = apply(puzzle, edit)
        except PuzzleError as cause:
            raise PuzzleError("bad-edit", index=index, edit=excerpt(edit), cause=cause) from cause
    return puzzle
