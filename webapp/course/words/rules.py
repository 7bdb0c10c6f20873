"""The rules in our own words, each with a board that shows it."""

from typing import NamedTuple

from solver.puzzle import Puzzle
from webapp.core.i18n import N_, _


class Lesson(NamedTuple):
    puzzle: Puzzle
    name: str
    text: str


_LESSONS = [
    (
        "900/000/001",
        N_("One cell a second"),
        N_(
            "The baby shark starts at size 2. Each second it moves one cell up, down, left or "
            "right. Eating takes no time and leaves the cell empty."
        ),
    ),
    (
        "931/030/000",
        N_("Bigger fish are walls"),
        N_("The shark cannot enter the cell of a fish bigger than itself. It has to swim around."),
    ),
    (
        "921/333/000",
        N_("Equal fish let it pass"),
        N_(
            "It eats only smaller fish. It swims through a fish of its own size, which stays where "
            "it is."
        ),
    ),
    (
        "931/030/010",
        N_("The nearest fish first"),
        N_(
            "It goes for the edible fish with the shortest path. Detours count: the fish that "
            "looks closer may be farther."
        ),
    ),
    (
        "001/019/010",
        N_("Then the topmost"),
        N_("When several are equally near, it takes the one in the highest row."),
    ),
    (
        "101/090/000",
        N_("Then the leftmost"),
        N_("When those share a row too, it takes the one furthest to the left."),
    ),
    (
        "911/002/322",
        N_("It grows as it eats"),
        N_(
            "After as many fish as its size, it grows by 1 and the count starts again from 0. Its "
            "size has no cap."
        ),
    ),
    (
        "191/333/000",
        N_("The start is plain water"),
        N_(
            "The 9 in the input only marks where the shark begins. It is no fish, and the shark "
            "may cross that cell again."
        ),
    ),
    (
        "913/033/331",
        N_("It calls its mother"),
        N_(
            "When it can reach no edible fish, it calls the mother shark. The answer is the "
            "seconds spent until then."
        ),
    ),
]


def lessons() -> list[Lesson]:
    return [Lesson(Puzzle.from_picture(rows), _(name), _(text)) for rows, name, text in _LESSONS]
