"""How the stepper shows a variable: as text, as a grid on the board, or as a list of cells."""

from collections.abc import Sequence

from solver.judge.recording.seas import Layout
from solver.judge.recording.spins import length_of
from solver.judge.recording.tape import numbers_in
from solver.puzzle import Cell
from webapp.judge.stepper.data import Change, Kind

_MOST_LETTERS = 120

Paths = tuple[str, ...]  # where an item keeps its row and column, or its flat index


def text_of(value: object, depth: int = 3) -> str:
    """A short text such as "3", "(1, 2)" or "{r: 1, c: 2}"."""
    if not isinstance(value, list | dict):
        return "" if value is None else _short(str(value))
    if depth == 0:
        return "…"
    if isinstance(value, list):
        text = "(" + ", ".join(text_of(item, depth - 1) for item in value[:_MOST_LETTERS]) + ")"
    else:
        fields = (
            f"{name}: {text_of(item, depth - 1)}"
            for name, item in value.items()
            if item is not None
        )
        text = "{" + ", ".join(fields) + "}"
    return _short(text)


def _short(text: str) -> str:
    """The start of a text, without the lone surrogates that JSON allows and UTF-8 does not."""
    start = text[:_MOST_LETTERS].encode(errors="replace").decode()
    return start if len(text) <= _MOST_LETTERS else start + "…"


def items_of(value: object) -> list[object]:
    """The items of a list, without the note that ends a clipped one."""
    if not isinstance(value, list):
        return []
    is_clipped = bool(value) and isinstance(value[-1], dict) and "..." in value[-1]
    return value[:-1] if is_clipped else value


class TextDisplay:
    """A number, a struct or a small tuple."""

    kind: Kind = "text"

    def __init__(self, variable: int) -> None:
        self.variable, self.text = variable, ""

    def change_to(self, value: object) -> Change | None:
        """What turns the last value into this one, or None if they look the same."""
        old, self.text = self.text, text_of(value)
        return None if old == self.text else {"variable": self.variable, "text": self.text}


class GridDisplay:
    """An array with an item for each cell."""

    kind: Kind = "grid"

    def __init__(self, variable: int, layout: Layout) -> None:
        self.variable, self.layout = variable, layout
        self.cells: list[int | bool | str | None] = [None] * layout.n**2

    def change_to(self, value: object) -> Change | None:
        """What turns the last value into this one, or None if they look the same."""
        old = self.cells
        self.cells = [_in_cell(item) for item in self._items(value)]
        cells = [(at, item) for at, item in enumerate(self.cells) if item != old[at]]
        return {"variable": self.variable, "cells": cells} if cells else None

    def _items(self, value: object) -> list[object]:
        """The item for each cell. A grid that is being read row by row lacks its last rows."""
        n, offset = self.layout.n, self.layout.offset
        if self.layout.width is None and isinstance(value, list):
            padding = [None] * (n + offset)
            rows = [row if isinstance(row, list) else [] for row in (value + padding)[: n + offset]]
            value = [row + padding for row in rows]
        return self.layout.cells(value) or [None] * n**2


def _in_cell(item: object) -> int | bool | str | None:
    if item is None or (isinstance(item, int) and abs(item) < 2**53):
        return item
    return text_of(item)


class ListDisplay:
    """A queue, a heap, a list or a set."""

    kind: Kind = "list"

    def __init__(self, variable: int, layout: Layout, paths: Paths, is_fixed: bool) -> None:
        self.variable, self.layout, self.paths, self.is_fixed = variable, layout, paths, is_fixed
        self.items: list[object] = []
        self.length: int | None = None

    def change_to(self, value: object) -> Change | None:
        """What turns the last value into this one, or None if they look the same."""
        old, new, length = self.items, items_of(value), length_of(value)
        if self.is_fixed:  # the unused end of an array is all zeros
            new = list(new)
            while new and not any(numbers_in(new[-1]).values()):
                new.pop()
            length = len(new)
        if (old, self.length) == (new, length):
            return None
        self.items, self.length = new, length
        front = _shared(old, new)
        back = _shared(old[front:][::-1], new[front:][::-1])
        return {
            "variable": self.variable,
            "at": front,
            "remove": len(old) - front - back,
            "insert": [(text_of(item), self._cell(item)) for item in new[front : len(new) - back]],
            "length": length,
        }

    def _cell(self, item: object) -> int | None:
        cell = cell_at(numbers_in(item), self.paths, self.layout)
        return None if cell is None else cell[0] * self.layout.n + cell[1]


Display = TextDisplay | GridDisplay | ListDisplay


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items the two have in common at their start."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def cell_at(numbers: dict[str, int], paths: Paths, layout: Layout) -> Cell | None:
    """The cell that an item names by the numbers at these paths, if it is on the board."""
    if not paths or not all(path in numbers for path in paths):
        return None
    if len(paths) == 2:
        layout = layout._replace(width=None)
    cell = layout.cell([numbers[path] for path in paths])
    return cell if cell and all(0 <= index < layout.n for index in cell) else None
