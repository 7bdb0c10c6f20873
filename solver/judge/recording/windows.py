"""The steps of a run that lie around its fault, which is all of the run that a stepper shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from solver.judge.recording.meals import Meals
from solver.judge.recording.outline import Outline
from solver.judge.recording.seas import SeaArray
from solver.judge.recording.spins import Spin
from solver.judge.recording.tape import Tape
from solver.puzzle import Puzzle

Opening = Literal["start", "wrong-meal", "spin", "crash", "end"]


@dataclass(frozen=True)
class Focus:
    """The part of a run that shows its fault: from one step to another."""

    opening: Opening
    start: int
    end: int
    first_wrong: int | None = None
    is_search: bool = False  # whether to open at the first round of a search in it


@dataclass(frozen=True, eq=False)
class Window:
    """At least one step of a run, with what is known of the whole run."""

    tape: Tape
    printed: Mapping[int, str]  # by the number of the step that printed it
    outline: Outline
    puzzle: Puzzle
    sea: SeaArray | None
    meals: Meals | None
    spin: Spin | None
    focus: Focus
