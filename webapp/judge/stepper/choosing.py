"""Choosing each variable's display from the first values that it has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from solver.judge.recording.outline import Outline
from solver.judge.recording.seas import Layout, SeaArray, last_name
from solver.judge.recording.spins import length_of
from solver.judge.recording.tape import Tape, numbers_in, value_of
from solver.puzzle import Cell
from webapp.judge.stepper.displays import (
    Display,
    GridDisplay,
    ListDisplay,
    Paths,
    TextDisplay,
    cell_at,
    items_of,
    text_of,
)

_SAMPLES = 60  # values of each variable
_MOST_IN_A_TUPLE = 5


class Sample(NamedTuple):
    """A value, and the cells that the last statement to index a grid had used."""

    value: object
    cells: Sequence[Cell | None]


def choose_displays(
    window: Tape, outline: Outline, layout: Layout, sea: SeaArray | None
) -> dict[int, Display]:
    """A display for each variable that ever has a value. The sea and its parameters share one."""
    shown: dict[int, Display] = {}
    if sea:
        shown = dict.fromkeys([sea.variable, *sea.variables], GridDisplay(0, layout))
    rank = 2 if layout.width is None else 1
    writes = (write for site in outline.sites.values() for write in site.cell_writes)
    indexed = {write.array for write in writes if len(write.probes) == rank}
    samples = _samples(window, outline, layout)
    lists = {}
    for index, variable in enumerate(sorted(samples.keys() - shown), start=1 if sea else 0):
        values = [sample.value for sample in samples[variable]]
        if last_name(outline.variables[variable].name) in indexed and _is_grid(values[-1], layout):
            shown[variable] = GridDisplay(index, layout)
        elif _is_list(values):
            is_fixed = {length_of(value) for value in values} == {(layout.n + 2) ** 2}
            paths = _cell_paths(_added(samples[variable]), layout)
            shown[variable] = lists[variable] = ListDisplay(index, layout, paths, is_fixed)
        else:
            shown[variable] = TextDisplay(index)
    _share_paths(lists, samples)
    return shown


def _samples(window: Tape, outline: Outline, layout: Layout) -> dict[int, list[Sample]]:
    samples: dict[int, list[Sample]] = {}
    numbers: dict[str, int] = {}
    cells: list[Cell | None] = []
    for step in window.steps:
        for variable, text in step.values.items():
            if len(text) < 6 and text.removeprefix("-").isdecimal():
                numbers[outline.variables[variable].name] = int(text)
        indexes = [
            (numbers[first], numbers[second])
            for first, second in outline.sites[step.site].indexes
            if first in numbers and second in numbers
        ]
        cells = list(map(layout._replace(width=None).cell, indexes)) or cells
        for variable, text in step.values.items():
            if len(samples.get(variable, ())) < _SAMPLES and (value := value_of(text)) is not None:
                samples.setdefault(variable, []).append(Sample(value, cells))
    return samples


def _is_grid(value: object, layout: Layout) -> bool:
    """Whether a value covers the board and, unless it is flat, is square."""
    if not isinstance(value, list) or layout.cells(value) is None:
        return False
    return layout.width is not None or len(value) == length_of(value[0])


def _is_list(values: Sequence[object]) -> bool:
    """Whether a variable holds a list, other than a tuple such as `[r, c, distance]`."""
    lists = [value for value in values if isinstance(value, list)]
    if len(lists) < len(values):
        return False
    lengths = set(map(len, lists))
    is_nested = any(isinstance(item, list | dict) for items in lists for item in items)
    return is_nested or len(lengths) > 1 or not 0 < lengths.pop() <= _MOST_IN_A_TUPLE


def _items_by_text(value: object) -> dict[str, object]:
    return {text_of(item): item for item in items_of(value)}


def _added(samples: Sequence[Sample]) -> list[Sample]:
    """The items that came into a list one at a time or, if none did, those that it started with."""
    added, before = list[Sample](), set[str]()
    for value, cells in samples:
        items = _items_by_text(value)
        new = items.keys() - before
        if len(new) == 1:
            added.append(Sample(items[new.pop()], cells))
        before = set(items)
    return added or [Sample(item, ()) for item in items_of(samples[0].value)[:_SAMPLES]]


def _cell_paths(added: Sequence[Sample], layout: Layout) -> Paths:
    """Where a list's items keep their cell, as `(distance, r, c)` and `(r, c, distance)` differ.

    It is the pair of fields that is always on the board, and is most often a cell that the program
    was looking at when it added the item. A number alone is an index into a flat sea.
    """
    if not added:
        return ()
    items = [numbers_in(item) for item, _cells in added]
    fields = list(items[0])[:_MOST_IN_A_TUPLE]
    if fields == [""]:
        return ("",) if all(cell_at(item, ("",), layout) for item in items) else ()
    matches, paths_to = Counter[tuple[Cell | None, ...]](), {}
    for paths in permutations(fields, 2):
        cells = tuple(cell_at(item, paths, layout) for item in items)
        if all(cells) and cells not in paths_to:
            paths_to[cells] = paths
            matches[cells] = sum(
                cell in each.cells for cell, each in zip(cells, added, strict=True)
            )
    (best, most), (_second, fewer), *_ = [*matches.most_common(2), ((), 0), ((), 0)]
    return paths_to[best] if most > fewer and 2 * most >= len(items) else ()


def _share_paths(lists: Mapping[int, ListDisplay], samples: Mapping[int, Sequence[Sample]]) -> None:
    """Gives a list with no known cells those of one that had its items, as a sorted copy needs."""
    texts = {
        variable: {text for value, _cells in samples[variable] for text in _items_by_text(value)}
        for variable in lists
    }
    known = [variable for variable in lists if lists[variable].paths]
    for variable, display in lists.items():
        if known and not display.paths:
            source = max(known, key=lambda other: len(texts[other] & texts[variable]))
            if 2 * len(texts[source] & texts[variable]) > len(texts[variable]):
                display.paths = lists[source].paths
