"""A challenge as its page, its script and its JSON need it."""

from collections.abc import Iterable

from solver.challenge import Challenge
from solver.engine.rules import grow
from solver.puzzle import SHARK, Cell
from solver.replay.marks import Look, plain_look


def challenge_looks(challenge: Challenge) -> list[Look]:
    """Returns the board without the tray's pieces."""
    shark = Look(shark=challenge.size)
    return [
        shark if value == SHARK else plain_look(value, challenge.size) for value in challenge.values
    ]


def growth_of(challenge: Challenge) -> list[tuple[int, int]]:
    """Returns the shark's size and eaten count at the start, and after each number of meals."""
    found = [(challenge.size, challenge.eaten)]
    for _meal in range(challenge.n**2 - len(challenge.water) + len(challenge.tray)):
        size, eaten = found[-1]
        found.append(grow(size, eaten + 1))
    return found


def indexes(cells: Iterable[Cell], n: int) -> list[int]:
    """Returns each cell's index, counted row by row, which is how the scripts name it."""
    return [row * n + col for row, col in cells]
