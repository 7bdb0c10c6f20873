"""The ways to count a log's meals that are worth weighing."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from solver.debugging.logs.labels import HANDED_OUT, is_labelled
from solver.debugging.logs.readings import Field, Reading, Spine
from solver.debugging.logs.shapes import Shape
from solver.puzzle import Cell, Puzzle

WEIGHED = 60  # meals; more add nothing but time


def spines(
    shapes: Sequence[Shape], fields: Sequence[Field], puzzle: Puzzle
) -> Iterator[tuple[Reading, Spine]]:
    for core in _cores(shapes, fields):
        spine = Spine(core, shapes, puzzle)
        if spine.count and not _is_far_fetched(spine, core, puzzle):
            yield core, spine


def _cores(shapes: Sequence[Shape], fields: Sequence[Field]) -> Iterator[Reading]:
    """The ways to count the meals: by a cell, or by a time alone."""
    for row, col in permutations(fields, 2):
        one, other = shapes[row.shape], shapes[col.shape]
        if one.kind in ("seas", "grid"):
            yield from [Reading({"row": row, "col": col})] * (
                (*row, *col) == (row.shape, 0, row.shape, 1)
            )
        elif (
            abs(row.column - col.column) == 1
            if one is other
            else len(one.columns) == len(other.columns) == 1
            and len(one.lines) == len(other.lines) > 1
        ):
            yield from (Reading({"row": row, "col": col}, base) for base in (0, 1))
    made = ("seas", "grid")
    yield from (
        Reading({role: at})
        for at in fields
        if shapes[at.shape].kind not in made
        for role in ("time", "trip")
    )


def _is_handed_out(spine: Spine, core: Reading) -> bool:
    row = core.roles.get("row")
    return bool(row and not row.column and spine.shapes[row.shape].labels == HANDED_OUT)


def _is_far_fetched(spine: Spine, core: Reading, puzzle: Puzzle) -> bool:
    """Even a wrong shark mostly eats fish, each once. The cells of a search or a path do not."""
    if not spine.cells:
        ((role, field),) = core.roles.items()
        return spine.count > puzzle.fish_count + 2 and not is_labelled(spine.shapes, field, role)
    cells = (
        [*dict.fromkeys(spine.cells[:WEIGHED])]
        if _repeats_its_end(spine.cells)
        else spine.cells[:WEIGHED]
    )
    fish = {cell for cell in cells if puzzle.holds(cell) and puzzle.fish_at(cell)}
    return 4 * len(fish) < 3 * len(cells) and not _is_handed_out(spine, core)


def _repeats_its_end(cells: Sequence[Cell]) -> bool:
    """As a shark that eats itself does."""
    return (
        len({*cells}) == cells.index(cells[-1]) + 1 == len(cells) - cells.count(cells[-1]) + 1
        if cells
        else False
    )
