"""For each catalogued mistake: its name, what the program does, and how to fix it."""

from typing import NamedTuple

from webapp.core.i18n import N_, _


class Advice(NamedTuple):
    name: str
    cause: str
    fix: str


_ADVICE = {
    "eats-itself": (
        N_("The shark eats itself"),
        N_(
            "The shark stays on the board as a 9. From size 10 that 9 is its own nearest fish, at "
            "distance 0, so the loop never ends."
        ),
        N_(
            "Keep the shark’s position in variables alone: set its cell to 0 as you read the "
            "input, and do not write a 9 into the sea after a meal."
        ),
    ),
    "eats-start": (
        N_("The start cell gets eaten"),
        N_(
            "The 9 is left on the start cell. The shark swims through it, and from size 10 eats it "
            "as a fish."
        ),
        N_("Set the start cell to 0 as you read the input."),
    ),
    "start-blocks": (
        N_("The start cell blocks the way"),
        N_(
            "The 9 is left on the start cell, where it acts as a fish of size 9 that the shark "
            "cannot pass."
        ),
        N_("Set the start cell to 0 as you read the input."),
    ),
    "bfs-order": (
        N_("The first fish that BFS meets"),
        N_(
            "The program trusts its order of directions to break ties. No order does: at the same "
            "distance, a lower fish can leave the queue before a higher one."
        ),
        N_(
            "Collect every edible fish at the winning distance, then take the smallest (row, "
            "column)."
        ),
    ),
    "left-first": (
        N_("Column before row"),
        N_("Ties go to the leftmost fish first and the topmost second. It is the other way round."),
        N_("Compare (distance, row, column), and check which of x and y is your row."),
    ),
    "right-first": (
        N_("The rightmost fish first"),
        N_("Of the tied fish in the top row, the program takes the rightmost. The leftmost wins."),
        N_("Compare (distance, row, column), smallest first. Look for a > that should be a <."),
    ),
    "bottom-first": (
        N_("The lowest fish first"),
        N_(
            "Of the tied fish, the program takes the lowest. The topmost wins, and row 0 is the "
            "top."
        ),
        N_("Compare (distance, row, column), smallest first. Look for a > that should be a <."),
    ),
    "last-tied": (
        N_("The last tied fish"),
        N_("Each tied fish replaces the one before it, so the lowest and rightmost is eaten."),
        N_("When you scan the board, replace the best fish only with a strictly nearer one."),
    ),
    "smaller-first": (
        N_("The smaller fish first"),
        N_("Ties go to the smaller fish. Among edible fish, size does not matter."),
        N_("Leave the fish’s size out of the sort key: compare (distance, row, column)."),
    ),
    "manhattan": (
        N_("Distance through walls"),
        N_(
            "Distance is the row difference plus the column difference, as if bigger fish were not "
            "in the way."
        ),
        N_("Measure distance with a BFS that does not enter bigger fish."),
    ),
    "manhattan-reachable": (
        N_("BFS finds, a formula measures"),
        N_(
            "BFS finds the fish in reach, but they are ranked and timed by row plus column "
            "difference, which ignores detours."
        ),
        N_("Keep the distance that BFS counted, and use it both to choose and to add to the time."),
    ),
    "waits-for-unreachable": (
        N_("Waiting for a fish out of reach"),
        N_("The loop runs while any smaller fish is left, even one that is walled off."),
        N_("Stop as soon as a search finds no fish, whatever is left on the board."),
    ),
    "stops-at-unreachable": (
        N_("Giving up too early"),
        N_("The hunt ends as soon as one edible fish is walled off, though others are in reach."),
        N_("Skip a fish that cannot be reached. Stop only when none can."),
    ),
    "forgets-unreachable": (
        N_("A walled-off fish is forgotten"),
        N_(
            "A fish that cannot be reached is dropped for good, though growing may open the way to "
            "it."
        ),
        N_(
            "Search the whole board afresh after every meal, and remove only the fish that was "
            "eaten."
        ),
    ),
    "count-not-reset": (
        N_("The eaten count is not reset"),
        N_("The count carries on after the shark grows, so it then grows with every meal."),
        N_("Set the eaten count to 0 whenever the size goes up."),
    ),
    "size-cap": (
        N_("The shark stops growing at 6"),
        N_("Fish go up to size 6, but the shark has no limit. It needs size 7 to eat a 6."),
        N_("Let the shark grow whenever it has eaten as many fish as its size."),
    ),
    "equal-blocks": (
        N_("Equal fish block the way"),
        N_("A fish of the shark’s own size is treated as a wall. The shark can swim through it."),
        N_("Enter a cell when fish <= size; eat it when 0 < fish < size."),
    ),
    "eats-equal": (
        N_("Equal fish get eaten"),
        N_("The shark eats a fish of its own size. It may only swim through it."),
        N_("Enter a cell when fish <= size; eat it when 0 < fish < size."),
    ),
    "eats-water": (
        N_("Water counts as a fish"),
        N_(
            "An empty cell, 0, is smaller than the shark, so it is eaten, and there is always "
            "another."
        ),
        N_(
            "A cell is food only when 0 < fish < size. If you have that, check that your BFS marks "
            "cells as visited: one that does not hangs on the same boards."
        ),
    ),
    "time-cap": (
        N_("Time is capped at N²"),
        N_(
            "The hunt stops once the time reaches N². The shark crosses the same cells many times, "
            "so it can take longer."
        ),
        N_("Put no limit on the time: loop until a search finds no fish."),
    ),
    "small-infinity": (
        N_("Infinity is too small"),
        N_(
            "The best distance starts at a small number such as 50, so a fish farther away is "
            "never seen. A winding trip on 20×20 can pass 200 steps."
        ),
        N_("Start the best distance above N², or use a flag for “none found”."),
    ),
}

_DIRECTIONS = {"U": N_("up"), "L": N_("left"), "R": N_("right"), "D": N_("down")}


def advice(mistake_id: str) -> Advice:
    return Advice(*(_(message) for message in _ADVICE[mistake_id]))


def directions(order: str) -> str:
    return ", ".join(_(_DIRECTIONS[initial]) for initial in order)


def likeness(is_named: bool, was_followed: bool) -> str:
    """How much the runs show of a mistake in the catalogue."""
    if not is_named:
        return _(
            "Only a hint: it fails on the same boards as this mistake, but in another way. Look at "
            "the same part of your code."
        )
    if not was_followed:
        return _("A suspect: its outputs match this known mistake, but its shark was not seen.")
    return _("On every board tried, it behaves like this known mistake:")
