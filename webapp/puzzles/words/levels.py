"""Each level's name and idea, and the names of the difficulties."""

from typing import NamedTuple

from solver.challenge import Challenge
from solver.play.levels import LEVELS
from webapp.core.i18n import N_, _

_WORDS = {
    "wall": (N_("A wall"), N_("The shark cannot pass a fish that is bigger than itself.")),
    "nearest": (N_("Nearest first"), N_("The shark always goes for the nearest fish.")),
    "detour": (N_("The long way round"), N_("Nearest means the fewest steps, round any walls.")),
    "higher": (N_("Just as near"), N_("Of two fish that are just as near, it takes the higher.")),
    "further-left": (
        N_("Side by side"),
        N_("Of two fish just as near and just as high, it takes the left one."),
    ),
    "growing": (N_("Growing up"), N_("After two meals the shark is size 3, and can eat a 2.")),
    "hungry": (N_("Stay hungry"), N_("A shark that does not grow leaves the 2s alone.")),
    "bait": (N_("Bait"), N_("A small fish draws the shark to where you want it.")),
    "equal": (N_("Straight through"), N_("The shark swims through a fish of its own size.")),
    "counting": (N_("A small appetite"), N_("Here only the number of meals matters.")),
    "clock": (N_("On the clock"), N_("Each step takes one second.")),
    "door": (N_("A door"), N_("A 3 is a wall only until the shark has grown to size 3.")),
    "key": (N_("The key"), N_("Where the shark grows decides what is nearest afterwards.")),
    "two-walls": (N_("Two walls"), N_("Get the first meal right, and then the second.")),
    "wall-and-shark": (N_("Safety first"), N_("Protect the heart, and then find the start.")),
    "backwards": (N_("A step aside"), N_("Bait can turn a longer trip into a tie.")),
    "two-ties": (N_("Two ties"), N_("The bait itself may have to win a tie.")),
    "meal-by-meal": (N_("Meal by meal"), N_("Count again from each fish that is eaten.")),
    "ajar": (N_("Ajar"), N_("Make a way longer without closing it.")),
    "in-time": (N_("Just in time"), N_("The shark has to be big enough when the 2’s turn comes.")),
    "three-walls": (N_("Three walls"), N_("A corner takes two walls to close.")),
    "two-jobs": (N_("Two jobs"), N_("One wall can protect a fish and lengthen a way at once.")),
    "big-sea": (N_("A bigger sea"), N_("Begin with the walls that you are sure of.")),
    "grand-tour": (
        N_("The grand tour"),
        N_("Three times it turns the wrong way, and each takes one wall."),
    ),
}
_DIFFICULTIES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


class Level(NamedTuple):
    number: int  # from 1
    name: str
    idea: str
    challenge: Challenge


def levels() -> list[Level]:
    """Returns every level, in the reader's language."""
    return [
        Level(number, _(_WORDS[name][0]), _(_WORDS[name][1]), challenge)
        for number, (name, challenge) in enumerate(LEVELS.items(), 1)
    ]


def level_of(challenge: Challenge) -> Level | None:
    return next((level for level in levels() if level.challenge == challenge), None)


def difficulties() -> dict[str, str]:
    return {difficulty: _(name) for difficulty, name in _DIFFICULTIES.items()}
