"""A challenge as its page, its script and its JSON need it."""

from collections.abc import Iterable
from typing import Any

from solver.challenge import Challenge, Goal
from solver.puzzle import SHARK, Cell
from solver.replay.marks import Look, plain_look


def challenge_looks(challenge: Challenge) -> list[Look]:
    """Returns the board without the tray's pieces."""
    shark = Look(shark=challenge.size)
    return [
        shark if value == SHARK else plain_look(value, challenge.size) for value in challenge.values
    ]


def goal_json(goal: Goal) -> dict[str, Any]:
    """Returns the parts that the goal has, with cells as [row, column]."""
    parts = {
        "order": goal.order or None,
        "spared": goal.spared or None,
        "eaten": goal.eaten,
        "seconds": goal.seconds,
    }
    return {name: part for name, part in parts.items() if part is not None}


def indexes(cells: Iterable[Cell], n: int) -> list[int]:
    """Returns each cell's index, counted row by row, which is how the scripts name it."""
    return [row * n + col for row, col in cells]
