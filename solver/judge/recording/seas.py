"""A program's sea: the array that holds the input's fish, and the fish that go from it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.judge.recording.outline import Outline
from solver.judge.recording.tape import Step, Tape, value_of
from solver.puzzle import SHARK, WATER, Cell, Puzzle

_MOST_SEAS = 4

Turns = Mapping[int, bool]  # for each array that holds a board, whether its column comes first


class Layout(NamedTuple):
    """Where an array keeps the cells of a board of side `n`."""

    n: int
    offset: int = 0  # the index of the first row and column
    width: int | None = None  # of a row, if the array is flat
    skipped: int = 0  # the items before the first row of a flat array
    is_turned: bool = False  # whether the column is the first index

    def cells(self, value: object) -> list[object] | None:
        """The array's items for the board's cells, row by row. None if it lacks some of them."""
        if not isinstance(value, list):
            return None
        start, end = self.offset, self.offset + self.n
        if self.width is None:
            rows = [row[start:end] for row in value[start:end] if isinstance(row, list)]
        else:
            firsts = (self.skipped + row * self.width for row in range(start, end))
            rows = [value[first + start : first + end] for first in firsts]
        lines = zip(*rows, strict=False) if self.is_turned else rows
        cells = [item for line in lines for item in line]
        return cells if len(cells) == self.n**2 else None

    def cell(self, indexes: Sequence[int]) -> Cell | None:
        """The cell at these indexes of the array. It may be off the board."""
        if self.width is not None and len(indexes) == 1:
            indexes = divmod(indexes[0] - self.skipped, self.width)
        elif self.width is not None or len(indexes) != 2:
            return None
        row, col = reversed(indexes) if self.is_turned else indexes
        return row - self.offset, col - self.offset


def _layouts(value: object, n: int) -> list[Layout]:
    if not isinstance(value, list) or len(value) < n:
        return []
    if any(isinstance(row, list) for row in value):
        return [Layout(n, at, is_turned=turn) for at in range(3) for turn in (False, True)]
    if len(value) < n * n:
        return []
    bordered = [Layout(n, 1, n + 2), Layout(n, 1, n + 1)]
    return [Layout(n, 0, n), Layout(n, 0, n, 1), *bordered]


class Removal(NamedTuple):
    """A step that writes to a cell of the sea, and whether a fish went from that cell."""

    step: Step
    cell: Cell
    had_fish: bool


@dataclass
class SeaArray:
    """An array that held the input's fish."""

    variable: int
    layout: Layout
    read_at: int  # the step at which it first held them
    variables: set[int]  # itself, and the parameters that it is given to
    writes: list[Removal] = field(default_factory=list)
    is_steady: bool = True  # fish go from it only one at a time, by assignment, and for good

    def names(self, outline: Outline) -> set[str]:
        """What the source calls it."""
        return {last_name(outline.variables[each].name) for each in self.variables}


def last_name(path: str) -> str:
    """The name at the end of a path: "sea" for "self.sea"."""
    return path.rpartition(".")[2]


def is_symmetric(puzzle: Puzzle) -> bool:
    """Whether its fish look the same with rows and columns swapped."""
    n, fish = puzzle.n, puzzle.fish
    return all(fish[row * n : row * n + n] == fish[row::n] for row in range(n))


def find_seas(
    tape: Tape, outline: Outline, puzzle: Puzzle, turns: Turns | None = None
) -> list[SeaArray]:
    """The first few arrays that held the input's fish, with what became of the fish in each.

    A symmetric board fits an array either way round, so it needs the `turns` seen on another.
    """
    seas: dict[int, SeaArray] = {}
    for step in tape.steps:
        for variable, text in step.values.items():
            if variable in seas or len(seas) == _MOST_SEAS or not text.startswith("["):
                continue
            value = value_of(text)
            for layout in _layouts(value, puzzle.n):
                may_lie_so = turns is None or turns.get(variable) == layout.is_turned
                if may_lie_so and _is_input(layout.cells(value), puzzle):
                    seas[variable] = SeaArray(variable, layout, step.number, {variable})
                    break
    for sea in seas.values():
        parameters = {key for key, variable in outline.variables.items() if variable.is_parameter}
        while copies := _follow(sea, parameters - {sea.variable}, tape, outline, puzzle):
            parameters -= copies
    # On a tiny board a flat list, such as that of the directions, may hold the fish by chance.
    return sorted(seas.values(), key=lambda sea: sea.layout.width is not None)


def own_sea(seas: Sequence[SeaArray]) -> SeaArray | None:
    """The sea that the program eats from or, if no fish goes from any, one that it writes to."""
    eaten_from = (sea for sea in seas if sea.is_steady and any(w.had_fish for w in sea.writes))
    written = (sea for sea in seas if sea.writes)
    return next(eaten_from, None) or next(written, None) or next(iter(seas), None)


def _is_input(cells: list[object] | None, puzzle: Puzzle) -> bool:
    """Whether these are the input's cells. The shark's may hold anything, if there are fish."""
    if cells is None:
        return False
    shark = puzzle.index(puzzle.shark)
    if not puzzle.fish_count and not _is(cells[shark], SHARK):
        return False
    return all(at == shark or _is(cells[at], fish) for at, fish in enumerate(puzzle.fish))


def _is(item: object, number: int) -> bool:
    """Whether an item is this number, or its digit. `True` is not 1."""
    return item == number if type(item) is int else item == str(number)


def _follow(
    sea: SeaArray, parameters: set[int], tape: Tape, outline: Outline, puzzle: Puzzle
) -> set[int]:
    """Notes each write to the sea after it was read, and the `parameters` that stand for it.

    Stops at a step which shows that some of those only held a copy, and gives them.
    """
    sea.variables, sea.writes, sea.is_steady = {sea.variable}, [], True
    left = in_its_own = {divmod(at, puzzle.n) for at, fish in enumerate(puzzle.fish) if fish}
    unmet, takers = set(parameters), set[int]()
    for step in tape.steps:
        if step.number <= sea.read_at:
            continue
        for parameter in unmet.intersection(step.values):
            unmet.remove(parameter)
            if _stands_for_sea(parameter, step, left, sea.layout, outline, puzzle):
                sea.variables.add(parameter)
        now = left
        for variable in sea.variables.intersection(step.values):
            if cells := sea.layout.cells(value_of(step.values[variable])):
                now = _fish_in(cells, puzzle)
                if variable == sea.variable:
                    in_its_own = now
                elif now != left:
                    takers.add(variable)
        if step.values and sea.variable in outline.sites[step.site].scope:
            if takers and in_its_own != now:
                return takers
            takers = set()
        written = list(_written_cells(step, outline, sea.names(outline), sea.layout))
        gone = list(left - now) if now is not left else []
        if len(now) + len(gone) > len(left) or len(gone) > 1 or not set(gone) <= set(written):
            sea.is_steady = False
            return takers
        sea.writes += [Removal(step, cell, bool(gone)) for cell in gone or written[-1:]]
        left = now
    return set()


def _fish_in(cells: list[object], puzzle: Puzzle) -> set[Cell]:
    """The cells that still hold the input's fish."""
    pairs = enumerate(zip(cells, puzzle.fish, strict=True))
    return {divmod(at, puzzle.n) for at, (item, fish) in pairs if fish and _is(item, fish)}


def _stands_for_sea(
    parameter: int, step: Step, left: set[Cell], layout: Layout, outline: Outline, puzzle: Puzzle
) -> bool:
    """Whether a parameter's first value is the sea, less any fish that this very step takes."""
    cells = layout.cells(value_of(step.values[parameter]))
    if cells is None or not left:
        return False
    water = (item for item, fish in zip(cells, puzzle.fish, strict=True) if fish == WATER)
    if not all(_is(item, WATER) or _is(item, SHARK) for item in water):
        return False
    written = set(_written_cells(step, outline, {outline.variables[parameter].name}, layout))
    return _fish_in(cells, puzzle) in (left, left - written)


def _written_cells(step: Step, outline: Outline, names: set[str], layout: Layout) -> Iterator[Cell]:
    seen = dict(step.probes)
    for array, probes in outline.sites[step.site].cell_writes:
        if array in names and all(probe in seen for probe in probes):
            cell = layout.cell([seen[probe] for probe in probes])
            if cell is not None:
                yield cell
