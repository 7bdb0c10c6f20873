"""What a screen reader calls a cell."""

from solver.puzzle import SHARK, Cell
from solver.replay.marks import Look
from webapp.words.i18n import N_, _

_MARKS = {
    "blocked": N_("too big to pass"),
    "equal": N_("same size: passable"),
    "edible": N_("edible"),
    "tied": N_("tied for nearest"),
    "chosen": N_("chosen"),
    "walled": N_("walled off"),
    "ahead": N_("path ahead"),
    "swum": N_("path swum"),
    "uneaten": N_("never eaten"),
    "over": N_("passing through a fish"),
}


def mark_name(mark: str) -> str:
    return _(_MARKS[mark])


def cell_name(look: Look) -> str:
    if look.value == SHARK:
        parts = [_("shark of size %(size)s", size=look.size)]
    else:
        parts = [_("fish of size %(size)s", size=look.value) if look.value else _("water")]
    kinds = [mark.partition("-")[0] for mark in look.marks.split()]
    name = ", ".join(parts + [mark_name(kind) for kind in kinds if kind in _MARKS])
    if "order" in kinds:
        return f"{name}, {look.note}"
    return name + distance_suffix(look.note) if look.note else name


def distance_suffix(distance: object) -> str:
    return ", " + _("distance %(distance)s", distance=distance)


def place(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"
