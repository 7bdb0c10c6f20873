"""Edits: each returns a new puzzle, made from the one before."""

import re
from collections.abc import Sequence
from dataclasses import replace

from solver.errors import PuzzleError, excerpt
from solver.formats.codes import decode
from solver.puzzle import CELL_VALUES, SHARK, WATER, Puzzle, check_n

MAX_EDITS = 5000

_PAINT = re.compile("paint:([0-9]{1,9}),([0-9]{1,9}),([0-9]{1,9})")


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
    """Returns the puzzle turned a quarter turn clockwise."""
    n, values = puzzle.n, puzzle.values
    return _redrawn(puzzle, n, b"".join(values[col::n][::-1] for col in range(n)))


def flip(puzzle: Puzzle) -> Puzzle:
    """Returns the puzzle with left and right exchanged."""
    return _redrawn(puzzle, puzzle.n, b"".join(row[::-1] for row in puzzle.rows))


def with_start_of(puzzle: Puzzle, other: Puzzle) -> Puzzle:
    """Returns the puzzle with the other's starting size and count, unless it starts mid-hunt."""
    return puzzle if puzzle.mid_hunt else replace(puzzle, size=other.size, eaten=other.eaten)


def _redrawn(puzzle: Puzzle, n: int, values: bytes) -> Puzzle:
    return Puzzle.from_values(n, values, puzzle.size, puzzle.eaten)


def apply(puzzle: Puzzle, edit: str) -> Puzzle:
    """Returns the puzzle after `paint:ROW,COL,VALUE` or `load:CODE`.

    Raises PuzzleError if the edit is malformed or does not fit the puzzle.
    """
    if edit.startswith("load:"):
        return decode(edit.removeprefix("load:"))
    if numbers := _PAINT.fullmatch(edit):
        return paint(puzzle, *map(int, numbers.groups()))
    raise PuzzleError("unknown-edit")


def apply_all(puzzle: Puzzle, edits: Sequence[str]) -> Puzzle:
    """The puzzle after the edits in order. Raises PuzzleError at the first bad one."""
    if len(edits) > MAX_EDITS:
        raise PuzzleError("too-many-edits", limit=MAX_EDITS)
    for edit in edits:
        try:
            puzzle = apply(puzzle, edit)
        except PuzzleError as cause:
            raise PuzzleError("bad-edit", edit=excerpt(edit), cause=cause) from cause
    return puzzle
