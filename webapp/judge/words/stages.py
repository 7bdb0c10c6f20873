"""Each stage in words: its name, its rule, and what to check when it fails."""

from typing import NamedTuple

from solver.design.stages import Stage, stage_number
from webapp.core.i18n import N_, _


class StageWords(NamedTuple):
    name: str  # such as "going round bigger fish", for the middle of a sentence
    rule: str
    checks: tuple[str, ...]  # usual causes, as questions: no run has shown them


_STAGES: dict[Stage, StageWords] = {
    "one-fish": StageWords(
        N_("swimming to one fish"),
        N_("The shark moves one cell a second, and the answer is the seconds that it swims."),
        (
            N_("Does it read N and then N rows, and take the 9 as the shark’s row and column?"),
            N_("Do rows and columns stay from 0 to N − 1, and is a distance never negative?"),
            N_("If it has a queue, does it take each cell off, and mark the cells that it adds?"),
            N_("Is only a value from 1 taken for a fish, and not water?"),
            N_("Does it stop once the fish is gone, and print the total of seconds?"),
        ),
    ),
    "no-food": StageWords(
        N_("having nothing to eat"),
        N_("With no smaller fish in the sea, the shark stays where it is and the answer is 0."),
        (
            N_("Does it test that a fish was found before it uses one?"),
            N_("Does it print 0 when there is no meal at all?"),
            N_("Does it leave bigger fish alone?"),
        ),
    ),
    "walls": StageWords(
        N_("going round bigger fish"),
        N_("The shark cannot enter a cell with a bigger fish, so it takes the shortest way round."),
        (
            N_("Does the distance come from a BFS, and not from the row and column differences?"),
            N_("Does the search skip the cells with a bigger fish?"),
            N_("Does it try all four directions, and take the oldest cell of its queue first?"),
        ),
    ),
    "equal": StageWords(
        N_("passing a fish of its own size"),
        N_("The shark swims through a fish of its own size, and does not eat it."),
        (
            N_("Is passing tested with <= and eating with <?"),
            N_("Does the shark start at size 2, and is it still 2 after one meal?"),
        ),
    ),
    "walled-off": StageWords(
        N_("stopping when the food is out of reach"),
        N_("A small fish that the shark cannot reach is no food, and with no food the hunt ends."),
        (
            N_("Does it stop when a search finds no fish, although a small fish is left?"),
            N_("Is a cell that the search never reached left out, whatever its distance holds?"),
        ),
    ),
    "next-meal": StageWords(
        N_("searching again after a meal"),
        N_("The shark eats the nearest fish, and then searches afresh from that fish’s cell."),
        (
            N_("Does it choose the fish with the smallest distance, and remove only that one?"),
            N_("Does each search start with an empty queue and a new table of visited cells?"),
            N_("Does the shark move to the fish, and is the trip added to the total?"),
            N_("Is the 9 cleared, so that the shark can cross the cell where it started?"),
        ),
    ),
    "nearest-by-path": StageWords(
        N_("measuring by the path"),
        N_("The nearest fish has the shortest path, and a fish with no path is passed over."),
        (
            N_("Are fish compared by their BFS distance, and not by how near they look?"),
            N_("Does it go on to the other fish when one is out of reach?"),
        ),
    ),
    "grows": StageWords(
        N_("growing"),
        N_("After two meals the shark is size 3: it eats the 2s and swims through the 3s."),
        (
            N_("Does the count of meals go up by one, and last from one meal to the next?"),
            N_("Does it grow as soon as that count equals its size?"),
            N_("Does the next search use the new size, for passing and for eating?"),
            N_("Does distance still decide between a 1 and a 2?"),
        ),
    ),
    "count-restarts": StageWords(
        N_("counting afresh after growing"),
        N_("Each time the shark grows, it counts from 0 again, up to its new size."),
        (
            N_("Is the count set to 0 when the shark grows?"),
            N_("Is the count compared with the present size, and not with 2?"),
        ),
    ),
    "tie-top": StageWords(
        N_("taking the topmost of tied fish"),
        N_("Of the fish at the same shortest distance, the shark takes the topmost."),
        (
            N_("Does it see every fish at that distance? No order of directions finds the top."),
            N_("Are fish compared by distance, then row, then column, and never by size?"),
            N_("When a better fish is found, are both its row and its column kept?"),
        ),
    ),
    "tie-left": StageWords(
        N_("taking the leftmost of tied fish"),
        N_("If the topmost of the nearest fish share a row, the shark takes the leftmost."),
        (
            N_("When distance and row are equal, does the smaller column win?"),
            N_("Does the comparison hold a column against a column?"),
        ),
    ),
    "wall-opens": StageWords(
        N_("returning for a walled-off fish"),
        N_("Growing opens walls, so a fish that was out of reach can become food."),
        (
            N_("Does each search consider all the fish that are left, even those it missed?"),
            N_("Are the walls worked out again from the present size?"),
        ),
    ),
    "big-shark": StageWords(
        N_("growing past every fish"),
        N_("The shark grows without limit: at size 7 it eats the 6s, and a 9 is never a fish."),
        (
            N_("Is there a 9 in the sea during the hunt? Clear the first, and write no other."),
            N_("Does it go on growing past size 6?"),
            N_("Is an array indexed by the shark’s size large enough?"),
        ),
    ),
    "big-sea": StageWords(
        N_("large seas and long hunts"),
        N_("N goes up to 20, a trip can pass 200 steps, and a hunt can pass 1,500 seconds."),
        (
            N_("Is “infinity” above 400, and is there no cap on the total time?"),
            N_("Do the arrays and the queue hold 20 × 20 cells, and 399 fish?"),
            N_("Do keys and sorts still work when a row, a column or a distance has two digits?"),
            N_("Is a cell marked as it enters the queue, and is there one search for each meal?"),
        ),
    ),
    "mixed": StageWords(
        N_("all the rules together"),
        N_("The samples and random boards add no rule, and mix all of them."),
        (
            N_("Is anything left over from one search to the next?"),
            N_("Does the choice of a fish depend on the order in which fish are found?"),
        ),
    ),
}


def stage_words(stage: Stage) -> StageWords:
    """The stage's words in the reader's language."""
    name, rule, checks = _STAGES[stage]
    return StageWords(_(name), _(rule), tuple(_(check) for check in checks))


def stage_label(stage: Stage) -> str:
    """Such as "Stage 3: going round bigger fish"."""
    name = stage_words(stage).name
    return _("Stage %(number)s: %(name)s", number=stage_number(stage), name=name)


def stages_pass(count: int) -> str:
    """Such as "Stages 1 to 5 pass.", or nothing for a count of 0."""
    if count > 1:
        return _("Stages 1 to %(last)s pass.", last=count)
    return _("Stage 1 passes.") if count else ""


def stage_fails(stage: Stage) -> str:
    """Such as "Stages 1 to 2 pass. Stage 3, going round bigger fish, fails on this board."."""
    number, name = stage_number(stage), stage_words(stage).name
    fails = _("Stage %(number)s, %(name)s, fails on this board.", number=number, name=name)
    return f"{stages_pass(number - 1)} {fails}".lstrip()
