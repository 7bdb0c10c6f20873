"""A program's meals: the fish that go from its own sea."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.engine.given import GivenMeal
from solver.judge.recording import clocks, sizes
from solver.judge.recording.outline import Outline
from solver.judge.recording.seas import Removal, SeaArray
from solver.judge.recording.tape import NEVER, Tape
from solver.puzzle import Cell, Puzzle


class Lines(NamedTuple):
    """The lines that eat, add to the time and add to the size. Each is None if it was not seen."""

    eats: int | None = None
    time: int | None = None
    size: int | None = None


class Erasure(NamedTuple):
    """A line that removes several fish from the sea while the program's time stands still."""

    line: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Meals:
    """The meals that a program was seen to take."""

    given: list[GivenMeal]
    steps: list[int]
    eating_lines: list[int]
    lines: Lines
    is_whole: bool  # if not, it went on in a way that cannot be told as meals
    erasure: Erasure | None = None


def find_meals(
    tape: Tape,
    outline: Outline,
    puzzle: Puzzle,
    sea: SeaArray,
    sea_names: set[str],
    printed: int | None,
) -> Meals | None:
    """The meals in a run, or None if the program does not show them in its sea.

    `sea_names` are the names of the sea and its copies. `printed` is the answer, if it gave one.
    """
    if not sea.is_steady:
        return None
    readings = sizes.size_readings(tape, outline, sea_names)
    size_names = {outline.comparisons[reading.probe].name for reading in readings}
    counting = sizes.counting_sites(outline, size_names)
    counts = [step.number for step in tape.steps if step.site in counting]
    finished = printed is not None
    found = clocks.find_clocks(tape, outline, printed, size_names)
    writes = _eating_writes(sea, puzzle, counts, readings[0].step if counts else NEVER)
    if _clears_the_cell_it_leaves(writes, puzzle, counts, found):
        return None
    bites, is_whole = _bites(writes, puzzle, counts, finished)
    if not bites and not _would_eat_from(sea, tape, outline, counts):
        return None

    erased = _erased(bites, counts, [clock for clock in found if clock.accumulates])
    erasure = None
    if erased:
        line = outline.sites[erased[0].step.site].line
        erasure = Erasure(line, tuple(each.cell for each in erased))
        bites, is_whole = bites[: bites.index(erased[0])], False
    elif finished and _ends_on_the_spot(bites, puzzle, found):
        bites = bites[:-1]
    steps = [bite.step.number for bite in bites]

    # What follows a write that was not taken for a meal does not belong to the last meal.
    end = _next_write(sea, bites[-1]) if bites else NEVER
    found = [clock.until(end) for clock in found if clock.ticks[0].step < end]
    readings = [reading for reading in readings if reading.step < end]
    times, time_line = clocks.times_at(steps, found, finished and is_whole)
    keeps_a_tally = bool(counting) or any(clock.accumulates for clock in found)
    is_timed = any(time is not None for time in times)
    if finished and keeps_a_tally and bisect_left(counts, end) < len(bites) and not is_timed:
        return None  # a fish went with no count and no trip, so it may only be marked as visited
    after = sizes.sizes_after(steps, readings)
    eating_lines = [outline.sites[bite.step.site].line for bite in bites]
    eats = erasure.line if erasure else next(iter(eating_lines), None)
    return Meals(
        [GivenMeal(bite.cell, *seen) for bite, *seen in zip(bites, times, after, strict=True)],
        steps,
        eating_lines,
        Lines(eats, time_line, sizes.growing_line(outline, size_names) if bites else None),
        is_whole,
        erasure,
    )


def _eating_writes(
    sea: SeaArray, puzzle: Puzzle, counts: Sequence[int], first_search: int
) -> list[Removal]:
    """All writes of the lines that remove fish or, if none does, of those that may eat water.

    A line that wrote before the first search reads the board or clears the shark's cell.
    """
    eaters = {write.step.site for write in sea.writes if write.had_fish}
    if not eaters:
        eaters = {each.step.site for each in sea.writes if not _clears_start(each, puzzle, counts)}
        eaters -= {write.step.site for write in sea.writes if write.step.number <= first_search}
    return [write for write in sea.writes if write.step.site in eaters]


def _clears_start(write: Removal, puzzle: Puzzle, counts: Sequence[int]) -> bool:
    """Whether this is a write to the shark's starting cell, before any meal was counted."""
    return write.cell == puzzle.shark and not (counts and counts[0] < write.step.number)


def _clears_the_cell_it_leaves(
    writes: Sequence[Removal], puzzle: Puzzle, counts: Sequence[int], found: Sequence[clocks.Clock]
) -> bool:
    """Whether each fish goes from the sea a meal late, as the shark leaves it for the next one.

    A line that writes once to the starting cell, and then moves on, clears the cell under the
    shark. It keeps up with the meals only if every trip lies between two of its writes.
    """
    at_start = list(takewhile(lambda write: write.cell == puzzle.shark, writes))
    if len(at_start) != 1:
        return False
    trips = [step for clock in found for step in clock.advances]
    if not trips and any(write.had_fish for write in writes):
        trips = list(counts)
    return not all(writes[0].step.number < trip < writes[-1].step.number for trip in trips)


def _bites(
    writes: list[Removal], puzzle: Puzzle, counts: Sequence[int], finished: bool
) -> tuple[list[Removal], bool]:
    """The writes that are meals, and whether they are all of them.

    The line that eats may also write to a cell with no fish. That is a meal if the program counts
    it as one. Otherwise the line may be clearing the shark's own cell, or moving it through water.
    """
    fish = [write for write in writes if write.had_fish]
    if len(fish) == len(writes):
        return fish, True
    past_start = writes[1:] if _clears_start(writes[0], puzzle, counts) else writes
    for candidates in (past_start, writes, fish):
        if _are_counted(candidates, counts, finished):
            return candidates, True
    sure = list(takewhile(lambda write: write.had_fish, past_start))
    return sure, len(sure) == len(past_start)


def _ends_on_the_spot(
    bites: Sequence[Removal], puzzle: Puzzle, found: Sequence[clocks.Clock]
) -> bool:
    """Whether the last write is to the shark's own cell and takes no time.

    Some programs "eat" so after the search that finds nothing, and only then stop.
    """
    cells = [puzzle.shark, *(bite.cell for bite in bites)]
    if not bites or cells[-1] != cells[-2]:
        return False
    times, _line = clocks.times_at([bite.step.number for bite in bites], found, finished=True)
    return times[-1] in (None, [0, *times][-2])


def _next_write(sea: SeaArray, bite: Removal) -> int:
    """The next step at which the same line writes to the sea."""
    later = (write.step for write in sea.writes if write.step.number > bite.step.number)
    return next((step.number for step in later if step.site == bite.step.site), NEVER)


def _are_counted(writes: Sequence[Removal], counts: Sequence[int], finished: bool) -> bool:
    """Whether the program counts a meal once for each of these writes."""
    if not counts or not writes or abs(len(counts) - len(writes)) > (0 if finished else 1):
        return False
    counted = [bisect_left(counts, write.step.number) for write in writes]
    return all(later - earlier == 1 for earlier, later in pairwise(counted))


def _would_eat_from(sea: SeaArray, tape: Tape, outline: Outline, counts: Sequence[int]) -> bool:
    """Whether a program that removed no fish has a line that would, which it has not come to."""
    names, done = sea.names(outline), {step.site for step in tape.steps[:-1]}
    return len(counts) == 0 and any(
        write.array in names
        for key, site in outline.sites.items()
        if key not in done
        for write in site.cell_writes
    )


def _erased(
    bites: Sequence[Removal], counts: Sequence[int], found: Sequence[clocks.Clock]
) -> list[Removal]:
    """The first run of fish that one line removes with no time and no count between them."""
    erased: list[Removal] = []
    for one, other in pairwise(bites):
        start, end = one.step.number, other.step.number
        takes_no_time = found and all(clocks.stands_still(clock, start, end) for clock in found)
        is_counted = bisect_left(counts, start) < bisect_left(counts, end)
        if takes_no_time and not is_counted and one.step.site == other.step.site:
            erased += [other] if erased else [one, other]
        elif erased:
            break
    return erased
