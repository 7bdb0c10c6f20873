"""The first wrong meal in plain words, for logs, mistakes and followed programs alike."""

from typing import NamedTuple

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.formats.trace_codes import Observed
from solver.mistakes.comparing import Parting
from webapp.core.i18n import N_, _
from webapp.core.words.cells import place
from webapp.replay.words.meals import account, fault, steps

_HEADINGS = {
    "outside": N_("Meal %(meal)s is outside the board."),
    "no-fish": N_("At meal %(meal)s it eats where there is no fish."),
    "too-big": N_("At meal %(meal)s it eats a fish that is too big."),
    "same-size": N_("At meal %(meal)s it eats a fish of its own size."),
    "unreachable": N_("At meal %(meal)s it eats a fish that is walled off."),
    "farther": N_("At meal %(meal)s it takes a farther fish."),
    "lower": N_("At meal %(meal)s it breaks a tie wrongly."),
    "further-right": N_("At meal %(meal)s it breaks a tie wrongly."),
    "wrong-time": N_("The trip to meal %(meal)s has the wrong length."),
    "grows-early": N_("After meal %(meal)s it grows too early."),
    "grows-late": N_("After meal %(meal)s it should have grown."),
    "stops-early": N_("It stops early, before meal %(meal)s."),
    "goes-on": N_("Meal %(meal)s comes after the end of the hunt."),
    "hang": N_("It hangs before meal %(meal)s."),
    "stopped": N_("It hangs or is very slow before meal %(meal)s."),
    "crash": N_("It crashes before meal %(meal)s."),
}
_BY_SIZE = ("too-big", "same-size", "unreachable")  # a bigger shark might do these rightly
_AFTER_ALL = {
    "hang": N_("Its meals are right, and then it hangs instead of stopping."),
    "stopped": N_("Its meals are right, and then it hangs or is very slow to stop."),
    "crash": N_("Its meals are right, and then it crashes."),
}
_BEFORE_ANY = {
    "hang": N_("There is nothing to eat, and it hangs instead of stopping."),
    "stopped": N_("There is nothing to eat, and it hangs or is very slow to stop."),
    "crash": N_("There is nothing to eat, and it crashes."),
}


class Telling(NamedTuple):
    heading: str
    sentences: list[str]


def telling(parting: Parting | None, right: Hunt, wrong: Hunt, has_size: bool = True) -> Telling:
    """Where a wrong hunt goes wrong. Without a parting, the fault comes after its meals.

    Without `has_size`, the wrong shark's size was not seen, and nothing is said of it.
    """
    if parting is None and wrong.ending == "cut" and len(wrong.meals) < len(right.meals):
        heading = _(
            "It does not take meal %(meal)s as one trip to one fish.", meal=len(wrong.meals) + 1
        )
        return Telling(heading, [account(snapshots(right).scene(len(wrong.meals))).sentence])
    if parting is None:
        endings = _AFTER_ALL if right.meals else _BEFORE_ANY
        usual = N_("Its meals are right, so look at how it comes to the number that it prints.")
        heading = _(endings.get(wrong.ending, usual))
        return Telling(heading, [account(snapshots(right).scene(len(right.meals))).sentence])
    breaks_off = not parting.wrong and wrong.ending in _AFTER_ALL
    kind = parting.wrong and parting.search.fault(parting.wrong.cell)
    if kind in _BY_SIZE and not has_size and parting.number > 1:
        return _of_unknown_size(parting)
    key = wrong.ending if breaks_off else kind if kind in _BY_SIZE else parting.reason
    return Telling(_(_HEADINGS[str(key)], meal=parting.number), _sentences(parting, has_size))


def _of_unknown_size(parting: Parting) -> Telling:
    assert parting.wrong
    scene, cell = parting.search.scene, parting.wrong.cell
    heading = _("At meal %(meal)s it eats a fish that the right shark cannot.", meal=parting.number)
    either = _(
        "It takes %(cell)s. Either it has grown too early, or it compares sizes wrongly. For the "
        "right shark, of size %(size)s:",
        cell=place(cell),
        size=scene.size,
    )
    return Telling(heading, [either, fault(parting.search, cell) or "", account(scene).sentence])


def _sentences(parting: Parting, has_size: bool) -> list[str]:
    scene, due, taken = parting.search.scene, parting.right, parting.wrong
    rightly = account(scene).sentence
    if not taken:
        return [rightly]
    if why := fault(parting.search, taken.cell):
        takes = N_("This shark, of size %(size)s, takes %(cell)s.")
        takes = takes if has_size else N_("This shark takes %(cell)s.")
        return [_(takes, size=scene.size, cell=place(taken.cell)), why, rightly]
    assert due
    if parting.reason == "wrong-time":
        sentence = _(
            "The right shark sets off at %(start)s s and reaches %(cell)s in %(steps)s, at "
            "%(time)s s. This one arrives at %(got)s s.",
            start=due.departure,
            cell=place(due.cell),
            steps=steps(due.distance),
            time=due.time,
            got=taken.time,
        )
        return [sentence]
    facts = {
        "cell": place(due.cell),
        "eaten": scene.eaten + 1,
        "size": scene.size,
        "due": due.size,
        "got": taken.size,
    }
    if due.grew:
        return [
            _(
                "With the fish at %(cell)s, the right shark has eaten %(eaten)s at size %(size)s, "
                "so it grows to %(due)s. This one is size %(got)s.",
                **facts,
            )
        ]
    return [
        _(
            "With the fish at %(cell)s, the right shark has eaten only %(eaten)s at size "
            "%(size)s, so it stays that size. This one is size %(got)s.",
            **facts,
        )
    ]


def of_trace(parting: Parting | None, right: Hunt, wrong: Hunt, observed: Observed) -> Telling:
    """Where a recorded hunt goes wrong. A size or a time that was not seen is not judged."""
    has_size = observed.has_size
    if parting and parting.number > 1:
        has_size = observed.meals[parting.number - 2].size is not None
    told = telling(parting, right, wrong, has_size)
    if not parting and not observed.ending and any(meal.time is None for meal in observed.meals):
        heading = _(
            "It eats the right fish in the right order. Look at how it comes to the number that it "
            "prints."
        )
        return told._replace(heading=heading)
    return told
