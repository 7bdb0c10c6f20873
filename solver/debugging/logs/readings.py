"""A reading says which numbers of a log are what. From it come the log's meals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple, get_args

from solver.debugging.logs.shapes import Shape
from solver.engine.given import GivenMeal
from solver.errors import PuzzleError
from solver.puzzle import Cell, Puzzle

# A print may stand before the line that adds the time, or before the one that grows.
Role = Literal["row", "col", "time", "time-before", "trip", "size", "size-before"]
ROLES: tuple[Role, ...] = get_args(Role)
TIMES: tuple[Role, ...] = ("time", "time-before", "trip")
SIZES: tuple[Role, ...] = ("size", "size-before")


class Field(NamedTuple):
    shape: int
    column: int


@dataclass(frozen=True)
class Reading:
    roles: Mapping[Role, Field]
    base: int = 0  # the number of the first row and column

    @property
    def choices(self) -> list[str]:
        """As a form sends it back. `chosen_reading` is the other way."""
        return [
            *(f"{at.shape}.{at.column}.{role}" for role, at in self.roles.items()),
            f"base.{self.base}",
        ]

    @property
    def column_first(self) -> bool:
        return "row" in self.roles and self.roles["col"] < self.roles["row"]

    def among(self, family: Iterable[Role]) -> Role | None:
        return next((role for role in family if role in self.roles), None)


def chosen_reading(choices: Sequence[str], shapes: Sequence[Shape]) -> Reading:
    """Raises PuzzleError unless the choices make one reading."""
    offered = {
        f"{at}.{column}.{role}": (role, Field(at, column))
        for at, shape in enumerate(shapes)
        for column in range(len(shape.columns))
        for role in ROLES
    }
    chosen = [offered[choice] for choice in choices if choice in offered]
    rows, cols, times, sizes = (
        sum(role in family for role, _ in chosen) for family in (["row"], ["col"], TIMES, SIZES)
    )
    if rows != cols or max(rows, times, sizes) > 1 or not rows + times:
        raise PuzzleError("bad-reading")
    return Reading(dict(chosen), int("base.1" in choices))


class Spine:
    """The lines that count the meals: those of the cell, or else those of the time."""

    def __init__(self, reading: Reading, shapes: Sequence[Shape], puzzle: Puzzle) -> None:
        self.shapes, roles = shapes, reading.roles
        lead = roles[reading.among(["row", *TIMES]) or "row"]
        self.logged = len(shapes[lead.shape].lines)
        self.cells: list[Cell] = []
        if "row" in roles:
            pairs = zip(self.column(lead), self.column(roles["col"]), strict=False)
            cells = [(row - reading.base, col - reading.base) for row, col in pairs]
            self.has_start = cells[0] == puzzle.shark
            # "-1 -1" is the search that found nothing.
            has_end = (
                len(cells) > 1 and cells[-1][0] == cells[-1][1] and not puzzle.holds(cells[-1])
            )
            self.cells = cells[self.has_start : len(cells) - has_end]
            self.count = len(self.cells)
        else:
            times = self.column(lead)
            self.has_start = times[0] == 0 and "time-before" not in roles
            last = times[-2] if "time" in roles and times[1:] else sum(times[:-1])
            has_end = len(times) > 1 + ("trip" in roles) and times[-1] == last  # the answer
            self.count = len(times) - self.has_start - has_end
        self.lines = shapes[lead.shape].lines[self.has_start :][: self.count]

    def column(self, field: Field) -> Sequence[int]:
        return self.shapes[field.shape].columns[field.column]

    def beside(self, field: Field) -> Sequence[int] | None:
        """The field's value at each meal; None unless it is printed once a meal."""
        values = self.column(field)
        if self.has_start and len(values) >= self.logged:
            values = values[1:]
        fits = self.count <= len(values) <= self.count + 1 or 1 < len(values) == self.count - 1
        return values[: self.count] if fits else None

    def meals(self, reading: Reading) -> list[GivenMeal]:
        """Raises PuzzleError for a time or a size that is not printed once a meal."""
        parts: list[Sequence[int | None]] = []
        for role in (reading.among(TIMES), reading.among(SIZES)):
            values = self.beside(reading.roles[role]) if role else []
            if values is None:
                raise PuzzleError("bad-reading")
            values = [*accumulate(values)] if role == "trip" else values
            parts.append([*values[role in ("time-before", "size-before") :], *[None] * self.count])
        cells: Sequence[Cell | None] = self.cells or [None] * self.count
        return [
            *(GivenMeal(*meal) for meal in zip(cells, *parts, strict=False)),
            *self._unseen(reading),
        ]

    def _unseen(self, reading: Reading) -> list[GivenMeal]:
        """A last meal that only a labelled time tells of: eating water leaves the sea as it is."""
        field = reading.roles.get("time")
        if not field or not self.shapes[field.shape].labels[field.column]:
            return []
        last = self.column(field)[self.has_start + self.count - 1 :]
        return [GivenMeal(None, last[1])] if last[1:] and last[1] > last[0] else []
