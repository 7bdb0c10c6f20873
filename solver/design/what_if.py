"""What the answer would be after one more click."""

from itertools import product
from typing import Literal

from solver.edits import paint
from solver.engine.rules import answer
from solver.puzzle import SHARK, Cell, Puzzle, every_cell

Mirror = Literal["none", "across", "down", "both"]


def answers_if(puzzle: Puzzle, value: int, mirror: Mirror = "none") -> list[int]:
    """Returns, row by row, the answer if `value` were painted in that cell and its images."""
    known: dict[Puzzle, int] = {}
    answers = []
    for cell in every_cell(puzzle.n):
        changed = puzzle
        for image in {cell} if value == SHARK else _images(cell, puzzle.n, mirror):
            changed = paint(changed, *image, value)
        if changed not in known:
            known[changed] = answer(changed)
        answers.append(known[changed])
    return answers


def _images(cell: Cell, n: int, mirror: Mirror) -> set[Cell]:
    row, col = cell
    rows = (row, n - 1 - row) if mirror in ("down", "both") else (row,)
    cols = (col, n - 1 - col) if mirror in ("across", "both") else (col,)
    return set(product(rows, cols))
