"""The JSON that the stepper walks through. Every text in it comes from the learner's program.

A step is a line that has just run, with what it changed. The state at a step is what the changes of
all the steps up to it add up to, starting from variables that have no value. A cell is an index
into the board, `row * n + col`, counted from 0 whatever the program's own offset.
"""

from typing import Literal, NotRequired, TypedDict

from solver.judge.recording.windows import Opening

Kind = Literal["text", "grid", "list"]


class ShownVariable(TypedDict):
    """A variable of the program. Two functions may each have one of the same name."""

    name: str
    kind: Kind


class TextChange(TypedDict):
    """The new value of a number or a small struct, such as "3" or "{r: 1, c: 2}"."""

    variable: int
    text: str


class GridChange(TypedDict):
    """The cells of a grid that changed, each with its new value. None is a cell with no value."""

    variable: int
    cells: list[tuple[int, int | bool | str | None]]


class ListChange(TypedDict):
    """A splice of a queue, list or set. Each item is its text, and its cell if it names one."""

    variable: int
    at: int
    remove: int
    insert: list[tuple[str, int | None]]
    length: int  # the true length, which is more than the items of a list that was clipped


Change = TextChange | GridChange | ListChange


class ShownStep(TypedDict):
    """One line that ran."""

    line: int  # from 1
    scope: int  # an index into `scopes`
    changes: NotRequired[list[Change]]
    printed: NotRequired[str]


class MealStep(TypedDict):
    """The step at which the program eats."""

    number: int  # from 1, in the whole run
    step: int
    cell: int | None  # None if it is off the board
    size: int | None  # after the meal, if it was seen


class Spinning(TypedDict):
    """The loop that the program did not leave."""

    line: int
    last_line: int
    growing: list[int]  # variables
    unchanged: list[int]


class StepperData(TypedDict):
    """A run, or the part of it around the fault."""

    n: int
    variables: list[ShownVariable]
    scopes: list[list[int]]  # the variables that a line can see
    steps: list[ShownStep]
    sea: int | None  # the variable that holds the fish; draw it in every scope
    offset: int  # the program's own index of the board's first row and column
    meals: list[MealStep]
    meals_before: int  # the meals before the first step
    rounds: list[int]  # the steps that begin a round of the search
    opens_at: int
    opening: Opening  # why it opens there
    first_wrong: int | None  # the number of the first wrong meal
    spinning: Spinning | None
    skipped: int  # the steps of the run that come before the first one here
    cut: bool  # whether the run went on after the last one here
