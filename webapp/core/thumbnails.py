"""Boards in small: one as dots, and many as a list to choose from."""

from collections.abc import Iterator

from flask import render_template

from solver import answer, encode
from solver.challenge import Challenge
from solver.formats.set_codes import Member
from solver.puzzle import SHARK, Puzzle
from webapp.core.assets import STATIC, data_url
from webapp.core.cache import outcome

_FISH_SOLVED_AT_ONCE = 400_000  # the page asks for the other answers as their boards scroll in


def thumbnail_svg(item: Puzzle | Challenge, with_fish: bool = False) -> str:
    """Returns a small picture of a challenge, or of a board: in dots, or `with_fish`."""
    if isinstance(item, Puzzle) and not with_fish:
        size = outcome(item).size
        return render_template("core/thumb.svg", n=item.n, dots=_dots(item), final_size=size)
    names = {value: "shark" if value == SHARK else f"fish-{value}" for value in item.values}
    sprites = {
        value: data_url(STATIC[f"sprites/{name}.svg"]) for value, name in names.items() if value
    }
    return render_template("puzzles/thumb.svg", challenge=item, sprites=sprites)


def _dots(puzzle: Puzzle) -> dict[int, list[str]]:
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
