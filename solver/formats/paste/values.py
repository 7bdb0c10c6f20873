"""From a board's rows to its cells and its shark."""

from dataclasses import dataclass

from solver.errors import PuzzleError, excerpt
from solver.formats.paste.items import Item
from solver.formats.paste.sheets import EMPTY
from solver.puzzle import CELL_VALUES, SHARK, Puzzle

VALUE = {str(value): value for value in CELL_VALUES}


@dataclass(frozen=True)
class Sharkless:
    """A board that lacks only its shark."""

    n: int
    fish: bytes
    line: int


Board = Puzzle | Sharkless


def values_of(rows: list[Item]) -> bytes:
    values = bytearray()
    for row in rows:
        try:
            values.extend(map(VALUE.__getitem__, row.cells))
        except KeyError as error:
            cell = error.args[0]
            if cell == EMPTY:
                raise PuzzleError("empty-field", line=row.line) from None
            if cell.lstrip("-").replace(".", "", 1).isdigit():
                raise PuzzleError("bad-cell", line=row.line, value=excerpt(cell, 12)) from None
            raise PuzzleError("not-a-row", line=row.line) from None
    return bytes(values)


def board_of(rows: list[Item]) -> Board:
    n, values = len(rows), values_of(rows)
    shark = values.find(SHARK)
    if shark < 0:
        return Sharkless(n, values, rows[0].line)
    if (second := values.find(SHARK, shark + 1)) > 0:
        raise PuzzleError("two-sharks", first=rows[shark // n].line, second=rows[second // n].line)
    return Puzzle.from_values(n, values)
