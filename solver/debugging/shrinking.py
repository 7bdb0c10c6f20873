"""Making a failing board smaller while it still fails."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from solver.edits import flip, paint, rotate
from solver.puzzle import MIN_N, SHARK, WATER, Puzzle

# Gives boards back in order. It may start on later ones early, and may stop when it has had enough.
Ahead = Callable[[Iterable[Puzzle]], Iterator[Puzzle]]


def weight(puzzle: Puzzle) -> tuple[int, int, int]:
    """Lighter boards are easier to follow: a smaller sea, then fewer fish, then smaller ones."""
    return puzzle.n, puzzle.fish_count, sum(puzzle.fish)


def shrink(puzzle: Puzzle, fails: Callable[[Puzzle], bool], ahead: Ahead = iter) -> Puzzle:
    """The lightest failing board found among those that `ahead` lets through."""
    tried = {puzzle}
    while True:
        before = puzzle
        for simplify in (_cropped, _thinned, _smaller_fish, _nudged):
            while smaller := _first(
                ahead(c for c in simplify(puzzle) if c not in tried), fails, tried
            ):
                puzzle = smaller
        if puzzle == before:
            return puzzle


def _first(
    candidates: Iterator[Puzzle], fails: Callable[[Puzzle], bool], tried: set[Puzzle]
) -> Puzzle | None:
    for candidate in candidates:
        tried.add(candidate)
        if fails(candidate):
            return candidate
    return None


def _cropped(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Windows around the shark, then the board without one row and one column."""
    n, (row, col) = puzzle.n, puzzle.shark
    for side in dict.fromkeys(max(MIN_N, side) for side in (n // 4, n // 2, n - 2, n - 1)):
        for top in _windows(row, side, n) if side < n else ():
            for left in _windows(col, side, n):
                yield _keep(puzzle, list(range(top, top + side)), list(range(left, left + side)))
    if n == MIN_N:
        return
    rows = sorted(set(range(n)) - {row}, key=lambda r: -puzzle.rows[r].count(WATER))
    cols = sorted(set(range(n)) - {col}, key=lambda c: -puzzle.fish[c::n].count(WATER))
    for lost_row in rows[:4]:
        for lost_col in cols[:4]:
            kept_rows = [r for r in range(n) if r != lost_row]
            yield _keep(puzzle, kept_rows, [c for c in range(n) if c != lost_col])


def _windows(at: int, side: int, n: int) -> list[int]:
    return sorted({min(max(start, 0), n - side) for start in (at - side + 1, at - side // 2, at)})


def _keep(puzzle: Puzzle, rows: list[int], cols: list[int]) -> Puzzle:
    values = puzzle.values
    return Puzzle.from_values(
        len(rows), bytes(values[r * puzzle.n + c] for r in rows for c in cols)
    )


def _thinned(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Without half of the fish, a quarter, and so on down to single ones."""
    places = [at for at, fish in enumerate(puzzle.fish) if fish]
    chunk = len(places)
    while chunk:
        for start in range(0, len(places), chunk):
            lost = set(places[start : start + chunk])
            fish = bytes(WATER if at in lost else size for at, size in enumerate(puzzle.fish))
            yield replace(puzzle, fish=fish)
        chunk //= 2


def _smaller_fish(puzzle: Puzzle) -> Iterator[Puzzle]:
    for cap in range(1, max(puzzle.fish)):
        yield replace(puzzle, fish=bytes(min(size, cap) for size in puzzle.fish))
    for at, size in enumerate(puzzle.fish):
        for smaller in dict.fromkeys((1, size - 1)) if size > 1 else ():
            yield paint(puzzle, *divmod(at, puzzle.n), smaller)


def _nudged(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Crops of boards that are nearly this one: turned, or with the shark a step further in."""
    row, col = puzzle.shark
    inward = min(max(row, 1), puzzle.n - 2), min(max(col, 1), puzzle.n - 2)
    for near in (paint(puzzle, *inward, SHARK), flip(puzzle), rotate(puzzle)):
        yield from _cropped(near)
