"""Signs that a log which goes wrong is not one whole run on this board."""

from collections.abc import Sequence
from typing import Literal

from solver.engine.hunts import Hunt, hunt
from solver.puzzle import Cell
from solver.samples import SAMPLES

Doubt = Literal["several-runs", "start-is-missing", "another-sample"]

_FEWEST = 3  # cells that must agree


def doubt_of(cells: Sequence[Cell], right: Hunt) -> Doubt | None:
    due = _cells(right)
    if len(cells) < _FEWEST or cells == due:
        return None
    if due[1:] and cells[: 2 * len(due)] == 2 * due:
        return "several-runs"
    if cells == due[-len(cells) :]:
        return "start-is-missing"
    return "another-sample" if any(cells == _cells(hunt(each)) for each in SAMPLES) else None


def _cells(record: Hunt) -> list[Cell]:
    return [meal.cell for meal in record.meals]
