"""A board's traits, and how far one is from an order."""

from solver.design.orders import Order, facts
from solver.puzzle import Puzzle
from webapp.core.i18n import N_, _
from webapp.replay.words.mistakes import advice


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
    """Returns a sentence on what keeps a board from meeting an order, or "" if nothing does."""
    seen, names = facts(puzzle), trait_names()
    numbers = [
        (order.answer, seen.answer, N_("its answer is %(seen)s, not %(wanted)s")),
        (order.tie, seen.tie, N_("its widest tie is %(seen)s, not %(wanted)s")),
        (order.size, seen.size, N_("its final size is %(seen)s, not %(wanted)s")),
    ]
    parts = []
    for wanted, found, message in numbers:
        if wanted not in (None, found):
            parts.append(_(message, seen=found, wanted=wanted))
    for trait in order.missing_traits(puzzle):
        parts.append(_("it lacks “%(name)s”", name=names.get(trait) or tie(2)))
    for mistake in order.missed_mistakes(puzzle):
        parts.append(_("it does not catch “%(name)s”", name=advice(mistake.id).name))
    if not parts:
        return ""
    return _("No such board was found. Of the nearest, %(parts)s.", parts="; ".join(parts))
