"""Why the shark eats what it eats, and why it stops."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.engine.hunts import Meal
from solver.puzzle import BIGGEST_FISH, WATER, Cell
from solver.replay.full_search import FullSearch
from solver.replay.timeline import Scene
from webapp.core.i18n import N_, _, ngettext
from webapp.core.words.cells import place

_LISTED = 4

_RULES = {
    "only": N_("Only fish"),
    "nearest": N_("Nearest"),
    "topmost": N_("Topmost"),
    "leftmost": N_("Leftmost"),
}
# Each says where the trip starts, since it stays on show while the shark swims.
_REASONS = {
    "only": N_(
        "%(cell)s is the only fish that the shark can reach and eat, %(steps)s from %(start)s."
    ),
    "nearest": N_("%(cell)s is the nearest edible fish, %(steps)s from %(start)s."),
    "topmost": N_(
        "%(count)s edible fish are %(steps)s from %(start)s: %(tied)s. The topmost of them is "
        "%(cell)s."
    ),
    "leftmost": N_(
        "%(count)s edible fish are %(steps)s from %(start)s: %(tied)s. None of them is higher "
        "than %(cell)s, and it is the leftmost of those in its row."
    ),
}
_ENDINGS = {
    "empty": N_("The sea is empty, so the shark calls its mother at %(time)s s."),
    "too-big": N_(
        "What is left is too big to eat: no fish is smaller than size %(size)s. The shark calls "
        "its mother at %(time)s s."
    ),
    "walled-off": N_(
        "The edible fish that are left are walled off by bigger ones: %(cells)s. The shark calls "
        "its mother at %(time)s s."
    ),
    "gave-up": N_("The program stops at %(time)s s, though an edible fish is in reach."),
    "hang": N_("From here the program loops for ever and prints nothing."),
    "stopped": N_("Here the program exceeded a limit, and was stopped."),
    "crash": N_("Here the program crashes."),
    "cut": N_("The replay of this shark stops here."),
}
_FAULTS = {
    "outside": N_("%(pick)s is outside the board."),
    "no-fish": N_("There is no fish at %(pick)s at this point."),
    "too-big": N_(
        "The fish at %(pick)s is too big: it is size %(fish)s and the shark is %(size)s."
    ),
    "same-size": N_(
        "The fish at %(pick)s is too big to eat: it is size %(fish)s, the same as the shark, which "
        "can only swim through it."
    ),
    "unreachable": N_("The fish at %(pick)s is unreachable: bigger fish block every way to it."),
    "farther": N_(
        "The fish at %(pick)s is farther: %(steps)s away, while the nearest is %(best)s."
    ),
    "lower": N_("The fish at %(pick)s is just as near, but lower than another. The topmost wins."),
    "further-right": N_(
        "The fish at %(pick)s is just as near and as high, but further right than another. The "
        "leftmost wins."
    ),
}


def steps(count: int) -> str:
    return ngettext("%(num)s step", "%(num)s steps", count)


def places(cells: Sequence[Cell]) -> str:
    """Returns the first few cells as a list in words, with a count of the others."""
    listed = ", ".join(map(place, cells[:_LISTED]))
    if len(cells) <= _LISTED:
        return listed
    return _("%(cells)s and %(count)s more", cells=listed, count=len(cells) - _LISTED)


def reason(meal: Meal, start: Cell) -> str:
    """Returns one sentence that names the deciding rule."""
    return _(
        _REASONS[meal.rule],
        cell=place(meal.cell),
        start=place(start),
        steps=steps(meal.distance),
        count=len(meal.tied),
        tied=places(meal.tied),
    )


def ending(scene: Scene) -> str:
    """Returns the sentence on why the hunt ends in this scene."""
    edible = [
        divmod(at, scene.n) for at, fish in enumerate(scene.fish) if WATER < fish < scene.size
    ]
    return _(
        _ENDINGS[scene.hunt.ending], time=scene.departure, size=scene.size, cells=places(edible)
    )


class Account(NamedTuple):
    heading: str
    sentence: str


def account(scene: Scene, mistaken: bool = False) -> Account:
    """Returns a heading and a sentence on the next meal, or on the end."""
    meal = scene.meal
    if meal is None:
        return Account(_("Hangs") if scene.hunt.ending == "hang" else _("The end"), ending(scene))
    if not mistaken:
        return Account(_(_RULES[meal.rule]), reason(meal, scene.start))
    facts = {"cell": place(meal.cell), "steps": steps(meal.distance)}
    if meal.jumps:
        jump = _("It takes %(cell)s and counts %(steps)s, with no such path.", **facts)
        return Account(_("Jump"), jump)
    trip = _("It takes %(cell)s, %(steps)s from %(start)s.", start=place(scene.start), **facts)
    return Account(_("Next"), trip)


def growth(scene: Scene) -> str:
    """Returns what the shark's growth means for this trip, or nothing."""
    size = scene.size
    if scene.meal and (doors := scene.doors()):
        return ngettext(
            "Now size %(size)s, it can pass the %(size)s at %(doors)s, which opens the way to "
            "%(cell)s.",
            "Now size %(size)s, it can pass the %(size)ss at %(doors)s, which opens the way to "
            "%(cell)s.",
            len(doors),
            size=size,
            doors=places(doors),
            cell=place(scene.meal.cell),
        )
    if not scene.has_grown:
        return ""
    if size <= BIGGEST_FISH and size in scene.fish:
        return _("Now size %(size)s, it can pass fish of size %(size)s.", size=size)
    return _("It has grown to size %(size)s.", size=size)


def narration(scene: Scene, mistaken: bool = False) -> Account:
    """Returns the account as a replay tells it, led by the right shark's growth."""
    heading, sentence = account(scene, mistaken)
    return Account(heading, sentence if mistaken else f"{growth(scene)} {sentence}".lstrip())


def fault(search: FullSearch, pick: Cell) -> str | None:
    """Returns the sentence on why `pick` is not the next meal, or None if it is."""
    kind = search.fault(pick)
    if kind is None:
        return None
    return _(
        _FAULTS[kind],
        pick=place(pick),
        fish=0 if kind == "outside" else search.scene.fish_at(pick),
        size=search.scene.size,
        steps=steps(search.distances.get(pick, 0)),
        best=steps(search.nearest_food_distance),
    )


def meal_row(meal: Meal) -> list[int | str]:
    """Returns the columns of the meal log that follow the meal's number."""
    growth = f"▲ {meal.size}" if meal.grew else ""
    return [place(meal.cell), meal.fish, f"+{meal.distance}", meal.time, growth]


def rule_behind(wrong_pick: str | None) -> str:
    """Returns the name of the rule that a wrong pick broke, for the quiz to drill."""
    rules = {
        "lower": _("the topmost of tied fish"),
        "further-right": _("the leftmost of tied fish"),
        "farther": _("the shortest path"),
        "unreachable": _("fish that are walled off"),
        "too-big": _("bigger fish as walls"),
        "same-size": _("fish of the shark’s own size"),
    }
    return rules.get(wrong_pick or "") or _("ties")
