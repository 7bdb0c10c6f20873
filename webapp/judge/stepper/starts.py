"""A first search that was seen to start somewhere other than at the shark."""

import re
from itertools import permutations
from typing import NamedTuple, cast

from solver.judge.report import Evidence
from solver.puzzle import Cell
from webapp.judge.stepper.building import stepper_data
from webapp.judge.stepper.data import ListChange, StepperData


class FalseStart(NamedTuple):
    """The one cell in a queue as its first search begins, and the line that put it there."""

    cell: Cell
    queue: str
    line: int


def find_false_start(evidence: Evidence) -> FalseStart | None:
    """None also where the search starts at a fish, as that of some right programs does."""
    window, puzzle = evidence.recorded.window, evidence.attempt.puzzle
    if not window or not window.sea or evidence.attempt.hunts_rightly:
        return None
    data = stepper_data(window)
    if data["skipped"] or len(data["rounds"]) < 2:
        return None
    first, second = data["rounds"][:2]
    filled = {change["variable"]: (line, change) for line, change in _splices(data, 0, first + 1)}
    for _line, taking in _splices(data, first + 1, second):
        if taking["length"] or taking["variable"] not in filled:
            continue
        line, filling = filled[taking["variable"]]
        if filling["length"] != 1 or len(filling["insert"]) != 1:
            return None
        text, index = filling["insert"][0]
        if index is None or puzzle.values[index] or _names(text, puzzle.shark, data["offset"]):
            return None
        name = data["variables"][taking["variable"]]["name"]
        return FalseStart(divmod(index, puzzle.n), name, line)
    return None


def _splices(data: StepperData, start: int, end: int) -> list[tuple[int, ListChange]]:
    """The line and the change of each change to a list in these steps."""
    return [
        (step["line"], cast(ListChange, change))
        for step in data["steps"][start:end]
        for change in step.get("changes", [])
        if "insert" in change
    ]


def _names(item: str, cell: Cell, offset: int) -> bool:
    """Whether any two numbers of an item are this cell, in case we took the wrong two for it."""
    numbers = [int(number) - offset for number in re.findall(r"-?[0-9]+", item)][:6]
    return cell in permutations(numbers, 2)
