"""Boards in small: one as dots, and many as a list to choose from."""

from collections.abc import Iterator

from solver import answer, encode
from solver.formats.set_codes import Member
from solver.puzzle import Puzzle

_FISH_SOLVED_AT_ONCE = 400_000  # the page asks for the other answers as their boards scroll in


def dots(puzzle: Puzzle) -> dict[int, list[str]]:
    """Returns, for each cell value, a piece of SVG path for each cell that holds it."""
    found: dict[int, list[str]] = {}
    for at, value in enumerate(puzzle.values):
        if value:
            found.setdefault(value, []).append(f"M{at % puzzle.n} {at // puzzle.n}h0")
    return found


def choices(members: list[Member]) -> Iterator[tuple[str, str, int, int | None]]:
    """Yields each board's code, title and size, and its answer while those are quick to find."""
    work = 0
    for puzzle, title in members:
        work += puzzle.fish_count * (1 + puzzle.n**2 // 700)  # a meal costs more in a large sea
        yield (
            encode(puzzle),
            title,
            puzzle.n,
            answer(puzzle) if work <= _FISH_SOLVED_AT_ONCE else None,
        )
