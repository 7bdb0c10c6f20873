"""Which streams are the shark: those that act as one on easy boards."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, product, takewhile
from typing import NamedTuple

from solver.debugging.following.recording import Recording, Site, Stream, Write
from solver.debugging.following.shark import Counting, Lines, Position, Shark, Side
from solver.puzzle import START_SIZE

_FEWEST = 3  # boards or meals that must agree before anything is believed


class Fit(NamedTuple):
    """One way to read the cells, on one easy board."""

    run: Recording
    meals: list[Write]
    matched: int  # how many are right before the first wrong one


def find_shark(sites: Sequence[Site], runs: Sequence[Recording]) -> Shark | None:
    """The shark of a program, from its runs on easy boards; None if no stream acts as one."""
    streams = _streams(sites, runs)
    fits = {each: [_fit(each, run) for run in runs] for each in _positions(sites, streams, runs)}

    def empties(position: Position) -> bool:
        return all(sites[site].empties for site in position.rows[0]) and not position.from_start

    def is_credible(position: Position) -> bool:
        starts_rightly = 2 * sum(fit.matched > 0 for fit in fits[position]) > len(runs)
        return starts_rightly or (empties(position) and _eats_only_fish(position, runs))

    def rank(position: Position) -> tuple[int, bool]:
        return sum(fit.matched for fit in fits[position]), empties(position)

    values = [stream for stream in streams if sites[min(stream[0])].kind == "value"]
    for _, group in groupby(sorted(filter(is_credible, fits), key=rank, reverse=True), key=rank):
        positions = sorted(group, key=lambda p: (p.from_start, len(p.rows[0]), min(p.rows[0])))
        own = fits[positions[0]]
        eats = _line(sites, positions[0].rows, runs)
        times = _plainest(sites, eats, _times(values, own))
        in_step = bool(times) and _in_step(times[0], own)
        whole = sum(len(f.run.right.meals) == f.matched >= len(f.meals) - 1 for f in own)
        if empties(positions[0]) or in_step or 2 * whole >= len(runs):
            others = [stream for stream in values if all(stream != t.stream for t in times)]
            sizes = _plainest(sites, eats, _sizes(others, own))
            adds = _line(sites, times[0].stream, runs) if times else None
            lines = Lines(eats, adds, _growth_line(sites, sizes, runs))
            return Shark(positions, times, sizes, in_step, lines)
    return None


def _streams(sites: Sequence[Site], runs: Sequence[Recording]) -> list[Stream]:
    """Each site alone, and together with the others that write to the same thing."""
    named = defaultdict(set)
    for number, site in enumerate(sites):
        named[site.kind, site.name].add(number)
    fired = sorted({key for run in runs for key in run.writes if sites[key[0]].kind != "loop"})
    groups = (
        (group, place)
        for at, place in fired
        for group in ({at}, named[sites[at].kind, sites[at].name])
    )
    return list(dict.fromkeys((frozenset(group), place) for group, place in groups))


def _positions(
    sites: Sequence[Site], streams: list[Stream], runs: Sequence[Recording]
) -> Iterator[Position]:
    """The readings that are worth scoring."""
    firsts = {s: [[w.value for w in run[s][:2]] for run in runs] for s in streams}
    for base, from_start in product((0, 1), (False, True)):

        def fit(stream: Stream, axis: int, base: int = base, at: int = from_start) -> bool:
            due = (run.right.meals[0].cell[axis] + base for run in runs)
            return 2 * sum(
                own[at : at + 1] == [value] for own, value in zip(firsts[stream], due, strict=True)
            ) > len(runs)

        loose = [s for s in streams if sites[min(s[0])].kind in ("value", "index")]
        rows, cols = ([stream for stream in loose if fit(stream, axis)] for axis in (0, 1))
        yield from (Position(row, col, base, from_start) for row, col in product(rows, cols))
        yield from (Position(stream, None, base, from_start) for stream in loose)
        for first in (stream for stream in streams if sites[min(stream[0])].kind == "row"):
            second = frozenset(site + 1 for site in first[0]), 0
            yield Position(first, second, base, from_start)
            yield Position(second, first, base, from_start)


def _fit(position: Position, run: Recording) -> Fit:
    meals = position.meals(run)
    agreeing = (cell == due.cell for (_, cell), due in zip(meals, run.right.meals, strict=False))
    return Fit(run, [write for write, _ in meals], sum(takewhile(bool, agreeing)))


def _eats_only_fish(position: Position, runs: Sequence[Recording]) -> bool:
    """A shark that chooses wrongly from its first meal on still goes from fish to fish."""
    eaten = {(run.right.puzzle, cell) for run in runs for _, cell in position.meals(run)}
    return len(eaten) >= _FEWEST and all(p.holds(cell) and p.fish_at(cell) for p, cell in eaten)


def _times(streams: list[Stream], fits: list[Fit]) -> list[Counting]:
    """Streams that come to what the program prints; failing those, ones with the right times."""

    def is_printed(time: Counting, fit: Fit) -> bool:
        timed = all(time.windows(fit.run, fit.meals)[: max(fit.matched, 1)])
        return timed and time.values(fit.run, fit.meals, 0)[-1] == fit.run.printed

    def is_right(time: Counting, fit: Fit) -> bool:
        due = [meal.time for meal in fit.run.right.meals[: fit.matched]]
        return time.values(fit.run, fit.meals, 0)[: fit.matched] == due

    printing = [fit for fit in fits if fit.meals and fit.run.printed]
    for holds, telling in ((is_printed, printing), (is_right, [f for f in fits if f.matched])):
        found = list[Counting]()
        for stream in streams if len(telling) >= _FEWEST else ():
            ways = (Counting(stream, side) for side in ("before", "after", "until-next"))
            found += islice((way for way in ways if all(holds(way, f) for f in telling)), 1)
        if found:
            return found
    return []


def _in_step(time: Counting, fits: list[Fit]) -> bool:
    windows = (w for fit in fits for w in time.windows(fit.run, fit.meals)[: len(fit.meals)][:-1])
    return all(len([write for write in window if write.value]) == 1 for window in windows)


def _sizes(streams: list[Stream], fits: list[Fit]) -> Iterator[Counting]:
    """Streams that go 3, 4, 5, whether or not they do so at the right meals."""
    for stream in streams:
        growths = [(fit, _changes(fit.run[stream])) for fit in fits]
        if sum(bool(own) for _, own in growths) < _FEWEST or not all(
            [write.value for write in own] == [*range(3, 3 + len(own))][: len(fit.meals)]
            for fit, own in growths
        ):
            continue
        # A search lies between two meals, so growth belongs to the meal on its side of the search.
        sides = {_side(write, fit.meals) for fit, own in growths for write in own}
        for size in (Counting(stream, "until-next"), Counting(stream, "before")):
            if sides == {size.side} or (
                None in sides and all(_grows_rightly(size, f) for f in fits)
            ):
                yield size
                break


def _changes(writes: list[Write]) -> list[Write]:
    runs = groupby(writes, lambda write: write.value)
    return [next(same) for value, same in runs if value != START_SIZE]


def _grows_rightly(size: Counting, fit: Fit) -> bool:
    count = max(fit.matched - 1, 0)
    due = [meal.size for meal in fit.run.right.meals[:count]]
    return size.values(fit.run, fit.meals, START_SIZE)[:count] == due


def _side(write: Write, meals: list[Write]) -> Side | None:
    at = bisect_left(meals, write)
    if at and write.tick - meals[at - 1].tick <= 2:
        return "until-next"
    return "before" if meals[at:] and meals[at].tick - write.tick <= 2 else None


def _plainest(sites: Sequence[Site], eats: int, found: Iterable[Counting]) -> list[Counting]:
    """Streams with a `+=` are the count itself, and the others copies of it that may lag.

    The first is in one place, near the line that eats.
    """

    def rank(counting: Counting) -> tuple[bool, int, int]:
        own = [sites[site] for site in counting.stream[0]]
        return not any(s.adds for s in own), len(own), min(abs(s.line - eats) for s in own)

    ranked = sorted(found, key=rank)
    return [counting for counting in ranked if rank(counting)[0] == rank(ranked[0])[0]]


def _line(sites: Sequence[Site], stream: Stream, runs: Sequence[Recording]) -> int:
    busiest = Counter(write.site for run in runs for write in run[stream]).most_common(1)[0][0]
    return sites[busiest].line


def _growth_line(
    sites: Sequence[Site], sizes: Sequence[Counting], runs: Sequence[Recording]
) -> int | None:
    """Where a new size first shows. Other lines only copy it."""
    growths = ([w for size in sizes for w in _changes(run[size.stream])[:1]] for run in runs)
    lines = Counter(sites[min(writes).site].line for writes in growths if writes)
    return max(lines, key=lines.__getitem__, default=None)
