"""The next board of a quiz, made to order around the rule that was missed."""

from solver.debugging.mistakes import BY_ID
from solver.design.making import Making
from solver.design.orders import Order, facts
from solver.design.traits import Trait
from solver.formats.codes import encode
from solver.puzzle import Puzzle
from solver.replay.full_search import Fault

_SMALLEST, _LARGEST = 3, 10
# For each wrong pick: a trait that brings its rule into play, and a mistake that breaks the rule.
_DRILLS: dict[Fault | None, tuple[Trait, str]] = {
    "lower": ("tie", "left-first"),
    "further-right": ("tie", "right-first"),
    "farther": ("detour", "manhattan-reachable"),
    "unreachable": ("opens-wall", "manhattan"),
    "too-big": ("detour", "manhattan"),
    "same-size": ("passes-equal", "eats-equal"),
}


def next_board(puzzle: Puzzle, weakness: Fault | None, harder: bool) -> Puzzle:
    """A harder one is a larger sea in which the shark grows more. With no miss, it drills ties."""
    way = 1 if harder else -1
    n = min(max(puzzle.n + way, _SMALLEST), _LARGEST)
    size = min(max(facts(puzzle).size + way, 3), n, 7)
    trait, mistake = _DRILLS.get(weakness, ("tie", "bfs-order"))
    order = Order(n, size=size, has=[trait], catches=[BY_ID[mistake]])
    return Making(order, encode(puzzle)).finished().result()
