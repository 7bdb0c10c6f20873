"""What a cell is called: by a screen reader, and in a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from solver.puzzle import Cell
from solver.replay.marks import Look
from webapp.core.i18n import N_, _

_counting = ContextVar("counting", default=(0, False))

_MARKS = {
    "blocked": N_("too big to pass"),
    "equal": N_("same size: passable"),
    "edible": N_("edible"),
    "tied": N_("tied for nearest"),
    "chosen": N_("chosen"),
    "walled": N_("walled off"),
    "mistaken": N_("wrong pick"),
    "ahead": N_("path ahead"),
    "swum": N_("path swum"),
    "uneaten": N_("never eaten"),
    "eaten": N_("a fish was eaten here"),
    "met": N_("with its mother"),
    "over": N_("passing through a fish"),
}


def mark_name(mark: str) -> str:
    return _(_MARKS[mark])


def cell_name(look: Look) -> str:
    """Returns what a screen reader says of a cell: its contents and then its marks."""
    if look.shark:
        parts = [_("shark of size %(size)s", size=look.shark)]
        if look.fish:
            parts.append(mark_name("over"))
        if look.has_mother:
            parts.append(mark_name("met"))
    else:
        parts = [_("fish of size %(size)s", size=look.fish) if look.fish else _("water")]
    parts += [mark_name(mark) for mark in (look.status, look.role) if mark]
    if look.ahead or look.swum:
        parts.append(mark_name("ahead" if look.ahead else "swum"))
    if look.number:
        return ", ".join([*parts, str(look.number)])
    return ", ".join(parts) + (distance_suffix(look.note) if look.note else "")


def distance_suffix(distance: object) -> str:
    return ", " + _("distance %(distance)s", distance=distance)


def place(cell: Cell) -> str:
    """Returns the cell as (row, column), or as the log under `counted` would write it."""
    base, column_first = _counting.get()
    first, second = cell[::-1] if column_first else cell
    return f"({first + base}, {second + base})"


@contextmanager
def counted(base: int, column_first: bool) -> Iterator[None]:
    """Makes `place` name cells as someone's log names them, inside a `with` block."""
    token = _counting.set((base, column_first))
    try:
        yield
    finally:
        _counting.reset(token)
