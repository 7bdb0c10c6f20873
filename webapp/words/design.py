"""A board's traits, and how far one is from an order."""

from solver.design.orders import Order, facts
from solver.puzzle import Puzzle
from webapp.words.i18n import _
from webapp.words.mistakes import advice


def trait_names() -> dict[str, str]:
    return {
        "passes-equal": _("Passes an equal fish"),
        "detour": _("Detour"),
        "opens-wall": _("A wall opens"),
        "ends-walled-off": _("Ends walled off"),
    }


def tie(count: int) -> str:
    return _("%(count)s-way tie", count=count)


def shortfall(order: Order, puzzle: Puzzle) -> str:
    """What keeps a board from meeting an order; empty if nothing does."""
    seen, names = facts(puzzle), trait_names()
    numbers = [
        (
            order.answer,
            seen.answer,
            _("its answer is %(seen)s, not %(wanted)s", seen=seen.answer, wanted=order.answer),
        ),
        (
            order.tie,
            seen.tie,
            _("its widest tie is %(seen)s, not %(wanted)s", seen=seen.tie, wanted=order.tie),
        ),
        (
            order.size,
            seen.size,
            _("its final size is %(seen)s, not %(wanted)s", seen=seen.size, wanted=order.size),
        ),
    ]
    parts = [words for wanted, found, words in numbers if wanted not in (None, found)]
    parts += [
        _("it lacks “%(name)s”", name=names.get(t) or tie(2)) for t in order.missing_traits(puzzle)
    ]
    parts += [
        _("it does not catch “%(name)s”", name=advice(m.id).name)
        for m in order.missed_mistakes(puzzle)
    ]
    return (
        _("No such board was found. Of the nearest, %(parts)s.", parts="; ".join(parts))
        if parts
        else ""
    )
